package bench

import (
	"errors"
	"testing"

	"github.com/manyrail/manyrail"
)

func TestCalibrate(t *testing.T) {
	for _, test := range []struct {
		name                      string
		setupSeconds, stepSeconds float64
		batches, steps, probes    int
	}{
		{"fast", 0, 3e-6, 7, 13334, 14},
		{"slow to connect", 0.3, 3e-6, 7, 13334, 14},
		{"longer than a batch", 0, 0.05, 7, 1, 2},
		{"slow", 0, 0.2, 3, 1, 2},
		{"very slow", 0, 2, 1, 1, 1},
	} {
		probes := 0
		batches, steps, err := calibrate(defaultBatchSeconds, func(steps int) (float64, error) {
			if probes++; probes == 1 {
				return test.setupSeconds + test.stepSeconds, nil
			}
			return float64(steps) * test.stepSeconds, nil
		})
		if err != nil || batches != test.batches || steps != test.steps || probes != test.probes {
			t.Errorf("%s: got %d batches of %d steps after %d probes, %v; want %d of %d after %d",
				test.name, batches, steps, probes, err, test.batches, test.steps, test.probes)
		}
	}
}

func TestAFailureYieldsNoFigure(t *testing.T) {
	broken := errors.New("broken")
	fail := func() error { return broken }
	for name, w := range map[string]workload{
		"step":  blind(fail),
		"check": {step: nothing, erase: func() {}, check: fail},
	} {
		err := manyrail.Local(1, func(c *manyrail.Comm) error {
			_, err := trial{c, 8, defaultBatchSeconds, w}.micros()
			return err
		})
		if !errors.Is(err, broken) {
			t.Errorf("a broken %s gave %v", name, err)
		}
	}
}
