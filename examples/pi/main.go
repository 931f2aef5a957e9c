// Pi integrates 4/(1+x²) from 0 to 1, with the intervals shared among the ranks.
//
//	manyrail run -n 4 ./examples/pi [-intervals N]
package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/manyrail/manyrail"
)

func main() {
	intervals := flag.Int("intervals", 10_000_000, "how many intervals to sum")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q; the only option is -intervals N\n", flag.Arg(0))
		os.Exit(2)
	}
	manyrail.Main(func(c *manyrail.Comm) error { return run(c, *intervals, os.Stdout) })
}

func run(c *manyrail.Comm, intervals int, out io.Writer) error {
	if intervals < 1 {
		return fmt.Errorf("-intervals is %d, and must be at least 1", intervals)
	}
	width := 1 / float64(intervals)
	var area float64
	for i := c.Rank(); i < intervals; i += c.Size() {
		x := (float64(i) + 0.5) * width
		area += 4 / (1 + x*x) * width
	}

	total := make([]float64, 1)
	if err := manyrail.Allreduce(c, total, []float64{area}, manyrail.Sum); err != nil {
		return err
	}
	pi := total[0]

	// The midpoint rule errs by at most width²/3 here, and each addition may round.
	tolerance := width*width/3 + float64(intervals)*0x1p-52
	miss := math.Abs(pi - math.Pi)
	if !(miss <= tolerance) { // true of NaN too
		return fmt.Errorf("%.15f is %.1e away from pi, more than the %.1e allowed", pi, miss, tolerance)
	}
	if c.Rank() == 0 {
		fmt.Fprintf(out, "pi = %.12f (error %.1e, intervals %d, ranks %d)\n", pi, miss, intervals, c.Size())
	}
	return nil
}
