package engine

import (
	"github.com/manyrail/manyrail/internal/reduce"
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

// localSlice is how much of a long Copy or Reduce is done between polls.
const localSlice = 256 << 10

// Member says how to reach one rank of a communicator.
type Member struct {
	// Peer is its rank in the job.
	Peer int32
	// Context is its number for the communicator's point-to-point messages.
	// The next number is for collectives.
	Context uint32
}

// Collective is one rank's part in one collective call.
type Collective struct {
	Call     string
	Schedule *schedule.Schedule
	Members  []Member
	Rank     int
	// Sequence counts the communicator's collectives, and Signature sums up
	// this one's arguments. Both are equal on all ranks.
	Sequence  int32
	Signature uint32
	Src, Dst  []byte
	Kernel    reduce.Kernel
	// OnCaller says that Kernel is the user's code. It then runs on the
	// calling goroutine, without the engine's lock, and on whole regions.
	OnCaller bool
}

// run is a collective in progress.
type run struct {
	Collective
	steps   []schedule.Step
	ownCopy []schedule.Step
	scratch []byte
	next    int
	// sliced is how many bytes of the next step are done.
	sliced    int
	transfers int
	// queued says that the run is in runnable, and advancing that it is taking steps.
	queued, advancing bool
	// forCaller says that the next step is one for the calling goroutine.
	forCaller bool
}

// Run takes part in a collective, and blocks until this rank's part is done.
func (e *Engine) Run(c *Collective) error {
	e.lock()
	r := e.newRun(c)
	r.run.steps = c.Schedule.Steps
	e.attended = true
	e.advance(r, true)
	for r.state != finished {
		e.wait(r)
		if r.state != finished {
			e.reduceOnCaller(r)
		}
	}
	_, err := e.collect(r)
	return err
}

// Begin starts a collective that is not OnCaller. It keeps no reference to the schedule.
func (e *Engine) Begin(c *Collective) Handle {
	e.lock()
	r := e.newRun(c)
	r.run.ownCopy = append(r.run.ownCopy[:0], c.Schedule.Steps...)
	r.run.steps = r.run.ownCopy
	e.advance(r, false)
	h := r.handle()
	e.unlock()
	return h
}

func (e *Engine) newRun(c *Collective) *request {
	r := e.newRequest(c.Call, Any)
	r.run = reuse(&e.freeRuns)
	r.run.Collective = *c
	r.run.next, r.run.sliced = 0, 0
	if need := c.Schedule.ScratchBytes; need > len(r.run.scratch) {
		r.run.scratch = make([]byte, (need+transport.Grain-1)&^(transport.Grain-1))
	}
	r.state = running
	e.activities++
	return r
}

// reuse takes a record from a free list, or makes one.
func reuse[T any](free *[]*T) *T {
	last := len(*free) - 1
	if last < 0 {
		return new(T)
	}
	record := (*free)[last]
	*free = (*free)[:last]
	return record
}

// advance takes steps until the collective has to wait, or has done a slice of local work.
// mayCatch lets it spin briefly for a message, as only a blocking call may.
func (e *Engine) advance(r *request, mayCatch bool) {
	run := r.run
	// A transfer that ends at once must not cost a poll, which would only bring in unexpected messages.
	run.advancing = true
	defer func() { run.advancing = false }()
	for ; run.next < len(run.steps) && e.failure == nil; run.next++ {
		switch step := &run.steps[run.next]; step.Kind {
		case schedule.Send:
			e.sendStep(r, step)
		case schedule.Recv, schedule.RecvReduce:
			if !mayCatch || run.transfers > 0 || !e.catchStep(run, step) {
				e.receiveStep(r, step)
			}
		case schedule.Fence:
			if run.transfers > 0 {
				return
			}
		case schedule.Copy, schedule.Reduce:
			if step.Kind == schedule.Reduce && run.OnCaller {
				run.forCaller = true
				e.notify(r)
				return
			}
			if !run.localStep(step) {
				e.makeRunnable(r)
				return
			}
		}
	}
	if run.transfers == 0 && !run.queued {
		e.endRun(r, e.failure)
	}
}

func (e *Engine) endRun(r *request, err error) {
	r.run.Collective, r.run.steps, r.run.forCaller = Collective{}, nil, false
	e.freeRuns = append(e.freeRuns, r.run)
	r.run = nil
	e.completeWith(r, err)
}

func (e *Engine) makeRunnable(r *request) {
	if !r.run.queued {
		r.run.queued = true
		e.runnable.Push(r)
		e.stop = true
	}
}

// advanceRunnable is kept apart from the Sink's methods, which must not call into a transport.
func (e *Engine) advanceRunnable() {
	for range e.runnable.Len() {
		r := e.runnable.Pop()
		r.run.queued = false
		e.advance(r, false)
	}
}

func (e *Engine) newStep(r *request, peer int) *request {
	step := e.newRequest(r.call, peer)
	step.parent = r
	r.run.transfers++
	return step
}

func (run *run) envelope(from, to int) transport.Envelope {
	return transport.Envelope{Context: run.Members[to].Context + 1, Source: int32(from), Tag: run.Sequence, Signature: run.Signature}
}

func (run *run) pattern(step *schedule.Step) Pattern {
	return Pattern{Peer: int(run.Members[step.Peer].Peer), Envelope: run.envelope(step.Peer, run.Rank), ElemBytes: 1}
}

func (e *Engine) sendStep(r *request, step *schedule.Step) {
	run := r.run
	to, envelope, payload := int(run.Members[step.Peer].Peer), run.envelope(run.Rank, step.Peer), run.bytes(step.A)
	if !e.post(to, envelope, payload) {
		e.startSend(e.newStep(r, to), envelope, transport.Buffer{Bytes: payload}, false)
	}
}

func (e *Engine) receiveStep(r *request, step *schedule.Step) {
	run := r.run
	pattern := run.pattern(step)
	receive := e.newStep(r, pattern.Peer)
	buffer := transport.Buffer{Bytes: run.bytes(step.Out)}
	if step.Kind == schedule.RecvReduce {
		layout := reuse(&e.freeReductions)
		*layout = run.reduction(step)
		buffer.Layout = layout
	}
	e.startReceive(receive, &pattern, buffer)
}

// stepFinished accounts for one of a collective's transfers.
func (e *Engine) stepFinished(step *request) {
	r := step.parent
	if step.err != nil {
		// The other ranks would wait for this one for ever.
		e.Fail(step.err)
	}
	if layout, ok := step.Buffer.Layout.(*reduction); ok {
		*layout = reduction{}
		e.freeReductions = append(e.freeReductions, layout)
	}
	step.parent = nil
	e.release(step)
	r.run.transfers--
	if r.run.transfers == 0 && !r.run.forCaller && !r.run.advancing {
		e.makeRunnable(r)
	}
}

// localStep does one slice of a Copy or a Reduce, and reports whether it was the last.
func (run *run) localStep(step *schedule.Step) bool {
	from, to := run.sliced, min(run.sliced+localSlice, step.Out.Length)
	out, a := run.bytes(step.Out)[from:to], run.bytes(step.A)[from:to]
	if step.Kind == schedule.Copy {
		copy(out, a)
	} else {
		run.Kernel(out, a, run.bytes(step.B)[from:to])
	}
	run.sliced = to
	if to < step.Out.Length {
		return false
	}
	run.sliced = 0
	return true
}

func (e *Engine) reduceOnCaller(r *request) {
	run := r.run
	step := &run.steps[run.next]
	kernel, out, a, b := run.Kernel, run.bytes(step.Out), run.bytes(step.A), run.bytes(step.B)
	e.unlock()
	kernel(out, a, b)
	e.lock()
	if r.state != finished {
		run.forCaller = false
		run.next++
		e.advance(r, false)
	}
}

func (run *run) bytes(region schedule.Region) []byte {
	space := run.scratch
	switch region.Space {
	case schedule.Src:
		space = run.Src
	case schedule.Dst:
		space = run.Dst
	}
	return space[region.Offset : region.Offset+region.Length]
}
