package engine

import (
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// localSlice is how much of a long Copy or Reduce is done between polls.
	localSlice = 256 << 10
	// largestFresh is the longest vector whose parts reach a peer sooner through the ring than by a direct copy.
	largestFresh = 32 << 20
)

// strand is one strand of a run.
type strand struct {
	run *run
	// steps are those yet to be taken, and sliced the bytes of the first that are done.
	steps     []schedule.Step
	sliced    int
	tag       int32
	transfers int
	// queued says that the strand is in runnable, and advancing that it is taking steps.
	queued, advancing bool
	// forCaller says that the next step is one for the goroutine that waits.
	forCaller bool
}

// advance takes steps until the strand has to wait, or has done a slice of local work.
func (e *Engine) advance(s *strand) {
	// A transfer that ends at once must not cost a poll, which would only bring in unexpected messages.
	s.advancing = true
	for len(s.steps) > 0 && e.failure == nil && e.takeStep(s, &s.steps[0]) {
		s.steps = s.steps[1:]
	}
	s.advancing = false
	if len(s.steps) == 0 && s.transfers == 0 && e.failure == nil {
		if s.run.live--; s.run.live == 0 {
			e.endRun(s.run.request, nil)
		}
	}
}

func (e *Engine) takeStep(s *strand, step *schedule.Step) (taken bool) {
	switch run := s.run; {
	case step.Kind == schedule.Send:
		e.sendStep(s, step)
	case step.Kind.Receives():
		e.receiveStep(s, step)
	case step.Kind == schedule.Fence:
		return s.transfers == 0
	case step.Kind == schedule.Reduce && run.OnCaller:
		s.forCaller = true
		run.forCaller++
		e.notify(run.request)
		return false
	case !s.localStep(step):
		e.makeRunnable(s)
		return false
	}
	return true
}

func (e *Engine) makeRunnable(s *strand) {
	if !s.queued {
		s.queued = true
		e.runnable.Push(s)
		e.stop = true
	}
}

func (e *Engine) newStep(s *strand, peer int) *request {
	step := e.newRequest(s.run.Name, peer)
	step.parent = s
	s.transfers++
	return step
}

func (e *Engine) sendStep(s *strand, step *schedule.Step) {
	to, envelope := s.run.outgoing(step.Peer, s.tag)
	e.balance++
	if payload := s.run.bytes(step.A); !e.post(to, envelope, payload) {
		e.startSend(e.newStep(s, to), envelope, transport.Buffer{Bytes: payload}, false)
	}
}

func (e *Engine) receiveStep(s *strand, step *schedule.Step) {
	run, pattern := s.run, Pattern{ElemBytes: 1}
	pattern.Peer, pattern.Envelope = run.incoming(step.Peer, s.tag)
	e.balance--
	buffer := transport.Buffer{Bytes: run.bytes(step.Out)}
	if step.Kind == schedule.RecvReduce {
		layout := reuse(&e.freeReductions)
		*layout = run.reduction(step, run.scratch.bytes)
		buffer.Layout = layout
	}
	r := e.newStep(s, pattern.Peer)
	r.Fresh = run.Kernel != nil && !e.crowded && max(len(run.Src), len(run.Dst)) <= largestFresh
	e.startReceive(r, &pattern, buffer)
}

// stepFinished accounts for one of a strand's transfers.
func (e *Engine) stepFinished(step *request) {
	s := step.parent
	if step.err != nil {
		// The other ranks would wait for this one for ever.
		e.Fail(step.err)
	}
	e.release(step)
	s.transfers--
	if s.transfers == 0 && !s.forCaller && !s.advancing {
		e.makeRunnable(s)
	}
}

// localStep does one slice of a Copy or a Reduce, and reports whether it was the last.
func (s *strand) localStep(step *schedule.Step) bool {
	run, slice := s.run, localSlice
	if step.Kind == schedule.Reduce && run.ElemBytes > 0 && step.Out.Length > slice {
		slice -= slice % run.ElemBytes
	}
	from, to := s.sliced, min(s.sliced+slice, step.Out.Length)
	out, a := run.bytes(step.Out)[from:to], run.bytes(step.A)[from:to]
	if step.Kind == schedule.Copy {
		copy(out, a)
	} else {
		run.Kernel(out, a, run.bytes(step.B)[from:to])
	}
	s.sliced = to
	if to < step.Out.Length {
		return false
	}
	s.sliced = 0
	return true
}
