// Allocs counts the heap allocations of two ranks, in all their goroutines, over
// 500 steps in steady state. scripts/compare runs it.
//
//	allocs pingpong|allreduce BYTES
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	steps = 500
	// warmUp lets the ranks connect and fill their pools, and Go's runtime start its threads.
	warmUp = 500 * time.Millisecond
)

type step func(c *manyrail.Comm, in, out []float64) error

var stepsByName = map[string]step{"pingpong": pingPong, "allreduce": allreduce}

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		if c.Size() != 2 || len(os.Args) != 3 || stepsByName[os.Args[1]] == nil {
			return errors.New("usage, on 2 ranks: allocs pingpong|allreduce BYTES")
		}
		bytes, err := strconv.ParseUint(os.Args[2], 10, 31)
		if err != nil {
			return err
		}
		in, out := make([]float64, bytes/8), make([]float64, bytes/8)
		total := []uint64{0}
		for began, warm := time.Now(), []bool{false}; !warm[0]; {
			warm[0] = time.Since(began) > warmUp
			if err := manyrail.Bcast(c, warm, 0); err != nil {
				return err
			}
			if total[0], err = count(c, stepsByName[os.Args[1]], in, out); err != nil {
				return err
			}
		}
		if err := manyrail.Allreduce(c, total, total, manyrail.Sum); err != nil {
			return err
		}
		if c.Rank() == 0 {
			fmt.Printf("%s %d %d allocations\n", os.Args[1], bytes, total[0])
		}
		return nil
	})
}

func count(c *manyrail.Comm, do step, in, out []float64) (uint64, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range steps {
		if err := do(c, in, out); err != nil {
			return 0, err
		}
	}
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs, c.Barrier()
}

func pingPong(c *manyrail.Comm, in, out []float64) error {
	if c.Rank() == 0 {
		if err := manyrail.Send(c, out, 1, 0); err != nil {
			return err
		}
	}
	if _, err := manyrail.Recv(c, in, 1-c.Rank(), 0); err != nil || c.Rank() == 0 {
		return err
	}
	return manyrail.Send(c, out, 0, 0)
}

func allreduce(c *manyrail.Comm, in, out []float64) error {
	return manyrail.Allreduce(c, in, out, manyrail.Sum)
}
