// Cg solves the CG problem of the NAS Parallel Benchmarks. It finds an eigenvalue of a random sparse
// matrix by the inverse power method, with conjugate gradients for each solve, and fails unless that
// is the published value. It runs on any number of ranks and threads.
//
//	manyrail run -n 4 ./examples/cg [-class S|W|A|B|C]
//
// Each rank has a block of the matrix's rows, and the same block of every vector.
// generate.go builds the block, matrix.go multiplies by it, and solver.go has the two methods.
package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/examples/internal/nas"
)

// class is one size of the problem.
type class struct {
	n          int     // the matrix's rows
	nonzeros   int     // the random entries in each vector that it is made from
	iterations int     // of the inverse power method
	shift      float64 // taken from the diagonal
	zeta       float64 // the published answer
}

var classes = map[string]class{
	"S": {1400, 7, 15, 10, 8.5971775078648},
	"W": {7000, 8, 15, 12, 10.362595087124},
	"A": {14000, 11, 15, 20, 17.130235054029},
	"B": {75000, 13, 75, 60, 22.712745482631},
	"C": {150000, 15, 75, 110, 28.973605592845},
}

const tolerance = 1e-10

// operations is the benchmark's nominal count, which does not depend on the program.
func (p class) operations() float64 {
	perRow := float64(p.nonzeros * (p.nonzeros + 1))
	return 2 * float64(p.iterations*p.n) * (perRow + 6 + gradientSteps*(perRow+5))
}

func main() {
	p := nas.Class(classes)
	manyrail.Main(func(c *manyrail.Comm) error { return run(c, p, os.Stdout) })
}

func run(c *manyrail.Comm, p class, out io.Writer) error {
	s := newSolver(c, newMatrix(c, p))
	// One iteration is not timed. It touches all memory and connects the ranks.
	if _, _, err := s.inversePower(1); err != nil {
		return err
	}
	start := time.Now()
	eigenvalue, residual, err := s.inversePower(p.iterations)
	if err != nil {
		return err
	}
	took := time.Since(start)

	zeta := p.shift + eigenvalue
	miss := math.Abs(zeta - p.zeta)
	if !(miss <= tolerance) { // true of NaN too
		return fmt.Errorf("zeta is %.13f, and not within %g of the published %v", zeta, tolerance, p.zeta)
	}
	if c.Rank() == 0 {
		_, err = fmt.Fprintf(out, "zeta = %.13f, verified (error %.1e, residual %.1e, rows %d, ranks %d)\n%s\n",
			zeta, miss, residual, p.n, c.Size(), nas.Speed(p.iterations, p.operations(), took))
	}
	return err
}
