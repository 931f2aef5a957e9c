package engine

import "slices"

// Probe blocks until a message is there that a receive with the same pattern
// would take, and describes it.
func (e *Engine) Probe(call string, pattern *Pattern) (Status, error) {
	e.lock()
	r := e.newRequest(call, pattern.Peer)
	r.state, r.Envelope, r.elemBytes = probing, pattern.Envelope, pattern.ElemBytes
	if id, ok := e.unexpected.find(keyOf(&r.Envelope)); ok && e.failure == nil {
		e.answer(r, &e.unexpected.messages[id])
	} else if err := e.whyNoMessage(r); err != nil {
		e.completeWith(r, err)
	} else {
		e.probes = append(e.probes, r)
	}
	return e.collect(r)
}

// answerProbes may search: there are only as many probes as blocked goroutines.
func (e *Engine) answerProbes(m *message) {
	e.probes = slices.DeleteFunc(e.probes, func(r *request) bool {
		pattern := keyOf(&r.Envelope)
		if keyOf(&m.envelope).widen(pattern.wildcards()) != pattern {
			return false
		}
		e.answer(r, m)
		return true
	})
}

func (e *Engine) answer(r *request, m *message) {
	r.describe(&m.envelope, m.size)
	e.complete(r)
}
