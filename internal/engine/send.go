package engine

import "github.com/manyrail/manyrail/internal/transport"

// Send blocks until payload may be reused.
func (e *Engine) Send(call string, to int, envelope transport.Envelope, payload []byte) error {
	e.lock()
	if e.post(to, envelope, payload) {
		e.unlock()
		return nil
	}
	if to == e.config.Rank && e.failure == nil && e.self.postAnySize(envelope, payload) {
		e.countDeparture(to, envelope.Context, len(payload))
		e.unlock()
		return nil
	}
	r := e.newRequest(call, to)
	r.Blocking = true
	e.startSend(r, envelope, transport.Buffer{Bytes: payload}, false)
	_, err := e.collect(r)
	return err
}

// IsendBytes starts a Send. It spells out lock and post, which the compiler does not inline.
func (e *Engine) IsendBytes(call string, to int, envelope transport.Envelope, payload []byte) Handle {
	if !e.mu.TryLock() {
		e.contend()
	}
	r := e.newRequest(call, to)
	r.plain = true
	if link := e.peers[to].link; link != nil && link.Post(envelope, payload) {
		r.state = finished
		e.countDeparture(to, envelope.Context, len(payload))
	} else {
		e.startSend(r, envelope, transport.Buffer{Bytes: payload}, false)
	}
	return e.started(r)
}

// Isend starts any send. A synchronous one completes only once it is matched.
func (e *Engine) Isend(call string, to int, envelope transport.Envelope, buffer transport.Buffer, synchronous bool) Handle {
	e.lock()
	r := e.newRequest(call, to)
	if !synchronous && e.postBuffer(to, envelope, &buffer) {
		r.state = finished
	} else {
		e.startSend(r, envelope, buffer, synchronous)
	}
	return e.started(r)
}

func (e *Engine) postBuffer(to int, envelope transport.Envelope, buffer *transport.Buffer) bool {
	payload := buffer.Bytes
	if buffer.Layout != nil {
		if buffer.Size() > len(e.stage) {
			return false
		}
		payload = e.stage[:buffer.Size()]
		buffer.Read(payload, 0)
	}
	return e.post(to, envelope, payload)
}

// post sends a message at once, with no request, if its link can.
func (e *Engine) post(to int, envelope transport.Envelope, payload []byte) bool {
	p := &e.peers[to]
	if p.link == nil || !p.link.Post(envelope, payload) {
		return false
	}
	e.countDeparture(to, envelope.Context, len(payload))
	return true
}

func (e *Engine) startSend(r *request, envelope transport.Envelope, buffer transport.Buffer, synchronous bool) {
	p, err := e.reach(r.peer)
	if err != nil {
		e.completeWith(r, err)
		return
	}
	r.state, r.Envelope, r.Synchronous = sending, envelope, synchronous
	r.Buffer, r.Size = buffer, buffer.Size()
	e.countDeparture(r.peer, envelope.Context, r.Size)
	p.link.Send(&r.Transfer)
	if r.state == sending && r.Size >= smallestHastened && p.near == nil && !r.Blocking && r.parent == nil {
		e.hastenBackground(r)
	}
}

// Post sends a message if that needs no waiting, and reports whether it did.
func (e *Engine) Post(to int, envelope transport.Envelope, buffer *transport.Buffer) bool {
	e.lock()
	defer e.unlock()
	return e.postBuffer(to, envelope, buffer)
}
