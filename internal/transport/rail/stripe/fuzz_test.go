package stripe

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/transport"
)

// A fuzz script is a series of steps: a byte of these flags, a length, and
// that many bytes from the peer.
const (
	onSecondLane = 1 << iota
	byTarget
	afterReconnecting
	// The subject writes all that it has before it reads, or stops within a packet.
	afterWriting
	afterWritingSome
	afterSuspecting
)

func scriptSteps(flags byte, bytes []byte, stepBytes int) (script []byte) {
	for piece := range slices.Chunk(bytes, stepBytes) {
		script = append(append(script, flags, byte(len(piece))), piece...)
	}
	return script
}

// validScript records a real session's side of an exchange with a subject.
func validScript(f *testing.F, flags byte, stepBytes int) (script []byte) {
	s := newPlayer(newSubject(f))
	peer, lane := newIdleSubject(f), int(flags&onSecondLane)
	peer.Up(lane)
	for i := range 4 {
		send := peer.newTransfer(subjectBytes, false)
		send.Envelope.Tag, send.Synchronous = int32(i), true
		if i < 2 {
			// The subject has accepted these already.
			_, record := peer.sends.Add()
			record.transfer = send
		} else {
			peer.Send(send)
		}
	}
	peer.Post(transport.Envelope{Tag: 4}, noise[:30])
	for bytes := peer.flush(lane, ample); len(bytes) > 0; bytes = peer.flush(lane, ample) {
		steps := scriptSteps(flags|afterWriting, bytes, stepBytes)
		script = append(script, steps...)
		answer, err := s.play(append(steps, flags|afterWriting, 0))
		if err == nil {
			err = peer.Input(lane, answer[lane], 0)
		}
		if err != nil {
			f.Fatal(err)
		}
	}
	if len(s.layouts)+len(peer.layouts) > 0 {
		f.Fatalf("valid traffic leaves %d and %d transfers pending", len(s.layouts), len(peer.layouts))
	}
	return script
}

func FuzzInput(f *testing.F) {
	for _, flags := range []byte{0, byTarget, onSecondLane, onSecondLane | byTarget} {
		f.Add(validScript(f, flags, 255))
		f.Add(validScript(f, flags, headerBytes))
	}
	for _, test := range malformed {
		f.Add(scriptSteps(afterWriting, test.bytes, 255))
	}
	// Two lanes bring the same chunk, and one finishes the message while the other is within it.
	for message := range uint64(2) {
		chunk := packet(header{length: subjectBytes, message: firstHandle + message}, noise[:subjectBytes]...)
		f.Add(slices.Concat(scriptSteps(0, chunk[:99], 255), scriptSteps(onSecondLane, chunk, 255), scriptSteps(byTarget, chunk[99:], 255)))
	}
	// A chunk names a receive that an offer on the other lane then brings about.
	f.Add(slices.Concat(
		scriptSteps(0, packet(header{length: 100, message: firstHandle + 2}), 255),
		scriptSteps(onSecondLane, streamPacket(controlFrame(offerFrame, control{size: 8, send: 9})), 255),
		scriptSteps(0, noise[:100], 255),
	))

	f.Fuzz(func(t *testing.T, script []byte) {
		clear(keptStages.spares[:]) // those of earlier tests are longer
		s := newSubject(t)
		// An error is a fair answer. play fails the test if one is missing.
		_, _ = newPlayer(s).play(script)
		for _, buffer := range s.returned {
			if !isZero(buffer) {
				t.Fatal("a buffer was written after it was returned")
			}
		}
		// The stream's buffer is twice the need, and doubles when it grows.
		if size := cap(s.inStream.bytes); size > 4*(largestStreamWindow+frameHeaderBytes+cost.FarLoneBytes) {
			t.Fatalf("the stream's buffer has %d bytes", size)
		}
		for i := range s.lanes {
			if size := cap(s.lanes[i].inStage.bytes); size > 4*subjectBytes {
				t.Fatalf("%d bytes are staged for a message of %d", size, subjectBytes)
			}
		}
		if spent := s.creditSpent - s.creditReturned; spent > subjectWindow {
			t.Fatalf("%d bytes of credit are spent, of %d", spent, subjectWindow)
		}
	})
}

// player runs a script against a subject. It follows each lane's packets on
// its own, to know of headers that must be refused.
type player struct {
	*subject
	framing [subjectLanes]framing
	fed     uint64
}

type framing struct {
	header      []byte
	payloadLeft uint64
}

func newPlayer(s *subject) *player { return &player{subject: s} }

// play returns what each lane wrote, and the first error.
func (p *player) play(script []byte) (written [subjectLanes][]byte, err error) {
	for len(script) >= 2 {
		flags, piece := script[0], script[2:min(2+int(script[1]), len(script))]
		script = script[2+len(piece):]
		lane := int(flags & onSecondLane)
		if flags&afterReconnecting != 0 {
			p.Up(lane)
			p.framing[lane] = framing{}
		}
		if flags&afterSuspecting != 0 {
			p.Suspect(lane)
		}
		if flags&afterWriting != 0 {
			written[lane] = append(written[lane], p.flush(lane, ample)...)
		} else if flags&afterWritingSome != 0 {
			written[lane] = append(written[lane], p.flush(lane, headerBytes+9)...)
		}
		mustRefuse := p.hasImpossibleHeader(&p.framing[lane], piece)
		if err := feed(p.Session, lane, piece, flags&byTarget != 0, 0); err != nil {
			return written, err
		}
		if mustRefuse {
			p.Fatalf("an impossible header was accepted in %x", piece)
		}
	}
	return written, nil
}

func (p *player) hasImpossibleHeader(f *framing, piece []byte) bool {
	le := binary.LittleEndian
	for _, b := range piece {
		if p.fed++; f.payloadLeft > 0 {
			f.payloadLeft--
			continue
		}
		if f.header = append(f.header, b); len(f.header) < headerBytes {
			continue
		}
		length, message := uint64(le.Uint32(f.header)&^wantsAckBit), le.Uint64(f.header[8:])
		position, streamAck := le.Uint64(f.header[16:]), le.Uint64(f.header[24:])
		beyondWindow := message == 0 && length > 0 && position > p.fed+largestStreamWindow
		if length > maxPayload || beyondWindow || streamAck > p.outStream.end() {
			return true
		}
		*f = framing{header: f.header[:0], payloadLeft: length}
	}
	return false
}
