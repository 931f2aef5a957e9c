package engine

import (
	"github.com/manyrail/manyrail/internal/reduce"
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

// Collective is one rank's part in a collective: a schedule, and the memory that it works on.
type Collective struct {
	Call
	Schedule *schedule.Schedule
	Src, Dst []byte
	Kernel   reduce.Kernel
	// OnCaller says that Kernel is the user's code. It then runs on the
	// goroutine that waits, without the engine's lock, and on whole regions.
	OnCaller bool
	// TakesShorter lets a message be shorter than the region of its Recv.
	TakesShorter bool
	// Then, if set, is called under the engine's lock when a collective from Begin has succeeded.
	Then func()
}

// run is a schedule in progress.
type run struct {
	Collective
	request *request
	strands [schedule.MaxStrands]strand
	// live counts the strands that have not ended, and forCaller those that wait for the user's function.
	live, forCaller int
	ownCopy         schedule.Schedule
	scratch         scratch
}

// Run takes part in a collective, and blocks until this rank's part is done.
func (e *Engine) Run(c *Collective) error {
	e.lock()
	e.attended = true
	c.takeNumber()
	taken := 0
	if len(c.Schedule.Forks) == 0 && e.failure == nil {
		if taken = e.hurry(c); taken == len(c.Schedule.Steps) {
			e.unlock()
			return nil
		}
	}
	r := e.newRun(c, c.Schedule, 0)
	r.run.strands[0].steps = r.run.strands[0].steps[taken:]
	e.launchWhole(r.run)
	return e.attendRun(r, e.wait)
}

// RunPart runs a schedule within a call from Open, which c.Call is a copy of.
// Between two ranks, the schedules of one part must come in the same order.
// inBackground leaves the driving to others, as Await does.
func (e *Engine) RunPart(c *Collective, part int, inBackground bool) error {
	e.lock()
	r := e.newRun(c, c.Schedule, part)
	e.launch(r.run)
	if inBackground {
		return e.attendRun(r, e.await)
	}
	return e.attendRun(r, e.wait)
}

func (e *Engine) attendRun(r *request, wait func(*request)) error {
	for r.state != finished {
		if wait(r); r.state != finished {
			e.reduceOnCaller(r)
		}
	}
	_, err := e.collect(r)
	return err
}

// Begin starts a collective that is not OnCaller. It keeps no reference to the schedule.
func (e *Engine) Begin(c *Collective) Handle {
	e.lock()
	c.takeNumber()
	own := &e.nextRun().ownCopy
	own.CopyFrom(c.Schedule)
	r := e.newRun(c, own, 0)
	e.launchWhole(r.run)
	return e.started(r)
}

// nextRun returns the record that newRun will take.
func (e *Engine) nextRun() *run {
	if len(e.freeRuns) == 0 {
		e.freeRuns = append(e.freeRuns, new(run))
	}
	return e.freeRuns[len(e.freeRuns)-1]
}

func (e *Engine) newRun(c *Collective, s *schedule.Schedule, part int) *request {
	r, run := e.newRequest(c.Name, Any), reuse(&e.freeRuns)
	r.state, r.run = running, run
	e.runs++
	run.Collective, run.request = *c, r
	run.scratch.reserve(s.ScratchBytes)
	run.live, run.forCaller = s.Strands(), 0
	for i := range run.live {
		run.strands[i] = strand{run: run, steps: s.Strand(i), tag: c.tag(part*schedule.MaxStrands + i)}
	}
	return r
}

// launchWhole is for a run that is all of its call.
func (e *Engine) launchWhole(run *run) {
	run.Call.run = run
	e.open(&run.Call)
	e.launch(run)
}

func (e *Engine) launch(run *run) {
	if e.tornDown {
		e.endRun(run.request, e.failure)
		return
	}
	for i := range run.live {
		e.advance(&run.strands[i])
	}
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

func (e *Engine) endRun(r *request, err error) {
	run := r.run
	if run.Then != nil && err == nil {
		run.Then()
	}
	if run.Call.run == run {
		e.end(&run.Call)
	}
	// After a failure, the user's function may still be writing there.
	if err == nil {
		run.scratch.trim()
	}
	run.Collective = Collective{}
	e.freeRuns = append(e.freeRuns, run)
	r.run = nil
	e.runs--
	e.completeWith(r, err)
}

// reduceOnCaller takes one step that needs the user's function.
func (e *Engine) reduceOnCaller(r *request) {
	run := r.run
	s := &run.strands[0]
	for i := 1; !s.forCaller; i++ {
		s = &run.strands[i]
	}
	step := &s.steps[0]
	kernel, out, a, b := run.Kernel, run.bytes(step.Out), run.bytes(step.A), run.bytes(step.B)
	e.unlock()
	e.runUsersCode(func() { kernel(out, a, b) })
	e.lock()
	if r.state != finished {
		s.forCaller, s.steps = false, s.steps[1:]
		run.forCaller--
		e.advance(s)
	}
}

func (run *run) bytes(region schedule.Region) []byte {
	return run.Collective.bytes(region, run.scratch.bytes)
}

func (c *Collective) bytes(region schedule.Region, scratch []byte) []byte {
	space := scratch
	switch region.Space {
	case schedule.Src:
		space = c.Src
	case schedule.Dst:
		space = c.Dst
	}
	return space[region.Offset : region.Offset+region.Length]
}

// outgoing is the envelope of a message to a rank of the group.
func (c *Call) outgoing(to int, tag int32) (peer int, envelope transport.Envelope) {
	member := c.Group.Members[to]
	return int(member.Peer), transport.Envelope{Context: member.Context + 1, Source: int32(c.Group.Rank), Tag: tag, Signature: c.Signature}
}

// incoming is the envelope of a message from a rank of the group.
func (c *Call) incoming(from int, tag int32) (peer int, envelope transport.Envelope) {
	return int(c.Group.Members[from].Peer), transport.Envelope{Context: c.Group.Context + 1, Source: int32(from), Tag: tag, Signature: c.Signature}
}
