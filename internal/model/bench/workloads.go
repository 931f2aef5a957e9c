package bench

import (
	"fmt"

	"github.com/manyrail/manyrail"
)

// A workload is one rank's side of an exchange, on buffers made in advance.
type workload struct {
	step  func() error // what is timed; it must not allocate
	erase func()       // forgets what has arrived
	check func() error // verifies what has arrived
	work  *computation // what step computes during its transfer; nil if it only communicates
}

const (
	dataTag = 0
	ackTag  = 1

	// WindowMessages is how many messages of a stream are sent before each reply.
	WindowMessages = 64
	// windowBytes keeps a step of the longest messages from taking minutes on a slow rail.
	windowBytes = 256 << 20
)

func windowMessages(bytes int) int {
	return max(1, min(WindowMessages, windowBytes/max(bytes, 1)))
}

func nothing() error { return nil }

// blind is the workload of a rank that receives nothing to check.
func blind(step func() error) workload {
	return workload{step: step, erase: func() {}, check: nothing}
}

// receiving is the workload of a rank whose step fills in from one sender.
func receiving(in []byte, sender int, step func() error) workload {
	return workload{step: step, erase: func() { clear(in) }, check: func() error { return checkPattern(in, sender, 0) }}
}

// pingPong is a round trip between ranks 0 and 1.
func pingPong(c *manyrail.Comm, bytes int) workload {
	out, in := Patterned(c.Rank(), bytes)
	switch c.Rank() {
	case 0:
		return receiving(in, 1, func() error {
			if err := manyrail.Send(c, out, 1, dataTag); err != nil {
				return err
			}
			_, err := manyrail.Recv(c, in, 1, dataTag)
			return err
		})
	case 1:
		return receiving(in, 0, func() error {
			if _, err := manyrail.Recv(c, in, 0, dataTag); err != nil {
				return err
			}
			return manyrail.Send(c, out, 0, dataTag)
		})
	}
	return blind(nothing)
}

// window is a burst from rank 0 to rank 1, and a reply. As in the OSU
// benchmarks, the messages of a burst share one buffer on each side.
func window(c *manyrail.Comm, bytes int) workload {
	out, in := Patterned(c.Rank(), bytes)
	requests := make([]manyrail.Request, windowMessages(bytes))
	ack := allocateBytes(1)
	switch c.Rank() {
	case 0:
		return blind(func() error {
			for i := range requests {
				requests[i] = manyrail.Isend(c, out, 1, dataTag)
			}
			if err := manyrail.WaitAll(requests...); err != nil {
				return err
			}
			_, err := manyrail.Recv(c, ack, 1, ackTag)
			return err
		})
	case 1:
		return receiving(in, 0, func() error {
			for i := range requests {
				requests[i] = manyrail.Irecv(c, in, 0, dataTag)
			}
			if err := manyrail.WaitAll(requests...); err != nil {
				return err
			}
			return manyrail.Send(c, ack, 0, ackTag)
		})
	}
	return blind(nothing)
}

func allreduce(c *manyrail.Comm, bytes int) workload {
	out, in := Summands(c.Rank(), bytes)
	return summing(c, in, func() error { return manyrail.Allreduce(c, in, out, manyrail.Sum) })
}

// Summands returns a rank's buffers for a sum. The terms are whole numbers, so it is exact in any order.
func Summands(rank, bytes int) (out, in []float64) {
	out, in = allocateFloats(bytes/float64Bytes), allocateFloats(bytes/float64Bytes)
	for i := range out {
		out[i] = float64(rank+1) * float64(i+1)
	}
	return out, in
}

// summing is the workload of a rank whose step fills in with the sum of all ranks' summands.
func summing(c *manyrail.Comm, in []float64, step func() error) workload {
	return workload{
		step:  step,
		erase: func() { clear(in) },
		check: func() error {
			firstSum := float64(c.Size() * (c.Size() + 1) / 2)
			for i, got := range in {
				if want := firstSum * float64(i+1); got != want {
					return fmt.Errorf("sum %d is %v, not %v", i, got, want)
				}
			}
			return nil
		},
	}
}

func bcast(c *manyrail.Comm, bytes int) workload {
	out, in := Patterned(c.Rank(), bytes)
	if c.Rank() == 0 {
		return blind(func() error { return manyrail.Bcast(c, out, 0) })
	}
	return receiving(in, 0, func() error { return manyrail.Bcast(c, in, 0) })
}

// alltoall sends the given bytes to each rank.
func alltoall(c *manyrail.Comm, bytes int) workload {
	out, in := Patterned(c.Rank(), bytes*c.Size())
	return workload{
		step:  func() error { return manyrail.Alltoall(c, in, out) },
		erase: func() { clear(in) },
		check: func() error {
			for sender := range c.Size() {
				if err := checkPattern(in[sender*bytes:][:bytes], sender, c.Rank()*bytes); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func barrier(c *manyrail.Comm, _ int) workload {
	return blind(c.Barrier)
}
