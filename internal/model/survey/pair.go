package survey

import (
	"math"
	"slices"
	"time"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/model/bench"
	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
)

const (
	float64Bytes = 8
	largestBytes = 4 << 20

	dataTag, signalTag = 0, 1

	// burstMessages is few enough that a burst of short messages finds room in a ring or a socket.
	burstMessages = 8
)

// messageSizes are closest where protocols change.
var messageSizes = slices.Concat(ladder(8, 512, 2), ladder(1<<10, 1<<20, math.Sqrt2), ladder(2<<20, largestBytes, 2))

// pair is one end of the tests between ranks 0 and 1, in one mode.
type pair struct {
	comm     *manyrail.Comm
	start    func(c *manyrail.Comm, buf []byte, to, tag int) manyrail.Request
	out, in  []byte
	requests []manyrail.Request
}

func pairTasks(c *manyrail.Comm, place results.Subject) (tasks []task) {
	out, in := bench.Patterned(c.Rank(), largestBytes)
	async := &pair{c, manyrail.Isend[byte], out, in, make([]manyrail.Request, bench.WindowMessages)}
	sync := &pair{c, manyrail.Issend[byte], out, in, async.requests}
	burstSizes := slices.Concat(ladder(8, 512, 4), ladder(1<<10, 128<<10, 2))
	add := func(test results.Test, t task, run func(p *pair, size, steps int) (float64, error)) {
		for _, end := range []struct {
			*pair
			results.Mode
		}{{async, results.Async}, {sync, results.Sync}} {
			place.Test, place.Mode = test, end.Mode
			t.run, t.result = func(size, steps int) (float64, error) { return run(end.pair, size, steps) }, curveOf(place)
			tasks = append(tasks, t)
		}
	}
	add(results.PingPong, task{sizes: messageSizes, weight: 7, mostAdded: 12}, (*pair).pingPong)
	add(results.Stream, task{sizes: messageSizes, weight: 5, mostAdded: 12, leastSteps: 4, vitalSize: fit.LeastLongBytes}, (*pair).stream)
	add(results.SendOverhead, task{sizes: burstSizes, weight: 1.5, mostAdded: 4}, (*pair).sendOverhead)
	add(results.RecvOverhead, task{sizes: burstSizes, weight: 1.5, mostAdded: 4}, (*pair).recvOverhead)
	return tasks
}

func (p *pair) isFirst() bool { return p.comm.Rank() == 0 }
func (p *pair) peer() int     { return 1 - p.comm.Rank() }

// pingPong counts half of each round trip.
func (p *pair) pingPong(size, steps int) (float64, error) {
	out, in, first, peer := p.out[:size], p.in[:size], p.isFirst(), p.peer()
	seconds, err := repeat(steps, func() (err error) {
		if !first {
			_, err = manyrail.Recv(p.comm, in, peer, dataTag)
		}
		if err == nil {
			_, err = p.start(p.comm, out, peer, dataTag).Wait()
		}
		if err == nil && first {
			_, err = manyrail.Recv(p.comm, in, peer, dataTag)
		}
		return err
	})
	return seconds / 2, err
}

// stream sends a message for each step, in windows that rank 1 answers.
func (p *pair) stream(size, steps int) (float64, error) {
	began := time.Now()
	for ; steps > 0; steps -= len(p.requests) {
		if err := manyrail.WaitAll(p.post(size, min(steps, len(p.requests)))...); err != nil {
			return 0, err
		}
		if err := p.signal(); err != nil {
			return 0, err
		}
	}
	return time.Since(began).Seconds(), nil
}

// sendOverhead counts the time that rank 0 takes to start a message of a burst, whose receives are waiting.
func (p *pair) sendOverhead(size, steps int) (float64, error) {
	var busy time.Duration
	for range steps {
		var burst []manyrail.Request
		if !p.isFirst() {
			burst = p.post(size, burstMessages)
		}
		if err := p.signal(); err != nil {
			return 0, err
		}
		if p.isFirst() {
			began := time.Now()
			burst = p.post(size, burstMessages)
			busy += time.Since(began)
		}
		if err := manyrail.WaitAll(burst...); err != nil {
			return 0, err
		}
	}
	return busy.Seconds() / burstMessages, nil
}

// recvOverhead counts the time that rank 1 takes to receive a message of a burst that has had time to arrive.
// A first burst shows how long that is. Rank 1 spins meanwhile: any call would do some of the work.
func (p *pair) recvOverhead(size, steps int) (float64, error) {
	var busy, delay time.Duration
	for step := range 1 + steps {
		if err := p.signal(); err != nil {
			return 0, err
		}
		for asked := time.Now(); time.Since(asked) < delay; {
		}
		began := time.Now()
		if err := manyrail.WaitAll(p.post(size, burstMessages)...); err != nil {
			return 0, err
		}
		switch {
		case p.isFirst():
		case step == 0:
			delay = time.Since(began) * 3 / 2
		default:
			busy += time.Since(began)
		}
	}
	return busy.Seconds() / burstMessages, nil
}

// post starts rank 0's sends, or rank 1's receives.
func (p *pair) post(size, count int) []manyrail.Request {
	requests, first := p.requests[:count], p.isFirst()
	for i := range requests {
		if first {
			requests[i] = p.start(p.comm, p.out[:size], 1, dataTag)
		} else {
			requests[i] = manyrail.Irecv(p.comm, p.in[:size], 0, dataTag)
		}
	}
	return requests
}

// signal has rank 0 wait for a word from rank 1.
func (p *pair) signal() error {
	if !p.isFirst() {
		return manyrail.Send[byte](p.comm, nil, 0, signalTag)
	}
	_, err := manyrail.Recv[byte](p.comm, nil, 1, signalTag)
	return err
}
