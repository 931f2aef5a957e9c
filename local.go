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
// [ErrPeerLost]. Local returns the error that began it, with its rank.
func Local(n int, f func(*Comm) error) error {
	if n < 1 {
		return fmt.Errorf("manyrail: Local needs at least 1 rank, not %d", n)
	}
	var ranks sync.WaitGroup
	errs := make(chan error, n)
	for _, member := range job.Local(n) {
		ranks.Go(func() {
			err := errors.New("its goroutine exited without returning, as after t.Fatal")
			defer func() {
				// Before the engine stops, so that the cause comes before its consequences.
				if err != nil {
					errs <- fmt.Errorf("rank %d: %w", member.Rank, err)
				}
				member.Engine.Stop()
			}()
			if err = f(world(member)); err == nil {
				err = member.Leave()
			}
		})
	}
	ranks.Wait()
	close(errs)
	// An engine that fails is lost to its peers before its own rank has returned.
	cause := <-errs
	for err := range errs {
		if errors.Is(cause, ErrPeerLost) && !errors.Is(err, ErrPeerLost) {
			cause = err
		}
	}
	return cause
}
