// Package bench times messages and collectives through the public API.
//
// Its method, checks and output are those of scripts/peerbench.c, so that the
// figures compare with other MPIs'. A change to one belongs in the other too.
package bench

import (
	"fmt"
	"io"

	"github.com/manyrail/manyrail"
)

// A test is a workload and a way to turn its timing into a figure.
type test struct {
	name         string
	unit         string
	defaultBytes int
	elementBytes int // sizes are multiples of this
	prepare      func(c *manyrail.Comm, bytes int) workload
	figure       func(trial) (float64, error)
}

var tests = []test{
	{"latency", "us", 8, 1, pingPong, trial.halfMicros},
	{"bandwidth", "MB/s", 4 << 20, 1, window, trial.megabytesPerSecond},
	{"rate", "million/s", 8, 1, window, trial.millionsPerSecond},
	{"allreduce", "us", 8, float64Bytes, allreduce, trial.micros},
	{"bcast", "us", 8, 1, bcast, trial.micros},
	{"alltoall", "us", 8, 1, alltoall, trial.micros},
	{"barrier", "us", 0, 1, barrier, trial.micros},
}

// Names lists the tests.
func Names() []string {
	names := make([]string, len(tests))
	for i, t := range tests {
		names[i] = t.name
	}
	return names
}

// A Plan is one test and the sizes to run it at. Parse makes one.
type Plan struct {
	test  test
	sizes []int // in bytes
}

// Run carries out the plan; every rank of c must call it. As each size is done,
// rank 0 writes a line of "TEST SIZE VALUE UNIT" to out.
func (p Plan) Run(c *manyrail.Comm, out io.Writer) error {
	t := p.test
	if c.Size() < 2 {
		return fmt.Errorf("%s needs at least 2 ranks, and this job has %d", t.name, c.Size())
	}
	for _, bytes := range p.sizes {
		figure, err := t.figure(trial{c, bytes, t.prepare(c, bytes)})
		if err == nil && c.Rank() == 0 {
			_, err = fmt.Fprintf(out, "%s %d %.3f %s\n", t.name, bytes, figure, t.unit)
		}
		if err != nil {
			return fmt.Errorf("%s at %d bytes: %w", t.name, bytes, err)
		}
	}
	return nil
}
