// Package nas has what the examples cg and is share as problems of the NAS Parallel Benchmarks.
package nas

import (
	"flag"
	"fmt"
	"os"
	"time"
)

// Class returns the problem that the command line names, or exits.
func Class[C any](classes map[string]C) C {
	name := flag.String("class", "S", "the size of the problem: S, W, A, B or C, from the smallest")
	flag.Parse()
	class, known := classes[*name]
	if !known || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "-class must be S, W, A, B or C, and nothing may follow it")
		os.Exit(2)
	}
	return class
}

// Speed describes a run in the benchmarks' unit, millions of operations a second.
func Speed(iterations int, operations float64, took time.Duration) string {
	return fmt.Sprintf("%d iterations took %.4f s, at %.0f Mop/s", iterations, took.Seconds(), operations/took.Seconds()/1e6)
}

// Share cuts the indices below n into even parts, and returns one: from <= i < to.
func Share(n, parts, part int) (from, to int) {
	size, spare := n/parts, n%parts
	return part*size + min(part, spare), (part+1)*size + min(part+1, spare)
}
