package predict

import (
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
)

// Machine is the costs of one node, and of the network between such nodes.
type Machine struct {
	path      string
	processor processor
	network   network
}

// ReadMachine takes the file of manyrail bench or manyrail fit.
func ReadMachine(path string) (*Machine, error) {
	runtime, err := cost.ReadFile(path)
	if err != nil {
		return nil, err
	}
	set, _, err := results.ReadFile(path, results.Options{})
	if err != nil {
		return nil, err
	}
	return newMachine(path, fit.Fit(set), runtime), nil
}

// newMachine takes runtime apart from the fit, since a job reads that from the file as it stands.
func newMachine(path string, fitted *fit.Machine, runtime *cost.Measured) *Machine {
	all := curves(fitted.Summary())
	m := &Machine{path: path, processor: newProcessor(fitted, all)}
	m.network = newNetwork(all, runtime, m.processor.mostThreads)
	return m
}

type curves []*fit.Curve

// find passes over synchronous and non-blocking calls. It returns nil if there is no such curve.
func (all curves) find(test results.Test, path results.Path) *fit.Curve {
	for _, c := range all {
		if c.Test == test && c.Path == path && c.Mode != results.Sync && c.IsFitted() {
			return c
		}
	}
	return nil
}

func mostBytes(c *fit.Curve) float64 { return float64(c.Points[len(c.Points)-1].Bytes) }

// secondsOf goes on at the last size's mean rate beyond it, as a last segment's slope may rest on three sizes.
func secondsOf(c *fit.Curve, bytes float64) float64 {
	if !c.IsFitted() {
		return c.Points[0].Micros / 1e6
	}
	most := max(mostBytes(c), 1)
	return c.Segments.Micros(int64(min(bytes, most))) / 1e6 * max(1, bytes/most)
}

// perByte is at the largest size.
func perByte(c *fit.Curve) float64 { return secondsOf(c, mostBytes(c)) / max(mostBytes(c), 1) }
