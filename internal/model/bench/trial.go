package bench

import (
	"slices"
	"time"

	"github.com/manyrail/manyrail"
)

const defaultBatchSeconds = 0.04

// A trial is one rank's part in timing a workload at one size.
type trial struct {
	comm         *manyrail.Comm
	bytes        int
	batchSeconds float64
	workload
}

func (t trial) micros() (float64, error) {
	seconds, err := t.secondsPerStep()
	return seconds * 1e6, err
}

func (t trial) halfMicros() (float64, error) {
	micros, err := t.micros()
	return micros / 2, err
}

func (t trial) millionsPerSecond() (float64, error) {
	micros, err := t.micros()
	return float64(windowMessages(t.bytes)) / micros, err
}

func (t trial) megabytesPerSecond() (float64, error) {
	millions, err := t.millionsPerSecond()
	return float64(t.bytes) * millions, err
}

// secondsPerStep returns the median of up to 7 batches.
func (t trial) secondsPerStep() (float64, error) {
	batches, steps, err := calibrate(t.batchSeconds, t.batch)
	if err != nil {
		return 0, err
	}
	t.erase() // so that the check is of the timed steps
	seconds := make([]float64, batches)
	for i := range seconds {
		if seconds[i], err = t.batch(steps); err != nil {
			return 0, err
		}
	}
	if err := t.check(); err != nil {
		return 0, err
	}
	slices.Sort(seconds)
	// No figure is printed before every rank has checked.
	return seconds[batches/2] / float64(steps), t.comm.Barrier()
}

// batch returns the seconds that the slowest rank took for some steps.
// All ranks get the same answer, so all make the same choices from it.
func (t trial) batch(steps int) (float64, error) {
	if err := t.comm.Barrier(); err != nil {
		return 0, err
	}
	start := time.Now()
	for range steps {
		if err := t.step(); err != nil {
			return 0, err
		}
	}
	seconds := []float64{time.Since(start).Seconds()}
	err := manyrail.Allreduce(t.comm, seconds, seconds, manyrail.Max)
	return seconds[0], err
}

// calibrate finds how many steps fill a batch. Slow steps get fewer batches.
func calibrate(batchSeconds float64, batch func(steps int) (seconds float64, err error)) (batches, steps int, err error) {
	steps = 1
	seconds, err := batch(steps)
	if err == nil && seconds < 0.5 { // the first step may have paid for connections and page faults
		for seconds, err = batch(steps); err == nil && seconds < batchSeconds/4; seconds, err = batch(steps) {
			steps *= 2
		}
	}
	switch {
	case err != nil:
		return 0, 0, err
	case seconds > 1:
		batches = 1
	case seconds > 0.1:
		batches = 3
	default:
		batches = 7
	}
	return batches, 1 + int(float64(steps)*batchSeconds/seconds), nil
}
