// Senders prints the rate at which messages of 8 B arrive at rank 1, when one
// goroutine of rank 0 sends them and when 16 do, in lines of
// "Send|Isend GOROUTINES VALUE million/s". scripts/compare runs it on two ranks.
//
// A batch lasts until its last message has been received. A message holds its
// goroutine and its number, and each goroutine's must all arrive in order.
// A figure is the median of 5 batches, in which one goroutine and 16 take turns.
package main

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	// A window is how many receives are posted at once, and how many Isends each goroutine starts before it waits.
	window       = 64
	batches      = 5
	batchSeconds = 0.05 // at least
	numberBits   = 48
)

// A sender sends a goroutine's messages, whose values count up from first.
type sender func(c *manyrail.Comm, first uint64, windows int) error

func bySend(c *manyrail.Comm, first uint64, windows int) error {
	out := make([]uint64, 1)
	for i := range uint64(windows * window) {
		out[0] = first + i
		if err := manyrail.Send(c, out, 1, 0); err != nil {
			return err
		}
	}
	return nil
}

func byIsend(c *manyrail.Comm, next uint64, windows int) error {
	out, requests := make([]uint64, window), make([]manyrail.Request, window)
	for range windows {
		for i := range out {
			out[i] = next
			next++
			requests[i] = manyrail.Isend(c, out[i:i+1], 1, 0)
		}
		if err := manyrail.WaitAll(requests...); err != nil {
			return err
		}
	}
	return nil
}

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		if c.Size() != 2 {
			return fmt.Errorf("senders needs 2 ranks, and this job has %d", c.Size())
		}
		if err := compare(c, "Send", bySend); err != nil {
			return err
		}
		return compare(c, "Isend", byIsend)
	})
}

func compare(c *manyrail.Comm, call string, send sender) error {
	trials := []*trial{{c: c, send: send, goroutines: 1, windows: 1}, {c: c, send: send, goroutines: 16, windows: 1}}
	for range batches {
		for _, t := range trials {
			if err := t.addRate(); err != nil {
				return err
			}
		}
	}
	for _, t := range trials {
		if c.Rank() == 0 {
			slices.Sort(t.rates)
			fmt.Printf("%s %d %.3f million/s\n", call, t.goroutines, t.rates[batches/2])
		}
	}
	return nil
}

type trial struct {
	c          *manyrail.Comm
	send       sender
	goroutines int
	windows    int       // from each goroutine in a batch
	rates      []float64 // in millions a second
}

// addRate times one batch, after as many that are too short as it takes to find its length.
func (t *trial) addRate() error {
	for {
		seconds, err := t.batch()
		if err != nil {
			return err
		}
		if seconds >= batchSeconds || len(t.rates) > 0 {
			t.rates = append(t.rates, float64(t.goroutines*t.windows*window)/seconds/1e6)
			return nil
		}
		t.windows *= 2
	}
}

// batch returns the same time on both ranks.
func (t *trial) batch() (seconds float64, err error) {
	if err := t.c.Barrier(); err != nil {
		return 0, err
	}
	start, part := time.Now(), t.receive
	if t.c.Rank() == 0 {
		part = t.sendFromAll
	}
	if err := part(); err != nil {
		return 0, err
	}
	slowest := []float64{time.Since(start).Seconds()}
	err = manyrail.Allreduce(t.c, slowest, slowest, manyrail.Max)
	return slowest[0], err
}

func (t *trial) sendFromAll() error {
	var senders sync.WaitGroup
	errs := make([]error, t.goroutines)
	for g := range errs {
		senders.Go(func() { errs[g] = t.send(t.c, uint64(g)<<numberBits+1, t.windows) })
	}
	senders.Wait()
	return errors.Join(errs...)
}

func (t *trial) receive() error {
	in, requests := make([]uint64, window), make([]manyrail.Request, window)
	arrived := make([]uint64, t.goroutines)
	for range t.goroutines * t.windows {
		for i := range in {
			requests[i] = manyrail.Irecv(t.c, in[i:i+1], 0, 0)
		}
		if err := manyrail.WaitAll(requests...); err != nil {
			return err
		}
		for _, message := range in {
			g, number := int(message>>numberBits), message%(1<<numberBits)
			if g >= t.goroutines || number != arrived[g]+1 {
				return fmt.Errorf("message %d of goroutine %d came after %v of each goroutine's", number, g, arrived)
			}
			arrived[g]++
		}
	}
	return nil
}
