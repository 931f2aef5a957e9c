package stripe

import "time"

// askEvery is how much of the ordered stream may go by in short packets before
// an acknowledgement is asked for, which lets the store be reused.
const askEvery = 32 << 10

// Output returns the bytes that a lane should write next, in two parts, or two
// empty ones. They are valid until the next call of any method. A packet with
// only an acknowledgement that could wait for a reply is made if idle is set.
func (s *Session) Output(index int, idle bool, now time.Duration) (head, body []byte) {
	l := &s.lanes[index]
	if !l.up || !l.writing && !s.beginPacket(l, idle, now) {
		return nil, nil
	}
	if l.written < headerBytes {
		return l.outHeader[l.written:], s.body(l)
	}
	return s.body(l)[l.written-headerBytes:], nil
}

// body is the payload of the packet that a lane is writing.
func (s *Session) body(l *lane) []byte {
	e := l.outPayload
	switch {
	case e.bytes() == 0:
		return nil
	case l.detached:
		return l.outStage.bytes
	case e.send == 0:
		return s.outStream.slice(e.from, e.to)
	}
	if buffer := &s.sends.Get(e.send).transfer.Buffer; buffer.Layout == nil {
		return buffer.Bytes[e.from:e.to]
	}
	return l.outStage.bytes
}

// Wrote says how much of the last Output the lane has taken. It returns 1 if that ends a packet with a payload, or else 0.
func (s *Session) Wrote(index, n int) (pieces int) {
	l := &s.lanes[index]
	if l.written += n; l.written == headerBytes+l.outPayload.bytes() {
		pieces = min(l.outPayload.bytes(), 1)
		s.endPacket(l)
	}
	return pieces
}

// OwesAck reports whether Output would have more to say if idle were set.
func (s *Session) OwesAck() bool {
	for i := range s.lanes {
		if l := &s.lanes[i]; l.ack != notDue && !l.writing {
			return true
		}
	}
	return s.owesNews()
}

// Rate is the measured speed of a lane, in bytes a second.
func (s *Session) Rate(index int) float64 { return s.lanes[index].meter.rate() }

// owesNews reports whether the sender may be running out of credit or window.
// It need not have asked: a late packet can close a gap that held up all the rest.
func (s *Session) owesNews() bool {
	return s.creditFreed-s.creditTold >= s.window/4 || s.inStream.have.prefix()-s.streamTold >= askEvery
}

func (s *Session) beginPacket(l *lane, idle bool, now time.Duration) bool {
	h := header{streamAck: s.inStream.have.prefix(), laneAck: l.received, credit: s.creditFreed, doubts: s.doubts}
	var e extent
	if l.pulls {
		if s.anyAside {
			s.rescue()
		}
		if e = s.pullStream(l, now); e.bytes() == 0 {
			e, h.message = s.pullChunk(l, now)
		}
	}
	if e.bytes() > 0 {
		l.track(e)
		l.unasked += e.bytes()
		bulk := e.bytes() >= bulkBytes
		if bulk {
			l.meter.loaded(int(l.pulled-l.acked), now)
		}
		if h.wantsAck = s.mustAsk(l, e, now); h.wantsAck {
			l.ask(!bulk, now)
		}
	} else if l.ack != dueNow && !(idle && (l.ack == dueSoon || l.pulls && s.owesNews())) {
		return false
	}
	h.length, h.position = e.bytes(), e.from
	h.encode(&l.outHeader)
	l.writing, l.outPayload, l.written, l.ack = true, e, 0, notDue
	if l.pulls {
		s.creditTold, s.streamTold = s.creditFreed, h.streamAck
	}
	return true
}

func (s *Session) pullStream(l *lane, now time.Duration) extent {
	waiting := s.outStream.waiting()
	length := int(waiting.to - waiting.from)
	if length == 0 {
		return extent{}
	}
	take := s.share(l, length, length, now)
	if take == 0 {
		return extent{}
	}
	e := extent{from: waiting.from, to: waiting.from + uint64(take)}
	s.outStream.take(e.to)
	return e
}

func (s *Session) pullChunk(l *lane, now time.Duration) (e extent, message uint64) {
	for s.waitingBytes > 0 {
		queue := &s.lost
		if queue.Len() == 0 {
			queue = &s.granted
		}
		first := queue.At(0)
		record := s.sends.Get(first.send)
		if record == nil || record.received {
			// A broken lane had delivered it after all.
			s.waitingBytes -= queue.Pop().bytes()
			continue
		}
		take := s.share(l, first.bytes(), s.waitingBytes, now)
		if take == 0 {
			break
		}
		e = extent{first.send, first.from, first.from + uint64(take)}
		s.waitingBytes -= take
		if first.from = e.to; first.bytes() == 0 {
			queue.Pop()
		}
		record.readers++
		if buffer := &record.transfer.Buffer; buffer.Layout != nil {
			buffer.Read(l.outStage.resize(take), int(e.from))
		}
		return e, record.receive
	}
	return extent{}, 0
}

func (s *Session) endPacket(l *lane) {
	if !l.detached {
		s.letGo(l)
	}
	l.writing, l.detached = false, false
	l.outStage.release()
}

// letGo ends a lane's reading from the buffer of its packet.
func (s *Session) letGo(l *lane) {
	if handle := l.outPayload.send; handle != 0 {
		record := s.sends.Get(handle)
		record.readers--
		s.finishSendIfIdle(handle, record)
	}
}

// trimStore frees the part of the store that is acknowledged and not being written.
func (s *Session) trimStore() {
	floor := s.outStream.acked
	for i := range s.lanes {
		if l := &s.lanes[i]; l.writing && !l.detached && l.outPayload.send == 0 && l.outPayload.bytes() > 0 {
			floor = min(floor, l.outPayload.from)
		}
	}
	s.outStream.forget(floor)
}
