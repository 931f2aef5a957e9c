package survey

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
)

// madeUp is a meter whose batches only move its clock.
type madeUp struct {
	cost   func(size int) (seconds float64)
	noise  float64
	random *rand.Rand
	// upset may change the time of a batch, or fail it.
	upset   func(batch int, seconds float64) (float64, error)
	batches int
	now     float64
}

func (m *madeUp) elapsedSeconds() float64 { return m.now }

func (m *madeUp) batch(_, size, steps int) (counted, lasted float64, err error) {
	seconds := float64(steps) * m.cost(size) * math.Exp(m.noise*m.random.NormFloat64())
	if m.batches++; m.upset != nil {
		seconds, err = m.upset(m.batches, seconds)
	}
	warmSize, warmSteps := warmUp(size, steps, false)
	m.now += seconds + float64(warmSteps)*m.cost(warmSize)
	return seconds, seconds, err
}

func (m *madeUp) sample(count int, budgetSeconds float64) ([][]results.Point, error) {
	m.random = rand.New(rand.NewPCG(1, 2))
	curves := make([][]results.Point, count)
	tasks := slices.Repeat([]task{{sizes: messageSizes, weight: 1, mostAdded: 12}}, count)
	return curves, sample(m, tasks, budgetSeconds, func(task int, points []results.Point) error {
		curves[task] = points
		return nil
	})
}

func line(size int) float64 { return 1e-6 + float64(size)/1e10 }

func TestAQuietCurveEndsEarlyWithNoSizeAdded(t *testing.T) {
	bent := func(size int) float64 { return max(20e-6, float64(size)/1e9) }
	for _, cost := range []func(int) float64{line, bent} {
		m := madeUp{cost: cost, noise: 0.003}
		curves, _ := m.sample(1, 60)
		if len(curves[0]) != len(messageSizes) || m.now > 2 {
			t.Errorf("%d sizes took %.1f s; want %d, and under 2 s", len(curves[0]), m.now, len(messageSizes))
		}
	}
}

func TestNoiseIsSampledUntilTheMedianIsTight(t *testing.T) {
	m := madeUp{cost: line, noise: 0.05, upset: func(batch int, seconds float64) (float64, error) {
		if batch%17 == 0 {
			seconds *= 30
		}
		return seconds, nil
	}}
	curves, _ := m.sample(1, 600)
	for _, p := range curves[0] {
		if miss := math.Abs(p.Micros/1e6/line(int(p.Bytes)) - 1); p.Spread == 0 || p.Spread > tightSpread || miss > 2*tightSpread {
			t.Errorf("%+v is off by %.3f", p, miss)
		}
	}
}

func TestJumpsAreLocated(t *testing.T) {
	for _, test := range []struct {
		lastBelow, widest int
		factor            float64
	}{{16 << 10, 8, 1.5}, {64 << 10, 8, 0.6}, {40, 8, 1.4}, {5000, 5000 / jumpResolution, 1.3}, {700_000, 700_000 / jumpResolution, 2}} {
		m := madeUp{noise: 0.01, cost: func(size int) float64 {
			if size > test.lastBelow {
				return line(size) + (test.factor-1)*line(test.lastBelow)
			}
			return line(size)
		}}
		curves, _ := m.sample(1, 10)
		points := curves[0]
		above := slices.IndexFunc(points, func(p results.Point) bool { return p.Bytes > int64(test.lastBelow) })
		if from, to := points[above-1].Bytes, points[above].Bytes; to-from > int64(test.widest) {
			t.Errorf("the jump after %d lies between %d and %d", test.lastBelow, from, to)
		}
	}
}

func TestTheBudgetHoldsOnSlowRails(t *testing.T) {
	const budgetSeconds = 5
	largest := int64(math.MaxInt64)
	for _, bytesPerSecond := range []float64{1e10, 1e7, 1e6, 1e4} {
		m := madeUp{noise: 0.3, cost: func(size int) float64 { return 50e-6 + float64(size)/bytesPerSecond }}
		curves, _ := m.sample(8, budgetSeconds)
		if m.now > 1.05*budgetSeconds {
			t.Errorf("at %g B/s it took %.2f s", bytesPerSecond, m.now)
		}
		last := curves[7]
		if len(last) < fit.LeastSizes || last[len(last)-1].Bytes >= largest {
			t.Fatalf("at %g B/s the last curve is %v; want enough to fit, and sizes below %d", bytesPerSecond, last, largest)
		}
		largest = last[len(last)-1].Bytes
	}
}

func TestALeapInSizeMakesNoLongBatch(t *testing.T) {
	m := madeUp{cost: func(size int) float64 { return 1e-8 * float64(size) }, random: rand.New(rand.NewPCG(1, 2))}
	err := sample(&m, []task{{sizes: []int{1, 10_000}, weight: 1}}, 1, func(int, []results.Point) error { return nil })
	if err != nil || m.now > 0.2 {
		t.Errorf("it took %v s, and %v", m.now, err)
	}
}

func TestAHiccupDoesNotEndTheClimb(t *testing.T) {
	m := madeUp{cost: line, upset: func(batch int, seconds float64) (float64, error) {
		if batch == 10 {
			seconds += 1
		}
		return seconds, nil
	}}
	if curves, _ := m.sample(8, 5); len(curves[0]) != len(messageSizes) {
		t.Errorf("got %d sizes of %d", len(curves[0]), len(messageSizes))
	}
}

func TestAFailureLeavesWhatWasReported(t *testing.T) {
	broken := errors.New("broken")
	m := madeUp{cost: line, upset: func(batch int, seconds float64) (float64, error) {
		if batch > len(messageSizes)+10 {
			return 0, broken
		}
		return seconds, nil
	}}
	if curves, err := m.sample(2, 5); !errors.Is(err, broken) || len(curves[0]) != len(messageSizes) {
		t.Errorf("got %v, and %d sizes", err, len(curves[0]))
	}
}

func TestSpreadCoversTheTrueMedian(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, n := range []int{3, 5, 6, 20, 100} {
		const trials = 1000
		covered := 0
		for range trials {
			var p point
			for range n {
				p.add(1 + 0.05*random.NormFloat64())
			}
			if math.Abs(p.median()-1) <= p.spread()*p.median() {
				covered++
			}
		}
		if covered < 0.9*trials || covered > 0.99*trials {
			t.Errorf("with %d samples it covers %d of %d", n, covered, trials)
		}
	}
}

// A rate from less would be that of a shaper's burst.
func TestASlowStreamReachesTheSizeThatGivesItsRate(t *testing.T) {
	for vital, reaches := range map[int]bool{0: false, fit.LeastLongBytes: true} {
		m := madeUp{cost: func(size int) float64 { return 10e-6 + float64(size)/50e6 }, random: rand.New(rand.NewPCG(1, 2))}
		var most int64
		err := sample(&m, []task{{sizes: messageSizes, weight: 1, leastSteps: 4, vitalSize: vital}}, 0.15, func(_ int, points []results.Point) error {
			most = points[len(points)-1].Bytes
			return nil
		})
		if err != nil || most >= fit.LeastLongBytes != reaches {
			t.Errorf("with a vital size of %d it got to %d: %v", vital, most, err)
		}
	}
}
