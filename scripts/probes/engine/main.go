//go:build unix

// Engine prints the CPU seconds that each of two ranks spends on a GB which the
// background engine moves while the program sleeps.
//
//	engine send|allreduce BURSTS
//
// Rank 0 sends and rank 1 receives, or both call Iallreduce, where a GB is one
// of a rank's own input. Lines are "engine RANK VALUE s/GB".
package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"syscall"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	burstMessages   = 8
	messageElements = 2 << 20
	burstGB         = burstMessages * messageElements * 8 / 1e9

	// A burst counts only if it left at most this share of its time to Wait.
	lateShare = 0.02
	attempts  = 5
)

// A burst is transfers that start together, each on memory of its own.
type burst struct {
	comm    *manyrail.Comm
	reduces bool
	out, in []float64
}

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		usage := errors.New("usage, on 2 ranks: engine send|allreduce BURSTS")
		if c.Size() != 2 || len(os.Args) != 3 || os.Args[1] != "send" && os.Args[1] != "allreduce" {
			return usage
		}
		bursts, err := strconv.Atoi(os.Args[2])
		if err != nil || bursts < 1 {
			return usage
		}
		return report(newBurst(c, os.Args[1] == "allreduce"), bursts)
	})
}

func newBurst(c *manyrail.Comm, reduces bool) burst {
	b := burst{c, reduces, make([]float64, burstMessages*messageElements), make([]float64, burstMessages*messageElements)}
	for i := range b.out {
		b.out[i], b.in[i] = float64(i+1), -1 // page faults are not the engine's cost
	}
	return b
}

func report(b burst, bursts int) error {
	// A first burst, driven by Wait, connects the ranks and shows how long one takes.
	_, driven, err := b.run(0)
	if err != nil {
		return err
	}
	var total time.Duration
	for range bursts {
		cpu, err := b.runInBackground(driven)
		if err != nil {
			return err
		}
		total += cpu
	}
	fmt.Printf("engine %d %.4f s/GB\n", b.comm.Rank(), total.Seconds()/(float64(bursts)*burstGB))
	return nil
}

// runInBackground sleeps ever longer, until a burst is over before the ranks wait for it.
func (b burst) runInBackground(driven time.Duration) (cpu time.Duration, err error) {
	sleep := driven*3/2 + 50*time.Millisecond
	for range attempts {
		cpu, waited, err := b.run(sleep)
		if err != nil || waited.Seconds() <= lateShare*driven.Seconds() {
			return cpu, err
		}
		sleep *= 2
	}
	return 0, fmt.Errorf("transfers that take %v under Wait were not done after a sleep of %v", driven, sleep/2)
}

// run returns this rank's CPU time up to the end of the sleep, which leaves
// out Wait's polling, and the longer of the two ranks' waits after it.
func (b burst) run(sleep time.Duration) (cpu, waited time.Duration, err error) {
	clear(b.in)
	if err := b.comm.Barrier(); err != nil {
		return 0, 0, err
	}
	before, errBefore := cpuTime()
	requests := b.start()
	time.Sleep(sleep)
	after, errAfter := cpuTime()
	woke := time.Now()
	if err := errors.Join(errBefore, errAfter, manyrail.WaitAll(requests...)); err != nil {
		return 0, 0, err
	}
	longest := []int64{int64(time.Since(woke))}
	if err := manyrail.Allreduce(b.comm, longest, longest, manyrail.Max); err != nil {
		return 0, 0, err
	}
	return after - before, time.Duration(longest[0]), b.check()
}

func (b burst) start() []manyrail.Request {
	requests := make([]manyrail.Request, burstMessages)
	for i := range requests {
		out, in := b.out[i*messageElements:][:messageElements], b.in[i*messageElements:][:messageElements]
		switch {
		case b.reduces:
			requests[i] = manyrail.Iallreduce(b.comm, in, out, manyrail.Sum)
		case b.comm.Rank() == 0:
			requests[i] = manyrail.Isend(b.comm, out, 1, i)
		default:
			requests[i] = manyrail.Irecv(b.comm, in, 0, i)
		}
	}
	return requests
}

func (b burst) check() error {
	contributors := 1.0
	if b.reduces {
		contributors = 2
	} else if b.comm.Rank() == 0 {
		return nil
	}
	for i, got := range b.in {
		if want := contributors * b.out[i]; got != want {
			return fmt.Errorf("element %d is %v, not %v", i, got, want)
		}
	}
	return nil
}

// cpuTime covers every thread of the process, in user code and in the kernel.
func cpuTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
