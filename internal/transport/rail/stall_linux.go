package rail

// A connection is judged by what the peer's kernel acknowledges, which goes on
// however busy the peer's program is. A stall has two stages:
//
//   - Suspect: other rails take over its work. That is cheap, and soon undone.
//   - Silent: a new call is made beside it. If that goes unanswered too, the
//     rail is down (dial.go).

import (
	"slices"
	"time"
)

const (
	stallTick = 20 * time.Millisecond
	// suspectAfter exceeds the 40 ms for which Linux may delay an acknowledgement.
	suspectAfter = 60 * time.Millisecond
	// silentAfter more leaves time for TCP's own retransmission, after 200 ms.
	silentAfter = 240 * time.Millisecond
)

// stall is what is known of a connection's progress.
type stall struct {
	watched bool
	// acked is how much the peer's kernel has acknowledged, and moved when that was seen to grow.
	acked           uint64
	moved           time.Duration
	suspect, silent bool
}

func (r *rail) watchForStall(now time.Duration) {
	t := r.peer.t
	r.watched, r.moved = true, now
	t.watched = append(t.watched, r)
	t.stallAlarm.Within(stallTick)
}

func (t *Transport) lookForStalls() {
	now := t.now()
	var changed []*peer
	t.watched = slices.DeleteFunc(t.watched, func(r *rail) bool {
		if r.examine(now) || r.watched && r.peer.session.Review(r.index, now) {
			changed = append(changed, r.peer)
		}
		return !r.watched
	})
	// Only now, so that rails which stall together do not take over from each other.
	for _, p := range changed {
		p.flush(false)
	}
	if len(t.watched) > 0 {
		t.stallAlarm.Within(stallTick)
	}
}

// examine reports whether the peer needs a flush.
func (r *rail) examine(now time.Duration) (changed bool) {
	info := readTCPInfo(r.fd)
	r.roundTrip = time.Duration(min(info.Min_rtt, info.Rtt)) * time.Microsecond
	r.watched = info.Unacked > 0 || info.Notsent_bytes > 0
	if !r.watched || info.Bytes_acked != r.acked {
		r.acked, r.moved = info.Bytes_acked, now
		return r.clear()
	}
	overdue := now - r.moved - max(suspectAfter+r.roundTrip, 2*time.Duration(info.Rtt)*time.Microsecond)
	// A peer that does not read closes its window, and then nothing is left
	// unanswered, not even the kernel's probes.
	r.setSilent(overdue >= silentAfter && (info.Unacked > 0 || info.Probes > 0))
	if overdue < 0 || r.suspect {
		return false
	}
	r.setAside()
	return true
}

func (r *rail) setAside() {
	r.suspect = true
	r.peer.session.Suspect(r.index)
	r.peer.hasten()
}

func (r *rail) clear() (changed bool) {
	r.setSilent(false)
	if !r.suspect {
		return false
	}
	r.suspect = false
	r.peer.session.Trust(r.index)
	return true
}

func (r *rail) setSilent(silent bool) {
	if silent == r.silent {
		return
	}
	p := r.peer
	if r.silent = silent; !silent {
		r.hangUp()
		r.failures, r.trouble = 0, nil
		return
	}
	if r.heard {
		p.wasReached(0)
	}
	r.dialSoon()
	p.hasten()
}

// doubt makes a connection suspect before it has stalled. The peer needs a flush afterwards.
func (r *rail) doubt() {
	r.acked = readTCPInfo(r.fd).Bytes_acked
	r.setAside()
}
