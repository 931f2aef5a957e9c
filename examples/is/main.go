// Is solves the IS problem of the NAS Parallel Benchmarks. Ten times over, it finds where each of many
// random integers belongs in their sorted order. It fails unless five of them have the published places
// every time, and the last places sort them all. It runs on any number of ranks and threads.
//
//	manyrail run -n 4 ./examples/is [-class S|W|A|B|C]
//
// The benchmark calls a key's place its rank; here a rank is a process.
// problem.go makes the keys, sorter.go finds their places with an Alltoallv, and verify.go checks them.
package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/examples/internal/nas"
)

func main() {
	p := nas.Class(classes)
	manyrail.Main(func(c *manyrail.Comm) error { return run(c, p, os.Stdout) })
}

func run(c *manyrail.Comm, p class, out io.Writer) error {
	own := newBlock(p, c.Size(), c.Rank())
	s := newSorter(c, p.limit)
	iterate := func(iteration int) error {
		own.change(p, iteration)
		if err := s.findPlaces(own.keys); err != nil {
			return err
		}
		return verifySamples(s, own, p.samples, iteration)
	}

	// One more iteration is not timed. It touches all memory and connects the ranks.
	if err := iterate(1); err != nil {
		return err
	}
	start := time.Now()
	for i := 1; i <= iterations; i++ {
		if err := iterate(i); err != nil {
			return err
		}
	}
	took := time.Since(start)

	err := verifyAll(s, own.keys)
	if err == nil && c.Rank() == 0 {
		_, err = fmt.Fprintf(out, "%d keys sorted, verified (ranks %d)\n%s\n",
			p.keys, c.Size(), nas.Speed(iterations, iterations*float64(p.keys), took))
	}
	return err
}
