package engine

// The short cut of blocking calls. A message that comes within a microsecond
// goes from the ring to its buffer, with no request and no matching.

import (
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

// largestCaught is the longest region of a collective that takes the short cut.
const largestCaught = 4 << 10

// catcherFor returns the short cut for a blocking receive, if matching could
// only give it the peer's next message with that envelope.
func (e *Engine) catcherFor(peer int, envelope *transport.Envelope) transport.Catcher {
	if peer == Any || e.asleep || e.leaving || e.spins >= spinsPerRound {
		return nil
	}
	k := keyOf(envelope)
	if _, found := e.unexpected.find(k); found {
		return nil
	}
	if e.posted.queues.used > 0 {
		if earlier, _ := e.posted.find(k, e.requests); earlier != nil {
			return nil
		}
	}
	e.spins++
	return e.peers[peer].catcher
}

// hurry takes the steps of a blocking collective for as long as each ends at
// once, and counts them. A short collective thus needs no request at all.
func (e *Engine) hurry(c *Collective) int {
	var scratch []byte
	if need := c.Schedule.ScratchBytes; need > 0 {
		run := e.nextRun()
		run.reserveScratch(need)
		scratch = run.scratch
	}
	steps, tag := c.Schedule.Steps, c.tag(0)
	for i := range steps {
		step := &steps[i]
		if step.Out.Length > largestCaught {
			return i
		}
		switch step.Kind {
		case schedule.Send:
			to, envelope := c.outgoing(step.Peer, tag)
			if !e.post(to, envelope, c.bytes(step.A, scratch)) {
				return i
			}
			e.balance++
		case schedule.Recv, schedule.RecvReduce:
			if holdsUpASend(steps[i+1:]) || !e.catchStep(c, step, tag, scratch) {
				return i
			}
			e.balance--
		case schedule.Copy:
			copy(c.bytes(step.Out, scratch), c.bytes(step.A, scratch))
		case schedule.Reduce:
			if c.OnCaller {
				return i
			}
			c.Kernel(c.bytes(step.Out, scratch), c.bytes(step.A, scratch), c.bytes(step.B, scratch))
		}
	}
	return len(steps)
}

// holdsUpASend reports whether the next steps have a send that should not wait for a receive.
func holdsUpASend(next []schedule.Step) bool {
	for i := 0; i < len(next) && next[i].Kind != schedule.Fence; i++ {
		if next[i].Kind == schedule.Send {
			return true
		}
	}
	return false
}

func (e *Engine) catchStep(c *Collective, step *schedule.Step, tag int32, scratch []byte) bool {
	from, envelope := c.incoming(step.Peer, tag)
	catcher := e.catcherFor(from, &envelope)
	if catcher == nil {
		return false
	}
	if step.Kind == schedule.Recv {
		return catcher.Catch(envelope, c.bytes(step.Out, scratch))
	}
	reduction, arrival := c.reduction(step, scratch), e.caught[:step.Out.Length]
	if !catcher.Catch(envelope, arrival) {
		return false
	}
	reduction.Unpack(arrival, 0)
	return true
}
