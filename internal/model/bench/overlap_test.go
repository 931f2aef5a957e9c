package bench

import (
	"math"
	"testing"

	"github.com/manyrail/manyrail"
)

func TestMeasureOverlap(t *testing.T) {
	const transferSeconds, secondsPerIteration = 0.125, 1.0 / (1 << 28)
	for _, test := range []struct {
		name            string
		slowdown        float64 // of the work, after the probe
		togetherSeconds float64
		percent         float64
	}{
		{"all hidden", 1, 0.125, 100},
		{"a fifth shows", 1, 0.15, 80},
		{"one after the other", 1, 0.25, 0},
		{"worse than that", 1, 0.3, 0},
		{"faster than either", 1, 0.1, 100},
		{"shorter work", 0.5, 0.15625, 50},
		{"longer work", 2, 0.3125, 50},
	} {
		var work computation
		percent, err := measureOverlap(&work, func() (float64, error) {
			if work.iterations == 0 {
				return transferSeconds, nil
			}
			return test.togetherSeconds, nil
		}, func(runs int) (float64, error) {
			seconds := float64(runs) * float64(work.iterations) * secondsPerIteration
			if work.iterations != probeIterations {
				seconds *= test.slowdown
			}
			return seconds, nil
		})
		if err != nil || math.Abs(percent-test.percent) > 1e-9 || work.iterations != transferSeconds/secondsPerIteration {
			t.Errorf("%s: got %v%% with %d iterations, %v; want %v%%", test.name, percent, work.iterations, err, test.percent)
		}
	}
}

func TestEveryRankComputesAFixedAmount(t *testing.T) {
	for _, prepare := range []func(*manyrail.Comm, int) workload{isend, iallreduce} {
		err := manyrail.Local(3, func(c *manyrail.Comm) error {
			w := prepare(c, 8)
			w.work.iterations = 2
			err := w.step()
			if got, want := w.work.result, 1.499*0.999+0.5; math.Abs(got-want) > 1e-12 {
				t.Errorf("rank %d computed %v, want %v", c.Rank(), got, want)
			}
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}
