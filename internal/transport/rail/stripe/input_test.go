package stripe

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/transport"
)

func packet(h header, payload ...byte) []byte {
	var b [headerBytes]byte
	h.encode(&b)
	return append(b[:], payload...)
}

// streamPacket carries the first frames of the ordered stream.
func streamPacket(frames ...[]byte) []byte {
	payload := slices.Concat(frames...)
	return packet(header{length: len(payload)}, payload...)
}

func frameHeader(kind frameKind, bodyBytes uint32) []byte {
	b := make([]byte, frameHeaderBytes)
	binary.LittleEndian.PutUint32(b[0:], uint32(kind))
	binary.LittleEndian.PutUint32(b[4:], bodyBytes)
	return b
}

func controlFrame(kind frameKind, c control) []byte {
	var s Session
	s.appendControl(kind, &transport.Envelope{}, c)
	return s.outStream.bytes
}

var (
	validGrant   = controlFrame(grantFrame, control{size: subjectBytes, send: firstHandle, receive: 7})
	validReceipt = controlFrame(receiptFrame, control{send: firstHandle})
)

// malformed is what a new subject must refuse.
var malformed = []struct {
	name  string
	bytes []byte
	want  string
}{
	{"an overlong packet", packet(header{length: maxPayload + 1}), "a packet of 1048577 bytes"},
	{"a position that overflows", packet(header{length: 2, position: math.MaxUint64}), "a packet of 2 bytes"},
	{"a packet beyond the window", packet(header{length: 1, position: largestStreamWindow}), "beyond the window"},
	{"a packet far beyond the window", packet(header{length: 1, position: 1 << 40}), "beyond the window"},
	{"a chunk beyond its message", packet(header{length: subjectBytes + 1, message: firstHandle}), "a chunk from 0 to 201"},
	{"a chunk that starts within a grain", packet(header{length: 63, position: 1, message: firstHandle}), "a chunk from 1 to 64"},
	{"a chunk that ends within a grain", packet(header{length: 63, message: firstHandle}), "a chunk from 0 to 63"},
	{"an acknowledgement of unsent stream", packet(header{streamAck: 1 << 20}), "sent"},
	{"an acknowledgement of unsent packets", packet(header{laneAck: 1 << 20}), "in flight"},
	{"an unknown frame", streamPacket(frameHeader(receiptFrame+1, controlBytes)), "a frame of kind 4"},
	{"an overlong whole message", streamPacket(frameHeader(wholeFrame, cost.FarLoneBytes+1)), "262145 bytes"},
	{"a short control frame", streamPacket(frameHeader(offerFrame, controlBytes-1)), "23 bytes"},
	{"an offer of a negative size", streamPacket(controlFrame(offerFrame, control{size: 1 << 63})), "a message of"},
	{"a grant for nothing on offer", streamPacket(controlFrame(grantFrame, control{size: 1, send: 5, receive: 7})), "not on offer"},
	{"a grant of too much", streamPacket(controlFrame(grantFrame, control{size: subjectBytes + 1, send: firstHandle, receive: 7})), "a grant of 201"},
	{"a grant of no bytes", streamPacket(controlFrame(grantFrame, control{send: firstHandle, receive: 7})), "a grant of 0"},
	{"a grant with no receive", streamPacket(controlFrame(grantFrame, control{size: 1, send: firstHandle})), "a grant of 1"},
	{"a second grant", streamPacket(validGrant, validGrant), "a grant of 200"},
	{"a second receipt", streamPacket(validReceipt, validReceipt), "not on offer"},
}

func TestMalformedInputIsAnError(t *testing.T) {
	for _, test := range malformed {
		t.Run(test.name, func(t *testing.T) {
			s := newSubject(t)
			s.flush(0, ample)
			if err := s.Input(0, test.bytes, 0); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want an error with %q", err, test.want)
			}
		})
	}
}

func TestAChunkForALaterReceiveIsDiscarded(t *testing.T) {
	s := newSubject(t)
	if err := s.Input(0, packet(header{length: 2 * subjectBytes, message: firstHandle + 2}), 0); err != nil {
		t.Fatal(err)
	}
	receive := s.newTransfer(subjectBytes, false)
	s.Accept(transport.Ticket{Handle: 9}, receive)
	if err := s.Input(0, noise[:2*subjectBytes], 0); err != nil {
		t.Fatal(err)
	}
	if s.layouts[receive] == nil || !isZero(receive.Buffer.Bytes) {
		t.Error("the chunk reached the receive")
	}
}
