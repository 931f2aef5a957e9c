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
