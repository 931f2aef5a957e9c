//go:build unix

// Idle prints the share of a CPU that rank 1 uses while it is blocked in Recv
// for a second. scripts/compare runs it on two ranks.
package main

import (
	"fmt"
	"syscall"
	"time"

	"github.com/manyrail/manyrail"
)

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		if c.Size() != 2 {
			return fmt.Errorf("idle needs 2 ranks, and this job has %d", c.Size())
		}
		// The barrier connects the ranks, which is not part of waiting.
		if err := c.Barrier(); err != nil {
			return err
		}
		if c.Rank() == 0 {
			time.Sleep(time.Second)
			return manyrail.Send(c, []byte{1}, 1, 0)
		}
		return timeRecv(c)
	})
}

func timeRecv(c *manyrail.Comm) error {
	start := time.Now()
	before, err := cpuTime()
	if err != nil {
		return err
	}
	if _, err := manyrail.Recv(c, []byte{0}, 0, 0); err != nil {
		return err
	}
	after, err := cpuTime()
	if err != nil {
		return err
	}
	fmt.Printf("idle 1 %.3f %%\n", 100*(after-before).Seconds()/time.Since(start).Seconds())
	return nil
}

// cpuTime covers every thread of the process, in user code and in the kernel.
func cpuTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
