package engine

import "github.com/manyrail/manyrail/internal/transport"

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
// It takes the fields of a Pattern one by one: copying a struct that has just been written stalls the processor.
func (e *Engine) Recv(call string, peer int, envelope transport.Envelope, payload []byte, elemBytes int) (Status, error) {
	e.lock()
	e.attended = true
	e.sendGathered()
	if catcher := e.catcherFor(peer, envelope); catcher != nil && elemBytes > 0 {
		status := Status{int(envelope.Source), int(envelope.Tag), len(payload) / elemBytes}
		if catcher.Catch(envelope, payload) {
			e.countArrival(envelope.Context)
			e.mu.Unlock()
			return status, nil
		}
	}
	r := e.newRequest(call, peer)
	r.Envelope, r.elemBytes, r.Buffer.Bytes = envelope, elemBytes, payload
	e.seekMessage(r)
	return e.collect(r)
}

// IrecvBytes starts a Recv. It spells out lock, which the compiler does not inline.
func (e *Engine) IrecvBytes(call string, peer int, envelope transport.Envelope, payload []byte, elemBytes int) Handle {
	if !e.mu.TryLock() {
		e.contend()
	}
	r := e.newRequest(call, peer)
	r.Envelope, r.elemBytes, r.Buffer.Bytes, r.plain = envelope, elemBytes, payload, true
	if !e.unexpected.isEmpty() || e.troubled {
		e.seekMessage(r)
		return e.started(r)
	}
	e.posted.add(r)
	h := r.handle()
	e.mu.Unlock()
	return h
}

// IrecvNew starts a receive that sets *payload to the whole message, in new memory if it has too little.
func (e *Engine) IrecvNew(call string, pattern *Pattern, payload *[]byte) Handle {
	e.lock()
	r := e.newRequest(call, pattern.Peer)
	r.allocated, *payload = payload, (*payload)[:0]
	e.startReceive(r, pattern, transport.Buffer{})
	return e.started(r)
}

// Irecv starts a receive.
func (e *Engine) Irecv(call string, pattern *Pattern, buffer transport.Buffer) Handle {
	e.lock()
	r := e.newRequest(call, pattern.Peer)
	e.startReceive(r, pattern, buffer)
	return e.started(r)
}

func (e *Engine) startReceive(r *request, pattern *Pattern, buffer transport.Buffer) {
	r.Envelope, r.elemBytes, r.Buffer = pattern.Envelope, pattern.ElemBytes, buffer
	e.seekMessage(r)
}

