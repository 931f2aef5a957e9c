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
	{"overlap", "%", 16 << 20, 1, isend, trial.percentHidden},
	{"ioverlap", "%", 16 << 20, float64Bytes, iallreduce, trial.percentHidden},
}

// Names lists the tests.
func Names() []string {
	var names []string
	for _, t := range tests {
		names = append(names, t.name)
	}
	return append(names, soakName)
}

// A Plan is one test and the sizes to run it at. Parse makes one.
type Plan struct {
	test
	sizes    []int
	sizeUnit string // bytes, or seconds for a soak
	// BatchSeconds is how long a batch of short steps lasts.
	BatchSeconds float64
}

// Run carries out the plan; every rank of c must call it. As each size is done,
// one rank writes lines of "TEST SIZE VALUE UNIT" to out.
func (p Plan) Run(c *manyrail.Comm, out io.Writer) error {
	return p.eachSize(c, func(size int) error {
		if p.name == soakName {
			return soak(c, size, out)
		}
		_, err := p.measure(c, size, out)
		return err
	})
}

func (p Plan) eachSize(c *manyrail.Comm, run func(size int) error) error {
	if c.Size() < 2 {
		return fmt.Errorf("%s needs at least 2 ranks, and this job has %d", p.name, c.Size())
	}
	for _, size := range p.sizes {
		if err := run(size); err != nil {
			return fmt.Errorf("%s at %d %s: %w", p.name, size, p.sizeUnit, err)
		}
	}
	return nil
}

// measure times the test at one size, and has rank 0 write the figure.
func (p Plan) measure(c *manyrail.Comm, bytes int, out io.Writer) (figure float64, err error) {
	figure, err = p.figure(trial{c, bytes, p.BatchSeconds, p.prepare(c, bytes)})
	if err == nil && c.Rank() == 0 {
		_, err = fmt.Fprintf(out, "%s %d %.3f %s\n", p.name, bytes, figure, p.unit)
	}
	return figure, err
}
