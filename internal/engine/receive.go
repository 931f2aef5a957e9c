package engine

import (
	"fmt"

	"github.com/manyrail/manyrail/internal/transport"
)

// Pattern says which messages a receive or a probe takes.
type Pattern struct {
	// Peer is the sender's rank in the job, or Any.
	Peer int
	// Envelope may have Any as its source or tag.
	Envelope transport.Envelope
	// ElemBytes is the size of the elements that the Status counts.
	ElemBytes int
}

// Recv blocks until a message is in payload.
func (e *Engine) Recv(call string, pattern *Pattern, payload []byte) (Status, error) {
	e.lock()
	e.attended = true
	if catcher := e.catcherFor(pattern); catcher != nil && pattern.ElemBytes > 0 {
		status := Status{int(pattern.Envelope.Source), int(pattern.Envelope.Tag), len(payload) / pattern.ElemBytes}
		if catcher.Catch(pattern.Envelope, payload) {
			e.mu.Unlock()
			return status, nil
		}
	}
	r := e.newRequest(call, pattern.Peer)
	e.startReceive(r, pattern, transport.Buffer{Bytes: payload})
	return e.collect(r)
}

// RecvNew blocks until a message has come, and returns it in new memory.
func (e *Engine) RecvNew(call string, pattern *Pattern) ([]byte, Status, error) {
	var payload []byte
	e.lock()
	r := e.newRequest(call, pattern.Peer)
	r.allocated = &payload
	e.startReceive(r, pattern, transport.Buffer{})
	status, err := e.collect(r)
	return payload, status, err
}

// Irecv starts a receive.
func (e *Engine) Irecv(call string, pattern *Pattern, buffer transport.Buffer) Handle {
	e.lock()
	r := e.newRequest(call, pattern.Peer)
	e.startReceive(r, pattern, buffer)
	h := r.handle()
	e.unlock()
	return h
}

func (e *Engine) startReceive(r *request, pattern *Pattern, buffer transport.Buffer) {
	r.state = waiting
	r.Envelope, r.elemBytes, r.Buffer = pattern.Envelope, pattern.ElemBytes, buffer
	if e.failure == nil {
		if id, ok := e.unexpected.find(keyOf(&r.Envelope)); ok {
			e.receiveUnexpected(r, id)
			return
		}
	}
	if err := e.whyNoMessage(r); err != nil {
		e.completeWith(r, err)
		return
	}
	e.posted.add(r)
}

// whyNoMessage returns an error if r would wait for ever.
func (e *Engine) whyNoMessage(r *request) error {
	switch {
	case e.failure != nil:
		return e.failure
	case !e.leaving:
		return nil
	case r.Envelope.Context != ControlContext && r.parent == nil:
		return errClosing
	case r.peer != Any:
		return e.peers[r.peer].lost
	}
	return nil
}

func (e *Engine) receiveUnexpected(r *request, id int32) {
	envelope, m := e.unexpected.take(id)
	from := int(m.peer)
	e.match(r, from, &envelope, m.size)
	p, err := e.reach(from)
	if m.payload != onlyOffered {
		e.payloads.moveTo(&r.Transfer, m.payload, m.size)
		if err == nil {
			p.link.Release(m.size)
		}
		e.complete(r)
		return
	}
	if err != nil {
		e.completeWith(r, err)
		return
	}
	e.beginReceiving(r)
	p.link.Accept(m.ticket, &r.Transfer)
}

// Deliver implements transport.Sink.
func (e *Engine) Deliver(from int, envelope transport.Envelope, payload []byte) (kept bool) {
	r := e.posted.take(&envelope, e.requests)
	if r == nil {
		e.keep(&envelope, &message{peer: int32(from), size: len(payload), payload: e.payloads.copyOf(payload)})
		return true
	}
	e.match(r, from, &envelope, len(payload))
	r.Buffer.Write(payload[:r.Size], 0)
	e.complete(r)
	return false
}

// Offer implements transport.Sink.
func (e *Engine) Offer(from int, envelope transport.Envelope, size int, ticket transport.Ticket) *transport.Transfer {
	r := e.posted.take(&envelope, e.requests)
	if r == nil {
		e.keep(&envelope, &message{peer: int32(from), size: size, payload: onlyOffered, ticket: ticket})
		return nil
	}
	e.match(r, from, &envelope, size)
	e.beginReceiving(r)
	return &r.Transfer
}

func (e *Engine) keep(envelope *transport.Envelope, m *message) {
	e.unexpected.add(envelope, m)
	if len(e.probes) > 0 {
		e.answerProbes(envelope, m.size)
	}
}

func (e *Engine) beginReceiving(r *request) {
	r.state = receiving
	e.activities++
}

// match binds a receive to a message, and settles how much of it is taken.
func (e *Engine) match(r *request, from int, envelope *transport.Envelope, size int) {
	r.peer, r.Size = from, size
	if size != len(r.Buffer.Bytes) || envelope.Signature != r.Envelope.Signature {
		e.matchUnequal(r, envelope, size)
	}
	r.describe(envelope, r.Size)
}

func (e *Engine) matchUnequal(r *request, envelope *transport.Envelope, size int) {
	room := len(r.Buffer.Bytes)
	switch {
	case r.parent != nil:
		r.Size = 0
		r.err = fmt.Errorf("%s and %s disagree on a collective: all ranks must make the same call, with the same root, length and element type",
			e.nameOf(e.config.Rank), e.nameOf(r.peer))
	case r.allocated != nil:
		r.Buffer.Bytes = make([]byte, size)
		*r.allocated = r.Buffer.Bytes
	case size > room:
		r.Size = room
		r.err = fmt.Errorf("%w: rank %d sent %d bytes with tag %d, and the buffer holds %d; use a longer one, or Probe for the length",
			ErrTruncated, envelope.Source, size, envelope.Tag, room)
	}
}

// describe sets the status for size bytes of a message.
func (r *request) describe(envelope *transport.Envelope, size int) {
	r.status = Status{Source: int(envelope.Source), Tag: int(envelope.Tag)}
	if size == 0 {
		return
	}
	if r.elemBytes > 0 {
		r.status.Count = size / r.elemBytes
	}
	if r.status.Count*r.elemBytes != size && r.err == nil {
		r.err = fmt.Errorf("rank %d sent %d bytes with tag %d, which is not a whole number of %d-byte elements; use the same type on both sides",
			envelope.Source, size, envelope.Tag, r.elemBytes)
	}
}
