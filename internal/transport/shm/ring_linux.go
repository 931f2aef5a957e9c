package shm

// A ring is cells of one size, and beside them a circle of bytes for payloads
// that do not fit in a cell. Keeping payloads out of the cells' place means
// that old bytes can never be taken for a stamp. Both ends work out where a
// payload lies from the lengths alone.

import (
	"sync/atomic"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport"
)

// end is one rank's end of a channel.
type end struct {
	*segment
	socket       int
	cells, bytes uint64
	credit       uint64
	// circle is how many bytes of the segment's data are in use.
	circle uint64
}

// placeData returns where the next payload starts and stops in the stream of
// bytes. It is never split at the end of the circle.
func (e *end) placeData(length int) (start, stop uint64) {
	size := uint64(length+lineBytes-1) &^ (lineBytes - 1)
	start = e.alignData(length)
	if left := e.circle - start&(e.circle-1); size > left {
		start += left
	}
	return start, start + size
}

// alignData gives a middling payload a page of its own, if the circle has enough. A reader's processor fetches ahead only within a page.
func (e *end) alignData(length int) uint64 {
	if length >= smallestPaged && e.isWide() {
		return (e.bytes + pageBytes - 1) &^ (pageBytes - 1)
	}
	return e.bytes
}

func (e *end) cell() *cell { return e.cellAt(e.cells) }

// cellAt visits every cell in a turn, with no fixed stride. A reader's processor would follow one, and take lines from the writer too soon.
// An odd linear term and an even square one permute the positions modulo a power of two.
func (e *end) cellAt(position uint64) *cell {
	return &e.segment.cells[position*(74*position+37)%cellCount]
}

// nextData passes over the next payload in the circle, and returns it.
func (e *end) nextData(length int) []byte {
	start, stop := e.placeData(length)
	e.bytes = stop
	return e.data[start&(e.circle-1):][:length]
}

// wake rings the other end's doorbell if it sleeps. The caller has just made
// an atomic write, which orders that write before this read: either the
// sleeper sees the write as it arms, or this sees the flag.
func (e *end) wake(asleep *atomic.Uint32) {
	if asleep.Load() != 0 {
		e.ring(asleep)
	}
}

var doorbell = []byte{0}

func (e *end) ring(asleep *atomic.Uint32) {
	if asleep.Swap(0) != 0 && e.socket != noSocket {
		// A full socket has rung already, and a closed one reports itself.
		_ = unix.Sendto(e.socket, doorbell, unix.MSG_NOSIGNAL|unix.MSG_DONTWAIT, nil)
	}
}

// writer fills a ring. Its limits are what it last saw of the reader's progress.
type writer struct {
	end
	cellLimit, byteLimit, creditLimit uint64
	window                            uint64
	// unanswered counts the cells since the peer's last message, and owned is where ownCells has got to.
	unanswered, owned uint64
	fencer
	stores
}

func (w *writer) refresh() {
	w.cellLimit = w.cellsRead.Load() + cellCount
	w.byteLimit = w.bytesRead.Load() + w.circle
	w.creditLimit = w.creditReturned.Load() + w.window
}

// hasRoom reports whether a cell fits, with dataLength bytes in the circle.
func (w *writer) hasRoom(dataLength int) bool {
	var end uint64
	if dataLength > 0 {
		_, end = w.placeData(dataLength)
	}
	if w.cells >= w.cellLimit || end > w.byteLimit {
		w.refresh()
	}
	return w.cells < w.cellLimit && end <= w.byteLimit
}

func (w *writer) hasCredit(payloadBytes int) bool {
	end := w.credit + uint64(transport.CreditCost(payloadBytes))
	if end > w.creditLimit {
		w.refresh()
	}
	return end <= w.creditLimit
}

// publish hands the current cell to the reader.
func (w *writer) publish() {
	w.release()
	if w.unanswered++; w.unanswered > longestExchange && w.owned < w.cells+leastOwned {
		w.ownCells()
	}
	w.fence()
	w.wake(&w.readerAsleep)
}

// release is a publish that only a reader who is awake sees.
func (w *writer) release() {
	c := w.cell()
	w.cells++
	stamp(c, uint32(w.cells))
}

// dataLength is the room that a whole message needs in the circle.
func dataLength(payloadBytes int) int {
	if payloadBytes <= inlineBytes {
		return 0
	}
	return payloadBytes
}

// reader empties a ring.
type reader struct {
	end
	toldCells, toldBytes, toldCredit uint64
	// fetched is the last cell that has been prefetched.
	fetched uint64
}

// peek returns the next cell if it has been published.
func (r *reader) peek() *cell {
	if c := r.cell(); c.stamp.Load() == uint32(r.cells+1) {
		return c
	}
	return nil
}

// payload passes over that of a whole message, and returns it.
func (e *end) payload(c *cell) []byte {
	if c.length <= inlineBytes {
		return c.body[:c.length]
	}
	return e.nextData(int(c.length))
}

// pass frees the current cell. The writer is told only now and then, which
// keeps atomic writes off the path of a short message. It cannot be stuck for
// that: it runs out of room only with far more unread than is ever untold.
func (r *reader) pass() {
	r.cells++
	if r.cells-r.toldCells >= cellCount/8 || r.bytes-r.toldBytes >= min(r.circle/16, burstLimit) {
		r.tell()
	}
}

func (r *reader) tell() {
	r.toldCells, r.toldBytes = r.cells, r.bytes
	r.bytesRead.Store(r.bytes)
	r.cellsRead.Store(r.cells)
	r.wake(&r.writerAsleep)
}

func (r *reader) returnCredit(payloadBytes int, window uint64) {
	r.credit += uint64(transport.CreditCost(payloadBytes))
	if r.credit-r.toldCredit >= window/8 {
		r.toldCredit = r.credit
		r.creditReturned.Store(r.credit)
	}
}
