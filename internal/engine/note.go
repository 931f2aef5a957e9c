package engine

import "github.com/manyrail/manyrail/internal/transport"

// note is an empty message of the engine's own, which nobody waits for.
type note struct {
	to       int
	envelope transport.Envelope
}

// leaveNote is for the Sink's methods, which must not call into a transport.
func (e *Engine) leaveNote(to int, envelope transport.Envelope) {
	e.notes.Push(note{to, envelope})
	e.stop = true
}

func (e *Engine) sendNotes() {
	for e.notes.Len() > 0 {
		if n := e.notes.Pop(); !e.post(n.to, n.envelope, nil) {
			e.startSend(e.newDetached(n.to), n.envelope, transport.Buffer{}, false)
		}
	}
}

// newDetached returns a request that is freed when it completes.
func (e *Engine) newDetached(peer int) *request {
	r := e.newRequest("", peer)
	r.detached = true
	return r
}
