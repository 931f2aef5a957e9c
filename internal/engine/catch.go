package engine

// The short cut of blocking calls. A message that comes within a microsecond
// goes from the ring to its buffer, with no request and no matching.

import (
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

// largestCaught is the longest message of a collective that takes the short cut.
const largestCaught = 512

// catcherFor returns the short cut for a blocking receive, if matching could
// only give it the peer's next message with that envelope.
func (e *Engine) catcherFor(pattern *Pattern) transport.Catcher {
	if pattern.Peer == Any || e.asleep || e.leaving || e.spins >= spinsPerRound {
		return nil
	}
	k := keyOf(&pattern.Envelope)
	if _, found := e.unexpected.find(k); found {
		return nil
	}
	if e.posted.queues.used > 0 {
		if earlier, _ := e.posted.find(k, e.requests); earlier != nil {
			return nil
		}
	}
	e.spins++
	return e.peers[pattern.Peer].catcher
}

// catchStep tries the short cut for a receive of a collective that has no transfer pending.
func (e *Engine) catchStep(run *run, step *schedule.Step) bool {
	// To wait for a message before a send that should start beside it would hold up the peer.
	if following := run.next + 1; step.Out.Length > largestCaught || following < len(run.steps) && run.steps[following].Kind != schedule.Fence {
		return false
	}
	pattern := run.pattern(step)
	catcher := e.catcherFor(&pattern)
	if catcher == nil {
		return false
	}
	if step.Kind == schedule.Recv {
		return catcher.Catch(pattern.Envelope, run.bytes(step.Out))
	}
	reduction, arrival := run.reduction(step), e.caught[:step.Out.Length]
	if !catcher.Catch(pattern.Envelope, arrival) {
		return false
	}
	reduction.Unpack(arrival, 0)
	return true
}
