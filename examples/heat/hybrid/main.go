// Hybrid is ../threads across hosts, by hand. Each rank has a strip of the plate's rows, and works on
// it with its threads while the borders travel. It checks its answer, and prints the same result.
//
//	manyrail run -n 2 --threads 4 ./examples/heat/hybrid [-n SIDE] [-width N] [-steps N] [-check N] [-tolerance T] [-blocking] [-time]
package main

import (
	"flag"
	"fmt"
	"os"
	"time"

	"github.com/manyrail/manyrail"
)

type options struct {
	n, width, limit, every int
	tolerance              float64
	blocking, timed        bool
}

func main() {
	var o options
	flag.IntVar(&o.n, "n", 512, "the points along a side, with the edges")
	flag.IntVar(&o.width, "width", 0, "the points along a row, for a plate that is not square")
	flag.IntVar(&o.limit, "steps", 1000, "the most steps to take")
	flag.IntVar(&o.every, "check", 10, "the steps between tests for convergence")
	flag.Float64Var(&o.tolerance, "tolerance", 1e-3, "stop when a step changes no point by this much")
	flag.BoolVar(&o.blocking, "blocking", false, "wait for the borders before computing, to see what overlap gains")
	flag.BoolVar(&o.timed, "time", false, "also print the time of a step")
	flag.Parse()
	if o.width == 0 {
		o.width = o.n
	}
	if flag.NArg() > 0 || o.n < 3 || o.width < 3 || o.limit < 1 || o.every < 1 {
		fmt.Fprintln(os.Stderr, "-n and -width must be at least 3, -steps and -check at least 1, and nothing may follow the flags")
		os.Exit(2)
	}
	manyrail.Main(func(c *manyrail.Comm) error { return solve(c, o) })
}

func solve(c *manyrail.Comm, o options) (err error) {
	s := newStrip(c, o.n, o.width)
	if err = c.Barrier(); err != nil {
		return err
	}
	start := time.Now()
	steps, change := 0, 0.0
	for steps < o.limit {
		if err = s.step(o.blocking); err != nil {
			return err
		}
		steps++
		if steps%o.every == 0 || steps == o.limit {
			if change, err = s.largestChange(); err != nil {
				return err
			}
			if change < o.tolerance {
				break
			}
		}
	}
	took := time.Since(start)

	if err = s.verify(o.n, steps); err != nil {
		return err
	}
	heat, err := s.totalHeat()
	if err == nil && c.Rank() == 0 {
		_, err = fmt.Printf("steps %d, last change %v, total heat %v\n", steps, change, heat)
		if err == nil && o.timed {
			_, err = fmt.Printf("a step took %.4f ms\n", 1e3*took.Seconds()/float64(steps))
		}
	}
	return err
}