// seekMessage gives a receive the oldest message that it matches, or else posts it.
func (e *Engine) seekMessage(r *request) {
	if e.failure == nil {
		if id, ok := e.unexpected.find(keyOf(&r.Envelope)); ok {
			envelope, m := e.unexpected.take(id)
			e.receiveKept(r, &envelope, &m)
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
	case e.leaving && r.isProgramsReceive():
		return errClosing
	case r.peer != Any:
		return e.peers[r.peer].lost
	}
	return nil
}

// isProgramsReceive tells it from detached ones and those of collectives and of the runtime, which outlast the start of Close.
func (r *request) isProgramsReceive() bool {
	return r.Envelope.Context >= FirstContext && r.parent == nil && !r.detached
}

func (e *Engine) receiveKept(r *request, envelope *transport.Envelope, m *message) {
	from := int(m.peer)
	e.match(r, from, envelope, m.size)
	p, err := e.reach(from)
	if m.payload != onlyOffered {
		e.payloads.moveTo(&r.Transfer, m.payload, m.size)
		if err == nil {
			p.link.Release(m.size)
		}
		e.complete(r)
		return
	}
	e.countOffer(envelope.Context, -1)
	if err != nil {
		e.completeWith(r, err)
		return
	}
	e.beginReceiving(r)
	p.link.Accept(m.ticket, &r.Transfer)
}

// Deliver implements transport.Sink.
func (e *Engine) Deliver(from int, envelope transport.Envelope, payload []byte) (kept bool) {
	e.countArrival(envelope.Context)
	r := e.posted.takeFirst(key{envelope.Context, envelope.Source, envelope.Tag})
	if r == nil || !r.fitsExactly(envelope.Signature, len(payload)) {
		return e.deliverAny(r, from, envelope, payload)
	}
	r.peer, r.Size = from, len(payload)
	r.status = Status{int(envelope.Source), int(envelope.Tag), len(payload) / r.elemBytes}
	transport.CopyShort(r.Buffer.Bytes, payload)
	if r.plain && !r.awaited && !r.detached && r.done == nil {
		r.state = finished
	} else {
		e.complete(r)
	}
	return false
}

// fitsExactly reports whether a message need only be copied. A receive's buffer holds whole elements.
func (r *request) fitsExactly(signature uint32, size int) bool {
	return size == len(r.Buffer.Bytes) && size <= transport.MaxStep && r.Buffer.Layout == nil && signature == r.Envelope.Signature && r.elemBytes > 0
}

// deliverAny is given the message's receive, if that has been found.
func (e *Engine) deliverAny(r *request, from int, envelope transport.Envelope, payload []byte) (kept bool) {
	if r == nil {
		r = e.posted.take(keyOf(&envelope), e.requests)
	}
	if r == nil && isOwn(envelope.Context) {
		e.deliverOwn(from, envelope, payload)
		return false
	}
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
	e.countArrival(envelope.Context)
	r := e.posted.take(keyOf(&envelope), e.requests)
	if r == nil && isOwn(envelope.Context) {
		return e.acceptOwn(from, envelope, size)
	}
	if r == nil {
		e.countOffer(envelope.Context, +1)
		e.keep(&envelope, &message{peer: int32(from), size: size, payload: onlyOffered, ticket: ticket})
		return nil
	}
	e.match(r, from, &envelope, size)
	e.beginReceiving(r)
	return &r.Transfer
}

func (e *Engine) keep(envelope *transport.Envelope, m *message) {
	id := e.unexpected.add(envelope, m)
	if isCollective(envelope.Context) {
		e.checkStray(int(m.peer), envelope)
	} else if len(e.probes) > 0 {
		e.answerProbes(id)
	}
}

func (e *Engine) beginReceiving(r *request) {
	r.state = receiving
	e.activities++
}

// match binds a receive to a message, and settles how much of it is taken.
func (e *Engine) match(r *request, from int, envelope *transport.Envelope, size int) {
	r.peer, r.Size = from, size
	if size != r.Buffer.Size() || envelope.Signature != r.Envelope.Signature {
		e.matchUnequal(r, envelope, size)
	}
	r.describe(envelope, r.Size)
}

func (e *Engine) matchUnequal(r *request, envelope *transport.Envelope, size int) {
	room := r.Buffer.Size()
	switch {
	case r.parent != nil && r.parent.run.TakesShorter && size < room && envelope.Signature == r.Envelope.Signature:
	case r.parent != nil:
		r.Size, r.err = 0, e.disagreement(&r.parent.run.Call, r.peer, envelope.Signature)
	case streamOf(envelope) != r.Envelope.Signature:
		e.matchAnnouncement(r, envelope, size)
	case r.allocated != nil:
		if cap(*r.allocated) < size {
			*r.allocated = make([]byte, size)
		}
		*r.allocated = (*r.allocated)[:size]
		r.Buffer.Bytes = *r.allocated
	case size > room:
		r.Size, r.err = room, Truncated(statusOf(envelope), size, room)
	}
}

func statusOf(envelope *transport.Envelope) Status {
	return Status{Source: int(envelope.Source), Tag: int(envelope.Tag)}
}

// describe sets the status for size bytes of a message.
func (r *request) describe(envelope *transport.Envelope, size int) {
	r.status = statusOf(envelope)
	if size == 0 {
		return
	}
	if r.elemBytes > 0 {
		r.status.Count = size / r.elemBytes
	}
	if r.status.Count*r.elemBytes != size && r.err == nil {
		r.err = Ragged(r.status, size, r.elemBytes)
	}
}
