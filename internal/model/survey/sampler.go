package survey

// The sampler decides what to time next. It knows neither clocks nor sockets, only a meter.
//
// It first climbs each task's sizes, as far as the task's share of the time allows. Then it goes round all
// tasks, a batch for each size, so that a machine's slow spell touches all sizes alike and leaves no false jump.

import (
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
)

const (
	// A batch is as long as lets every size have plannedBatches, within these bounds.
	shortestBatchSeconds, longestBatchSeconds = 200e-6, 3e-3
	plannedBatches                            = 24
	// A size is left out if one batch would take more than this part of its task's time.
	largestBatchShare = 1.0 / 16
	// A size is slow if its fewest steps last this many batches. It is timed in every slowEvery-th round.
	slowBatches, slowEvery = 3, 3
	// No task is done before leastRounds, as a few samples may agree by chance. mostRounds ends one that stays noisy.
	leastRounds, mostRounds = 8, 200
)

// A task is one thing to time, at several sizes.
type task struct {
	// sizes rise.
	sizes []int
	// weight is its share of the time, against the other tasks'.
	weight float64
	// leastSteps is the shortest batch that shows the cost, if that is more than one step.
	leastSteps int
	// vitalSize is reached even if that takes time from the other tasks.
	vitalSize int
	// mostAdded is how many sizes may be added around jumps.
	mostAdded int
	// run is one rank's part in a batch. It returns the seconds that count.
	run func(size, steps int) (seconds float64, err error)
	// result files the time of a step at each size.
	result func([]results.Point) results.Set
}

// A meter times tasks, which it knows by their index.
type meter interface {
	// batch warms up, and returns the seconds that count for some steps, and how long those lasted.
	batch(task, size, steps int) (counted, lasted float64, err error)
	elapsedSeconds() float64
}

type sampler struct {
	meter
	// report is called with all of a task's points, whenever they have changed.
	report                      func(task int, points []results.Point) error
	budgetSeconds, batchSeconds float64
}

// curve is what is known of a task.
type curve struct {
	task
	index        int
	shareSeconds float64
	points       []*point
	// added counts the points that are not from the task's sizes.
	added int
}

// sample times the tasks until their medians are tight, or the meter's elapsed time reaches the budget.
func sample(m meter, tasks []task, budgetSeconds float64, report func(task int, points []results.Point) error) error {
	curves, sizes, weights := make([]*curve, len(tasks)), 0, 0.0
	for i, t := range tasks {
		t.leastSteps = max(t.leastSteps, 1)
		curves[i], sizes, weights = &curve{task: t, index: i}, sizes+len(t.sizes), weights+t.weight
	}
	seconds := budgetSeconds - m.elapsedSeconds()
	s := sampler{m, report, budgetSeconds, min(max(seconds/float64(sizes*plannedBatches), shortestBatchSeconds), longestBatchSeconds)}
	for i, c := range curves {
		if i > 0 && s.isLate() {
			return nil
		}
		c.shareSeconds = seconds * c.weight / weights
		if err := s.climb(c); err != nil {
			return err
		}
	}
	for round := 1; round < mostRounds && len(curves) > 0 && !s.isLate(); round++ {
		for _, c := range curves {
			if err := s.revisit(c, round); err != nil {
				return err
			}
		}
		if round >= leastRounds {
			curves = slices.DeleteFunc(curves, (*curve).isSettled)
		}
	}
	return nil
}

func (s *sampler) isLate() bool { return s.elapsedSeconds() >= s.budgetSeconds }

// climb times the next sizes once, and reports the curve. However slow they are, it takes enough for a fit.
// Every round calls it again, in case a mere hiccup has stopped it.
func (s *sampler) climb(c *curve) error {
	began := s.elapsedSeconds()
	for _, size := range c.sizes[len(c.points)-c.added:] {
		p := &point{size: size, steps: c.leastSteps}
		if count := len(c.points); count > 0 {
			last := c.points[count-1]
			growth := float64(size) / float64(last.size)
			foreseen := last.stepSeconds * float64(c.leastSteps) * growth
			hasHadShare := foreseen > largestBatchShare*c.shareSeconds || s.elapsedSeconds()-began > c.shareSeconds
			if count >= fit.LeastSizes && (hasHadShare && last.size >= c.vitalSize || s.isLate()) {
				break
			}
			p.steps = max(int(float64(last.steps)/growth), c.leastSteps)
		}
		if err := s.time(c, p); err != nil {
			return err
		}
		c.points = append(c.points, p)
	}
	return s.publish(c)
}

func (s *sampler) revisit(c *curve, round int) error {
	if s.isLate() {
		return nil
	}
	for _, p := range c.points {
		slow := p.stepSeconds*float64(c.leastSteps) > slowBatches*s.batchSeconds
		if slow && (p.isTight() || round%slowEvery != 1) || s.isLate() {
			continue
		}
		if err := s.time(c, p); err != nil {
			return err
		}
	}
	if at, size := c.nextSize(); size > 0 {
		p := &point{size: size, steps: c.points[at].steps}
		for len(p.samples) < leastSamples && !s.isLate() {
			if err := s.time(c, p); err != nil {
				return err
			}
		}
		if len(p.samples) > 0 {
			c.points, c.added = slices.Insert(c.points, at, p), c.added+1
		}
	}
	return s.climb(c)
}

// time adds a sample to a point. A batch that was far too short is repeated with more steps.
func (s *sampler) time(c *curve, p *point) error {
	const mostGrowth, finestSeconds = 100, 1e-9
	for {
		counted, lasted, err := s.batch(c.index, p.size, p.steps)
		if err != nil {
			return err
		}
		steps := float64(p.steps)
		stepSeconds := max(lasted, finestSeconds) / steps
		// The fastest batch sets the steps. Behind a token bucket, fewer would fit in its burst again.
		if p.stepSeconds == 0 || stepSeconds < p.stepSeconds {
			p.stepSeconds = stepSeconds
		}
		p.steps = max(int(math.Ceil(min(s.batchSeconds/p.stepSeconds, mostGrowth*steps))), c.leastSteps)
		if lasted >= s.batchSeconds/4 {
			p.add(max(counted, finestSeconds) / steps)
			return nil
		}
	}
}

func (s *sampler) publish(c *curve) error {
	points := make([]results.Point, len(c.points))
	for i, p := range c.points {
		points[i] = results.Point{Bytes: int64(p.size), Micros: p.median() * 1e6, Spread: p.spread()}
	}
	return s.report(c.index, points)
}

func (c *curve) isSettled() bool {
	_, size := c.nextSize()
	return size == 0 && !slices.ContainsFunc(c.points, func(p *point) bool { return !p.isTight() })
}
