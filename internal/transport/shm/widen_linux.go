package shm

// Taking a line from another core's own cache is three times as slow as taking it from the
// cache that they share. A line has got there by its next turn only if the circle is longer
// than a core's cache. That is too much memory for every channel, so the busiest are widened.

import "golang.org/x/sys/unix"

const (
	wideCircle = 2 << 20
	// widenAfter is how many bytes of messages pay for touching the new pages.
	widenAfter = 8 << 20
	// smallestPaged is the payload from which a wide circle starts each on a new page.
	smallestPaged = 512
	// mostWidened is how many of the circles that a rank writes can be wide.
	mostWidened = 6
)

func (e *end) isWide() bool { return e.circle == wideCircle }

// widen passes over a whole circle. So the writer has no room in it until the reader has come here too, and nothing unread changes place.
func (e *end) widen() {
	e.circle = wideCircle
	e.bytes += wideCircle
	// One call is quicker than a fault for each page. Linux has it from 5.14.
	_ = unix.Madvise(e.data[:], unix.MADV_POPULATE_WRITE)
}

// widenIfBusy comes before a message is written.
func (p *peer) widenIfBusy() {
	w := &p.out
	if w.isWide() || w.bytes+p.offeredBytes < widenAfter || p.t.widened == mostWidened || !w.hasRoom(0) {
		return
	}
	p.t.widened++
	w.cell().kind = widening
	w.publish()
	w.widen()
}
