package engine

// The short cut of blocking calls. A message that comes within a microsecond or two
// goes from the ring to its buffer, with no request and no matching.

import (
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

// largestCaught is the longest region of a collective that takes the short cut.
const largestCaught = cost.MostNearEagerBytes

// catcherFor returns the short cut for a blocking receive, if matching could
// only give it the peer's next message with that envelope.
func (e *Engine) catcherFor(peer int, envelope transport.Envelope) transport.Catcher {
	if peer == Any || e.asleep || e.leaving || e.cramped || e.spins >= spinsPerRound {
		return nil
	}
	if !(e.unexpected.isEmpty() && e.posted.isEmpty()) && e.hasRival(key{envelope.Context, envelope.Source, envelope.Tag}) {
		return nil
	}
	e.spins++
	return e.peers[peer].catcher
}

// hasRival reports whether an earlier message or an earlier receive comes first.
func (e *Engine) hasRival(k key) bool {
	_, found := e.unexpected.find(k)
	return found || e.posted.wants(k, e.requests)
}

// hurry takes the steps of a blocking collective for as long as each ends at
// once, and counts them. A short collective thus needs no request at all.
func (e *Engine) hurry(c *Collective) int {
	var scratch []byte
	if need := c.Schedule.ScratchBytes; need > 0 {
		run := e.nextRun()
		run.scratch.reserve(need)
		scratch = run.scratch.bytes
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
			if holdsUpASend(steps[i+1:]) || !e.catchStep(c, step, scratch) {
				return i
			}
			e.balance--
			e.arrived++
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

// catchStep takes a Recv or a RecvReduce, if its message comes at once.
func (e *Engine) catchStep(c *Collective, step *schedule.Step, scratch []byte) bool {
	from, envelope := c.incoming(step.Peer, c.tag(0))
	catcher := e.catcherFor(from, envelope)
	if catcher == nil {
		return false
	}
	out := c.bytes(step.Out, scratch)
	if step.Kind == schedule.Recv {
		return catcher.Catch(envelope, out)
	}
	// The operands are found while the message is on its way.
	local, arrivalFirst := localOperand(step)
	operand := c.bytes(local, scratch)
	arrival, ok := catcher.Borrow(envelope, len(out))
	if !ok {
		return false
	}
	if arrivalFirst {
		c.Kernel(out, arrival, operand)
	} else {
		c.Kernel(out, operand, arrival)
	}
	catcher.GiveBack(len(out))
	return true
}
