package stripe

import (
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

// situations are what the schedules must bring about, or they prove little.
// Each is looked for at a connected rail.
var situations = []struct {
	name  string
	holds func(r *rail, l *lane) bool
}{
	{"a cut within a header", func(r *rail, l *lane) bool {
		return r.readToTheCut() && l.headerFilled > 0 && !l.inPayload()
	}},
	{"a cut within a payload", func(r *rail, l *lane) bool { return r.readToTheCut() && l.inPayload() && l.filled > 0 }},
	{"reading a connection that the peer has replaced", func(r *rail, _ *lane) bool {
		return r.connection != r.world.newest[r.index] && len(r.in.unread()) > 0
	}},
	{"a gap in the stream", func(r *rail, _ *lane) bool { return len(r.inStream.have) > 1 }},
	{"the stream's window is full", func(r *rail, _ *lane) bool { return r.outStream.pulled == r.outStream.acked+r.outStream.window }},
	{"the credit is used up", func(r *rail, _ *lane) bool { return r.unreleased > 0 && !r.HasCredit(0) }},

	{"a duplicate of the stream is discarded", func(r *rail, l *lane) bool {
		from, _ := l.unfilled()
		return l.inPayload() && l.packet.message == 0 && from < r.inStream.read
	}},
	{"a chunk begins after its buffer was returned", func(_ *rail, l *lane) bool {
		return l.inPayload() && l.packet.message == noMessage
	}},
	{"a buffer is returned in the middle of a chunk", func(r *rail, l *lane) bool {
		return l.inPayload() && l.filled > 0 && l.packet.message > noMessage && r.receiving() == nil
	}},
	{"a duplicate chunk for a plain buffer", func(r *rail, _ *lane) bool {
		buffer := r.duplicated()
		return buffer != nil && buffer.Layout == nil
	}},
	{"a duplicate chunk for a layout", func(r *rail, _ *lane) bool {
		buffer := r.duplicated()
		return buffer != nil && buffer.Layout != nil
	}},

	{"a packet of the stream is detached", func(_ *rail, l *lane) bool {
		return l.detached && l.outPayload.send == 0 && l.outPayload.bytes() > 0
	}},
	{"a detached chunk outlives its send", func(r *rail, l *lane) bool {
		return l.detached && l.outPayload.send != 0 && r.sends.Get(l.outPayload.send) == nil
	}},
	{"a receipt waits for a lane to let go", func(r *rail, l *lane) bool {
		record := r.sends.Get(l.outPayload.send)
		return record != nil && record.received
	}},
	{"a rescued lane pulls again", func(_ *rail, l *lane) bool { return l.rescued > 0 && l.inFlight.Len() > 0 }},
	{"a suspect lane pulls, for want of a better", func(_ *rail, l *lane) bool { return l.suspect && l.pulls }},
	{"a lane is rescued on the peer's word", func(r *rail, l *lane) bool { return l.rescued > 0 && r.standing(r.index) == doubtedByPeer }},
	{"a lane is rescued for not being preferred", func(r *rail, l *lane) bool { return l.rescued > 0 && r.standing(r.index) == notPreferred }},
	{"a lane is rescued for being outpaced", func(r *rail, l *lane) bool { return l.rescued > 0 && r.standing(r.index) == outpaced }},
	{"overtaken doubts arrive", func(r *rail, l *lane) bool {
		return l.inPayload() && int32(l.packet.doubts.version-r.peerDoubts.version) < 0
	}},
	{"overtaken credit arrives", func(r *rail, l *lane) bool { return l.inPayload() && int32(l.packet.credit-r.creditReturned) < 0 }},

	{"the credit wraps", func(r *rail, _ *lane) bool { return r.wrapped(r.creditReturned) }},
	{"a lane's count wraps", func(r *rail, l *lane) bool { return r.wrapped(l.acked) }},
	{"the version of the doubts wraps", func(r *rail, _ *lane) bool { return r.wrapped(r.peerDoubts.version) }},

	{"a cut connection is never closed", func(r *rail, _ *lane) bool { return r.world.settled && r.in.cut }},
	{"a lane stays silent one way", func(r *rail, _ *lane) bool { return r.world.settled && r.in.flows() && r.out.outstanding() > 0 }},
	{"a payload stays half written", func(r *rail, l *lane) bool { return r.world.settled && l.writing && l.written > headerBytes }},
	{"a payload stays half read", func(r *rail, l *lane) bool { return r.world.settled && l.inPayload() }},
}

func (w *world) observe(r *rail) {
	if r.connection == nil {
		return
	}
	for i := range situations {
		if w.seen>>i&1 == 0 && situations[i].holds(r, r.lane()) {
			w.seen |= 1 << i
		}
	}
}

func (w *world) observeSettled() {
	w.settled = true
	for _, r := range w.rails {
		w.observe(r)
	}
	w.settled = false
}

func (l *lane) inPayload() bool { return l.headerFilled == headerBytes }

func (r *rail) readToTheCut() bool { return r.in.cut && len(r.in.unread()) == 0 }

func (r *rail) wrapped(count uint32) bool { return r.world.origin != 0 && int32(count) > 0 }

func (r *rail) receiving() *receive { return r.receives.Get(slab.Handle(r.lane().packet.message)) }

// duplicated returns the buffer that the rail is reading for, if it has the next byte already.
func (r *rail) duplicated() *transport.Buffer {
	record := r.receiving()
	if record == nil || !r.lane().inPayload() {
		return nil
	}
	if from, to := r.lane().unfilled(); record.have.firstGap(from, to).from == from {
		return nil
	}
	return &record.transfer.Buffer
}
