package bench

import "github.com/manyrail/manyrail"

// probeIterations is the work that is timed to learn the processor's speed.
const probeIterations = 1 << 24

// A computation is a fixed amount of work, not a timed spin, so that CPU which
// the engine takes from it makes it longer.
type computation struct {
	iterations int64
	result     float64 // keeps the compiler from dropping the loop
}

func (w *computation) run() {
	x := w.result
	for range w.iterations {
		x = x*0.999 + 0.5
	}
	w.result = x
}

// overlapped returns a step that starts a request, computes, waits for it and meets the other ranks.
func overlapped(c *manyrail.Comm, start func() manyrail.Request) (step func() error, work *computation) {
	work = &computation{result: 1}
	return func() error {
		request := start()
		work.run()
		if _, err := request.Wait(); err != nil {
			return err
		}
		return c.Barrier()
	}, work
}

// isend is one message from rank 0 to rank 1. Every rank computes meanwhile.
func isend(c *manyrail.Comm, bytes int) workload {
	out, in := Patterned(c.Rank(), bytes)
	step, work := overlapped(c, func() manyrail.Request {
		switch c.Rank() {
		case 0:
			return manyrail.Isend(c, out, 1, dataTag)
		case 1:
			return manyrail.Irecv(c, in, 0, dataTag)
		}
		return manyrail.Request{}
	})
	w := blind(step)
	if c.Rank() == 1 {
		w = receiving(in, 0, step)
	}
	w.work = work
	return w
}

func iallreduce(c *manyrail.Comm, bytes int) workload {
	out, in := Summands(c.Rank(), bytes)
	step, work := overlapped(c, func() manyrail.Request { return manyrail.Iallreduce(c, in, out, manyrail.Sum) })
	w := summing(c, in, step)
	w.work = work
	return w
}

// percentHidden returns the share of a transfer that hides behind about as long a computation.
func (t trial) percentHidden() (float64, error) {
	computing := trial{t.comm, t.bytes, t.batchSeconds, blind(func() error { t.work.run(); return nil })}
	return measureOverlap(t.work, t.secondsPerStep, computing.batch)
}

// measureOverlap times the transfer alone, sizes the work to match, and then times the work alone and both together.
func measureOverlap(work *computation, timeStep func() (float64, error), timeWork func(runs int) (float64, error)) (percent float64, err error) {
	transfer, err := timeStep()
	if err != nil {
		return 0, err
	}
	work.iterations = probeIterations
	probe, err := timeWork(1)
	if err != nil {
		return 0, err
	}
	work.iterations = int64(probeIterations * transfer / probe)
	const runs = 3
	busy, err := timeWork(runs)
	if err != nil {
		return 0, err
	}
	busy /= runs
	together, err := timeStep()
	if err != nil {
		return 0, err
	}
	saved := transfer + busy - together
	if saved <= 0 {
		return 0, nil
	}
	return 100 * min(saved/min(transfer, busy), 1), nil
}
