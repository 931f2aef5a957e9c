package stripe

import (
	"encoding/binary"

	"github.com/manyrail/manyrail/internal/transport"
)

const (
	headerBytes = 48
	// maxPayload keeps each system call, and each copy, short.
	maxPayload = transport.MaxStep
	// wantsAckBit shares a word with the length.
	wantsAckBit = 1 << 31
)

// header starts every packet. Its three acknowledgements are cumulative, so
// any later packet makes up for a lost one.
type header struct {
	length int
	// wantsAck asks for an acknowledgement even if there is nothing to send.
	wantsAck bool
	// message is the receiver's name for a large message, or 0 for the ordered stream.
	message  uint64
	position uint64

	// streamAck is how much of the ordered stream has arrived without a gap.
	streamAck uint64
	// laneAck counts the payload of the whole packets that this connection has brought.
	laneAck uint32
	credit  uint32
	doubts  doubts
}

func (h *header) encode(b *[headerBytes]byte) {
	le := binary.LittleEndian
	first := uint32(h.length)
	if h.wantsAck {
		first |= wantsAckBit
	}
	le.PutUint32(b[0:], first)
	le.PutUint32(b[4:], h.doubts.version)
	le.PutUint64(b[8:], h.message)
	le.PutUint64(b[16:], h.position)
	le.PutUint64(b[24:], h.streamAck)
	le.PutUint32(b[32:], h.laneAck)
	le.PutUint32(b[36:], h.credit)
	le.PutUint64(b[40:], h.doubts.lanes)
}

func (h *header) decode(b *[headerBytes]byte) {
	le := binary.LittleEndian
	*h = header{
		length:    int(le.Uint32(b[0:]) &^ wantsAckBit),
		wantsAck:  le.Uint32(b[0:])&wantsAckBit != 0,
		message:   le.Uint64(b[8:]),
		position:  le.Uint64(b[16:]),
		streamAck: le.Uint64(b[24:]),
		laneAck:   le.Uint32(b[32:]),
		credit:    le.Uint32(b[36:]),
		doubts:    doubts{lanes: le.Uint64(b[40:]), version: le.Uint32(b[4:])},
	}
}
