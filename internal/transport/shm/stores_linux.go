package shm

// Between cores that share no cache, a store waits long for its line to leave the reader's. Stores that
// bypass the caches are then four times as fast, and elsewhere half as fast. So the writer times both now and then.

import (
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// smallestBypassed is the least that pays for the fence after such stores.
	smallestBypassed = 1 << 10
	// One copy in timeEvery is timed, and one in tryEvery goes the other way for that.
	timeEvery, tryEvery = 16, 128
	// bypassGain is how much faster they must be, since the reader then has to go to memory.
	bypassGain = 1.5
	// mostStoreRise is how far one interrupted copy can raise a pace.
	mostStoreRise = 1.5
)

// stores is what a writer has learnt of its circle.
type stores struct {
	bypassing bool
	copies    uint32
	// The paces are in nanoseconds a byte, and 0 until they are measured.
	cachedPace, bypassPace float32
}

// fill copies a payload to its place in the circle.
func (w *writer) fill(place, payload []byte) {
	if !canBypass || len(payload) < smallestBypassed {
		copy(place, payload)
		return
	}
	if w.copies++; w.copies%timeEvery != 0 {
		store(place, payload, w.bypassing)
		return
	}
	bypass, began := w.bypassing != (w.copies%tryEvery == 0), time.Now()
	store(place, payload, bypass)
	w.fence()
	w.note(bypass, float32(time.Since(began))/float32(len(payload)))
}

// fillFrom is fill for a part of any buffer.
func (w *writer) fillFrom(place []byte, buffer *transport.Buffer, offset int) {
	if buffer.Layout != nil {
		buffer.Read(place, offset)
	} else {
		w.fill(place, buffer.Bytes[offset:][:len(place)])
	}
}

func store(place, payload []byte, bypass bool) {
	if bypass {
		lines := len(payload) &^ 63
		copy(place[lines:], payload[lines:])
		copyPastCaches(&place[0], &payload[0], lines)
	} else {
		copy(place, payload)
	}
}

func (s *stores) note(bypassed bool, pace float32) {
	if bypassed {
		learn(&s.bypassPace, pace, mostStoreRise)
	} else {
		learn(&s.cachedPace, pace, mostStoreRise)
	}
	s.bypassing = s.bypassPace != 0 && s.cachedPace > bypassGain*s.bypassPace
}
