package manyrail

import (
	"errors"
	"fmt"
	"sync"

	"github.com/manyrail/manyrail/internal/job"
)

// Local runs f as each of n ranks, on goroutines of this process, and waits
// for them all. It needs no launcher and works on any system, which suits tests.
//
// When one rank returns an error, the calls of the others fail with
// [ErrPeerLost]. Local returns the error that came first, with its rank.
func Local(n int, f func(*Comm) error) error {
	if n < 1 {
		return fmt.Errorf("manyrail: Local needs at least 1 rank, not %d", n)
	}
	var ranks sync.WaitGroup
	var first sync.Once
	var firstErr error
	for _, member := range job.Local(n) {
		ranks.Go(func() {
			err := errors.New("its goroutine exited without returning, as after t.Fatal")
			defer func() {
				// Before the engine stops, so that the cause comes before its consequences.
				if err != nil {
					first.Do(func() { firstErr = fmt.Errorf("rank %d: %w", member.Rank, err) })
				}
				member.Engine.Stop()
			}()
			if err = f(world(member)); err == nil {
				err = member.Leave()
			}
		})
	}
	ranks.Wait()
	return firstErr
}
