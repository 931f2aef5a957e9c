package stripe

import (
	"bytes"
	"math/rand/v2"

	"github.com/manyrail/manyrail/internal/transport"
)

// noise is what messages are cut from. It has no zeros, which mark a buffer
// that is not yet filled, or has been returned.
var noise = func() []byte {
	b := make([]byte, 4<<20)
	rand.NewChaCha8([32]byte{}).Read(b)
	for i := range b {
		b[i] = max(b[i], 1)
	}
	return b
}()

func isZero(b []byte) bool { return bytes.Count(b, []byte{0}) == len(b) }

// arena lets one schedule use the memory of the last.
type arena struct {
	bytes []byte
	used  int
}

// take returns zeros with no spare capacity, so that reaching beyond them panics.
func (a *arena) take(n int) []byte {
	if a.used+n > len(a.bytes) {
		a.bytes, a.used = make([]byte, 2*len(a.bytes)+n), 0
	}
	b := a.bytes[a.used : a.used+n : a.used+n]
	a.used += n
	clear(b)
	return b
}

// strictLayout holds a session to what transport.Layout promises.
type strictLayout struct {
	judge
	bytes    []byte
	returned bool
	// unpacked has an entry for each grain.
	unpacked []bool
}

func (l *strictLayout) Size() int { return len(l.bytes) }

func (l *strictLayout) Pack(piece []byte, offset int) { copy(piece, l.part(offset, len(piece))) }

func (l *strictLayout) Unpack(piece []byte, offset int) {
	copy(l.part(offset, len(piece)), piece)
	if l.unpacked == nil {
		l.unpacked = make([]bool, len(l.bytes)/transport.Grain+1)
	}
	for at := offset; at < offset+len(piece); at += transport.Grain {
		if l.unpacked[at/transport.Grain] {
			l.Fatalf("byte %d was unpacked twice", at)
		}
		l.unpacked[at/transport.Grain] = true
	}
}

func (l *strictLayout) part(offset, length int) []byte {
	if l.returned {
		l.Fatalf("a layout was used after it was returned")
	}
	if offset%transport.Grain != 0 {
		l.Fatalf("a piece starts at %d, within a grain", offset)
	}
	return l.bytes[offset : offset+length]
}
