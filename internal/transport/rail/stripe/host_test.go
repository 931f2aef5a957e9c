package stripe

import (
	"bytes"
	"hash/crc32"

	"github.com/manyrail/manyrail/internal/slab"
)

// host calls its session when package rail would, and no more often, so that
// work which nothing announces is left undone here too.
type host struct {
	*endpoint
	world *world
	side  int
	rails []*rail
	// owing says that OwesAck has asked for an idle flush.
	owing bool
	// pulledTo is how far lanes have ever taken each large message.
	pulledTo map[slab.Handle]uint64
}

// rail is one host's end of a lane.
type rail struct {
	*host
	index int
	// connection, in and out are nil while the lane is down.
	connection *connection
	in, out    *pipe
	// full says that the rail waits for its socket to take more.
	full, suspected bool
}

func (r *rail) lane() *lane { return &r.lanes[r.index] }

func (h *host) flush(idle bool) {
	for wrote := true; wrote; {
		wrote = false
		for _, r := range h.rails {
			if r.connection != nil && !r.full && r.writePacket(idle) {
				wrote = true
			}
		}
	}
	h.noteDebt()
}

func (h *host) noteDebt() { h.owing = h.owing || h.OwesAck() }

func (h *host) payAcks() bool {
	if !h.owing {
		return false
	}
	h.flush(true)
	h.owing = false
	return true
}

// receive posts one receive. An Accept is followed by a flush, and a Release is not.
func (h *host) receive() bool {
	if len(h.later) == 0 {
		return false
	}
	freed := h.creditFreed
	if h.receiveOne(); h.creditFreed == freed {
		h.flush(false)
	}
	h.noteDebt()
	return true
}

func (r *rail) writePacket(idle bool) bool {
	w, l := r.world, r.lane()
	begins, streamPulled := !l.writing, r.outStream.pulled
	head, body := r.Output(r.index, idle, w.now)
	if len(head) == 0 {
		return false
	}
	if begins {
		w.countPacket()
		r.checkRescuedGoesFirst(l.outPayload, streamPulled)
	}
	n, start := min(len(head)+len(body), r.out.room()), len(r.out.bytes)
	r.out.bytes = appendFirst(r.out.bytes, n, head, body)
	written := r.out.bytes[start:]
	w.digest = crc32.Update(w.digest, crc32.IEEETable, written[:min(n, 2*headerBytes)])
	// The receiver would discard such bytes as a duplicate, so only the wire shows them.
	if payload := written[min(max(headerBytes-l.written, 0), n):]; l.outPayload.send != 0 && bytes.IndexByte(payload, 0) >= 0 {
		r.Fatalf("a buffer was read after it was returned")
	}
	r.Wrote(r.index, n)
	r.full = n < len(head)+len(body)
	return true
}

// checkRescuedGoesFirst fails if a new packet has bytes that no lane had
// before, while others of their kind are left to be sent again.
func (h *host) checkRescuedGoesFirst(e extent, streamPulled uint64) {
	overtakes := false
	switch {
	case e.send == 0 && e.to > streamPulled:
		overtakes = len(h.outStream.lost) > 0
	case e.send != 0 && e.to > h.pulledTo[e.send]:
		overtakes = h.lost.Len() > 0
		h.pulledTo[e.send] = e.to
	default:
		return
	}
	for i := range h.lanes {
		overtakes = overtakes || !h.lanes[i].pulls && h.lanes[i].inFlight.Len() > 0
	}
	if overtakes {
		h.Fatalf("work that was only waiting went before rescued work")
	}
}

// readable reads up to limit bytes, and reports whether there were any.
func (r *rail) readable(limit int) bool {
	unread := r.in.unread()
	if len(unread) == 0 || limit == 0 {
		return false
	}
	r.in.consume(r.read(r.index, &unread, limit, r.world.now))
	r.flush(false)
	return true
}

func (r *rail) writable() bool {
	if !r.full || r.out.room() == 0 {
		return false
	}
	r.full = false
	r.flush(false)
	return true
}

// connect moves to the lane's newest connection, with no Down for the old one.
func (r *rail) connect() {
	c := r.world.newestConnection(r.index)
	if c == r.connection {
		return
	}
	r.closeSocket()
	r.connection, r.in, r.out = c, &c.toSide[r.side], &c.toSide[1-r.side]
	r.Up(r.index)
	l, origin := r.lane(), r.world.origin
	l.pulled, l.acked, l.received = origin, origin, origin
	r.flush(false)
}

func (r *rail) hangUp() {
	r.closeSocket()
	r.Down(r.index)
	r.flush(false)
}

// closeSocket leaves what was written on its way.
func (r *rail) closeSocket() {
	if r.connection != nil {
		r.in.cut = true
	}
	*r = rail{host: r.host, index: r.index}
}

func (r *rail) setSuspected(suspected bool) {
	if r.suspected = suspected; suspected {
		r.Suspect(r.index)
	} else {
		r.Trust(r.index)
	}
	r.flush(false)
}

// watch suspects a rail whose bytes are stuck, which is all that TCP shows,
// and trusts any other. It reports whether that is a change.
func (r *rail) watch() bool {
	stuck := r.out.outstanding() > 0 && !r.out.flows()
	if stuck == r.suspected {
		return false
	}
	r.setSuspected(stuck)
	return true
}
