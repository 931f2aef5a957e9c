package engine

import (
	"slices"

	"github.com/manyrail/manyrail/internal/transport"
)

// Probe blocks until a message is there that a receive with the same pattern
// would take, and describes it.
func (e *Engine) Probe(call string, pattern *Pattern) (Status, error) {
	e.lock()
	r := e.newRequest(call, pattern.Peer)
	r.state, r.Envelope, r.elemBytes = probing, pattern.Envelope, pattern.ElemBytes
	if id, ok := e.unexpected.find(keyOf(&r.Envelope)); ok && e.failure == nil {
		e.answer(r, e.unexpected.envelopes.at(id), e.unexpected.messages.at(id).size)
	} else if err := e.whyNoMessage(r); err != nil {
		e.completeWith(r, err)
	} else {
		e.probes = append(e.probes, r)
	}
	return e.collect(r)
}

// Iprobe is a Probe that does not wait.
func (e *Engine) Iprobe(call string, pattern *Pattern) (status Status, found bool, err error) {
	e.lock()
	id, found := e.unexpected.find(keyOf(&pattern.Envelope))
	if !found {
		e.glance()
		id, found = e.unexpected.find(keyOf(&pattern.Envelope))
	}
	r := e.newRequest(call, pattern.Peer)
	r.Envelope, r.elemBytes = pattern.Envelope, pattern.ElemBytes
	if found = found && e.failure == nil; found {
		e.answer(r, e.unexpected.envelopes.at(id), e.unexpected.messages.at(id).size)
	} else if err := e.whyNoMessage(r); err != nil {
		e.completeWith(r, err)
	} else {
		if pattern.Peer == Any {
			e.probedAny = true
		} else {
			e.peers[pattern.Peer].probed = true
		}
		e.release(r)
		e.leaveEmptyHanded()
		return Status{}, false, nil
	}
	status, err = e.collect(r)
	return status, found, err
}

// answerProbes may search: there are only as many probes as blocked goroutines.
func (e *Engine) answerProbes(envelope *transport.Envelope, size int) {
	e.probes = slices.DeleteFunc(e.probes, func(r *request) bool {
		pattern := keyOf(&r.Envelope)
		if keyOf(envelope).widen(pattern.wildcards()) != pattern {
			return false
		}
		e.answer(r, envelope, size)
		return true
	})
}

func (e *Engine) answer(r *request, envelope *transport.Envelope, size int) {
	r.describe(envelope, size)
	e.complete(r)
}
