package stripe

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

// A frame is its kind, the length of its body, an envelope, and the body.
type frameKind uint32

const (
	// wholeFrame is a message with its payload.
	wholeFrame frameKind = iota
	// offerFrame is a message's envelope: size, send.
	offerFrame
	// grantFrame asks for an offered payload: size, send, receive.
	grantFrame
	// receiptFrame frees the sender's buffer: send.
	receiptFrame
)

const (
	frameHeaderBytes = 24
	controlBytes     = 24
)

// control is the body of any frame but a whole one.
type control struct{ size, send, receive uint64 }

// appendFrame adds a frame to the ordered stream, and returns its body to be filled.
func (s *Session) appendFrame(kind frameKind, envelope *transport.Envelope, bodyBytes int) []byte {
	b, le := s.outStream.extend(frameHeaderBytes+bodyBytes), binary.LittleEndian
	le.PutUint32(b[0:], uint32(kind))
	le.PutUint32(b[4:], uint32(bodyBytes))
	le.PutUint32(b[8:], envelope.Context)
	le.PutUint32(b[12:], uint32(envelope.Source))
	le.PutUint32(b[16:], uint32(envelope.Tag))
	le.PutUint32(b[20:], envelope.Signature)
	return b[frameHeaderBytes:]
}

func (s *Session) appendWhole(envelope *transport.Envelope, payloadBytes int) []byte {
	s.creditSpent += uint32(transport.CreditCost(payloadBytes))
	return s.appendFrame(wholeFrame, envelope, payloadBytes)
}

func (s *Session) appendControl(kind frameKind, envelope *transport.Envelope, c control) {
	b, le := s.appendFrame(kind, envelope, controlBytes), binary.LittleEndian
	le.PutUint64(b[0:], c.size)
	le.PutUint64(b[8:], c.send)
	le.PutUint64(b[16:], c.receive)
}

// readFrames acts on the whole frames at the start of the stream's next bytes, and returns their length.
func (s *Session) readFrames(next []byte) (used int, err error) {
	for le := binary.LittleEndian; ; {
		b := next[used:]
		if len(b) < frameHeaderBytes {
			return used, nil
		}
		kind, bodyBytes := frameKind(le.Uint32(b[0:])), int(le.Uint32(b[4:]))
		if kind > receiptFrame || bodyBytes > cost.FarLoneBytes || kind != wholeFrame && bodyBytes != controlBytes {
			return used, fmt.Errorf("a frame of kind %d and %d bytes", kind, bodyBytes)
		}
		if len(b) < frameHeaderBytes+bodyBytes {
			return used, nil
		}
		envelope := transport.Envelope{
			Context: le.Uint32(b[8:]), Source: int32(le.Uint32(b[12:])), Tag: int32(le.Uint32(b[16:])), Signature: le.Uint32(b[20:]),
		}
		body := b[frameHeaderBytes:][:bodyBytes]
		if kind == wholeFrame {
			if !s.sink.Deliver(s.peer, envelope, body) {
				s.Release(bodyBytes)
			}
		} else if err := s.readControl(kind, envelope, control{le.Uint64(body[0:]), le.Uint64(body[8:]), le.Uint64(body[16:])}); err != nil {
			return used, err
		}
		used += frameHeaderBytes + bodyBytes
	}
}

func (s *Session) readControl(kind frameKind, envelope transport.Envelope, c control) error {
	if c.size > math.MaxInt {
		return fmt.Errorf("a message of %d bytes", c.size)
	}
	if kind == offerFrame {
		ticket := transport.Ticket{Handle: c.send}
		if t := s.sink.Offer(s.peer, envelope, int(c.size), ticket); t != nil {
			s.Accept(ticket, t)
		}
		return nil
	}
	handle := slab.Handle(c.send)
	record := s.sends.Get(handle)
	switch {
	case record == nil || record.received:
		return fmt.Errorf("an answer to message %#x, which is not on offer", c.send)
	case kind == receiptFrame:
		record.received = true
		s.finishSendIfIdle(handle, record)
	case record.granted || c.receive == 0 || c.size == 0 || int(c.size) > record.transfer.Size:
		return fmt.Errorf("a grant of %d bytes for a message of %d", c.size, record.transfer.Size)
	default:
		record.granted, record.receive = true, c.receive
		s.sending++
		s.granted.Push(extent{handle, 0, c.size})
		s.waitingBytes += int(c.size)
	}
	return nil
}
