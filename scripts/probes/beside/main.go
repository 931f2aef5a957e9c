// Beside prints the median time of a short message's round trip, while rank 0
// streams large ones to rank 1. scripts/sweep runs it on two ranks.
package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	largeBytes, largeCount = 16 << 20, 8
	largeTag, shortTag     = 0, 1
)

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		if c.Size() != 2 {
			return fmt.Errorf("beside needs 2 ranks, and this job has %d", c.Size())
		}
		if err := c.Barrier(); err != nil {
			return err
		}
		large := make([]byte, largeBytes)
		var transfers []manyrail.Request
		for range largeCount {
			if c.Rank() == 0 {
				transfers = append(transfers, manyrail.Isend(c, large, 1, largeTag))
			} else {
				transfers = append(transfers, manyrail.Irecv(c, make([]byte, largeBytes), 0, largeTag))
			}
		}
		streamed := make(chan error, 1)
		go func() { streamed <- manyrail.WaitAll(transfers...) }()
		if c.Rank() == 1 {
			return errors.Join(echo(c), <-streamed)
		}
		return errors.Join(ping(c, func() bool { return len(streamed) > 0 }), <-streamed)
	})
}

func ping(c *manyrail.Comm, done func() bool) error {
	var trips []time.Duration
	for last := []bool{false}; !last[0]; time.Sleep(time.Millisecond) {
		last[0] = done()
		began := time.Now()
		if _, err := manyrail.Sendrecv(c, last, 1, shortTag, []bool{false}, 1, shortTag); err != nil {
			return err
		}
		trips = append(trips, time.Since(began))
	}
	slices.Sort(trips)
	fmt.Printf("beside 1 %.3f ms\n", trips[len(trips)/2].Seconds()*1e3)
	return nil
}

func echo(c *manyrail.Comm) error {
	for last := []bool{false}; !last[0]; {
		if _, err := manyrail.Recv(c, last, 0, shortTag); err != nil {
			return err
		}
		if err := manyrail.Send(c, last, 0, shortTag); err != nil {
			return err
		}
	}
	return nil
}
