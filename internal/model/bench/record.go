package bench

import (
	"io"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/model/results"
)

// subjects are what the tests measure whose figure gives a time for each size.
var subjects = map[string]results.Subject{
	"latency":   {Test: results.PingPong, Mode: results.Async},
	"bandwidth": {Test: results.Stream, Mode: results.Async},
	"rate":      {Test: results.Stream, Mode: results.Async},
	"allreduce": {Test: "allreduce", Mode: results.Blocking},
	"bcast":     {Test: "bcast", Mode: results.Blocking},
	"alltoall":  {Test: "alltoall", Mode: results.Blocking},
	"barrier":   {Test: results.Barrier, Mode: results.Blocking},
}

// Subject returns the test and the mode of the plan's curve, and whether it has one.
func (p Plan) Subject() (results.Subject, bool) {
	subject, ok := subjects[p.name]
	return subject, ok
}

// Record is Run for a plan that has a Subject. After each line, rank 0 passes its figure to keep, as a time and not rounded.
func (p Plan) Record(c *manyrail.Comm, out io.Writer, keep func(results.Point) error) error {
	return p.eachSize(c, func(bytes int) error {
		figure, err := p.measure(c, bytes, out)
		if err != nil || c.Rank() > 0 {
			return err
		}
		switch p.unit {
		case "MB/s":
			figure = float64(bytes) / figure
		case "million/s":
			figure = 1 / figure
		}
		return keep(results.Point{Bytes: int64(bytes), Micros: figure})
	})
}
