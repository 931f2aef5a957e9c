package stripe

import (
	"fmt"
	"time"

	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

// noMessage is a handle that never finds a record: its generation is 0.
const noMessage = 1

// Target returns where the next bytes of a lane belong, so that they can be
// read straight there and reported with Filled. It is valid until the next
// call of any method. If it is empty, they must go to Input.
func (s *Session) Target(index int) []byte {
	l := &s.lanes[index]
	if l.headerFilled < headerBytes {
		return nil
	}
	from, to := l.unfilled()
	if l.packet.message == 0 {
		if from < s.inStream.read {
			return nil
		}
		return s.inStream.room(from, to)
	}
	// It is looked up anew each time: another lane may have finished the
	// message meanwhile, and its buffer may be the user's again.
	switch r := s.receives.Get(slab.Handle(l.packet.message)); {
	case r == nil:
		return nil
	case r.transfer.Buffer.Layout != nil:
		return l.inStage.bytes[l.filled:]
	default:
		return r.transfer.Buffer.Bytes[from:to]
	}
}

func (l *lane) unfilled() (from, to uint64) {
	return l.packet.position + uint64(l.filled), l.packet.position + uint64(l.packet.length)
}

// Filled says that the first n bytes of the last Target have arrived. After an
// error, which means that the peer broke the protocol, the session is useless.
func (s *Session) Filled(index, n int) error {
	l := &s.lanes[index]
	from, _ := l.unfilled()
	s.pass(l, n)
	if l.packet.message == 0 {
		s.inStream.have.add(from, from+uint64(n))
		used, err := s.readFrames(s.inStream.ordered())
		s.inStream.consume(used)
		return err
	}
	handle := slab.Handle(l.packet.message)
	r := s.receives.Get(handle)
	s.expectedBytes -= n
	if r.transfer.Buffer.Layout == nil {
		r.have.add(from, from+uint64(n))
	} else if l.filled == l.packet.length {
		r.unpack(l.inStage.bytes, l.packet.position)
		l.inStage.release()
	}
	if r.have.prefix() == uint64(r.transfer.Size) {
		s.receives.Remove(handle)
		s.finishReceive(r.send, r.transfer)
	}
	return nil
}

// unpack passes the bytes of a chunk that are new to the buffer's layout.
func (r *receive) unpack(chunk []byte, position uint64) {
	end := position + uint64(len(chunk))
	for gap := r.have.firstGap(position, end); gap.from < gap.to; gap = r.have.firstGap(gap.to, end) {
		r.transfer.Buffer.Write(chunk[gap.from-position:gap.to-position], int(gap.from))
	}
	r.have.add(position, end)
}

// Input takes the next bytes of a lane. Its errors are those of Filled.
func (s *Session) Input(index int, bytes []byte, now time.Duration) error {
	for l := &s.lanes[index]; len(bytes) > 0; {
		var n int
		var err error
		if l.headerFilled < headerBytes {
			n = copy(l.inHeader[l.headerFilled:], bytes)
			if l.headerFilled += n; l.headerFilled == headerBytes {
				err = s.readHeader(l, now)
			}
		} else {
			n, err = s.takePayload(index, bytes)
		}
		if err != nil {
			return err
		}
		bytes = bytes[n:]
	}
	return nil
}

// takePayload takes some of the bytes, as part of the packet that a lane is reading.
func (s *Session) takePayload(index int, bytes []byte) (n int, err error) {
	l := &s.lanes[index]
	// Frames that come whole and in turn need no copy.
	if from, to := l.unfilled(); l.packet.message == 0 && s.inStream.isEmptyAt(from) {
		if n, err = s.readFrames(bytes[:min(len(bytes), int(to-from))]); n > 0 {
			s.pass(l, n)
			s.inStream.have.add(from, from+uint64(n))
			s.inStream.consume(n)
		}
		if n > 0 || err != nil {
			return n, err
		}
	}
	if n = copy(s.Target(index), bytes); n > 0 {
		return n, s.Filled(index, n)
	}
	n = min(len(bytes), s.duplicateBytes(l))
	s.pass(l, n)
	return n, nil
}

// duplicateBytes is how much of a packet that has no Target is of no more use.
func (s *Session) duplicateBytes(l *lane) int {
	from, to := l.unfilled()
	if l.packet.message == 0 {
		to = min(to, s.inStream.read)
	}
	return int(to - from)
}

// pass moves on in a packet's payload.
func (s *Session) pass(l *lane, n int) {
	if l.filled += n; l.filled < l.packet.length {
		return
	}
	l.headerFilled = 0
	l.received += uint32(l.packet.length)
	switch {
	case !l.packet.wantsAck:
	case l.packet.message == 0:
		l.ack = max(l.ack, dueSoon)
	default:
		l.ack = dueNow
	}
}

func (s *Session) readHeader(l *lane, now time.Duration) error {
	h := &l.packet
	h.decode(&l.inHeader)
	l.filled = 0
	if err := s.readAcks(l, now); err != nil {
		return err
	}
	s.hearDoubts(h.doubts)
	end := h.position + uint64(h.length)
	switch {
	case h.length == 0:
		l.headerFilled = 0
	case h.length > maxPayload || end < h.position:
		return fmt.Errorf("a packet of %d bytes at %d", h.length, h.position)
	case h.message == 0:
		if end > s.inStream.have.prefix()+s.outStream.window {
			return fmt.Errorf("a packet that ends at %d, beyond the window", end)
		}
	default:
		return s.expectChunk(l, end)
	}
	return nil
}

func (s *Session) expectChunk(l *lane, end uint64) error {
	h := &l.packet
	r := s.receives.Get(slab.Handle(h.message))
	if r == nil {
		// The chunk goes unchecked, so it must not meet a receive that gets this handle later.
		h.message = noMessage
		return nil
	}
	size := uint64(r.transfer.Size)
	if end > size || h.position%transport.Grain != 0 || end < size && end%transport.Grain != 0 {
		return fmt.Errorf("a chunk from %d to %d of a message of %d bytes", h.position, end, size)
	}
	if r.transfer.Buffer.Layout != nil {
		l.inStage.resize(h.length)
	}
	return nil
}

func (s *Session) readAcks(l *lane, now time.Duration) error {
	h := &l.packet
	if h.streamAck > s.outStream.pulled {
		return fmt.Errorf("an acknowledgement of %d bytes, with %d sent", h.streamAck, s.outStream.pulled)
	}
	s.outStream.acked = max(s.outStream.acked, h.streamAck)
	s.trimStore()
	// A count that another lane has overtaken looks like far more than was spent.
	if h.credit-s.creditReturned <= s.creditSpent-s.creditReturned {
		s.creditReturned = h.credit
	}
	bytes := int(h.laneAck - l.acked)
	s.carried, l.pace.carried = s.carried+bytes, l.pace.carried+bytes
	err := l.acknowledge(h.laneAck, now, s.ackDelay())
	if s.anyAside {
		s.recall(now)
	}
	return err
}
