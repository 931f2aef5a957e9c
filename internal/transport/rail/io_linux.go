package rail

import (
	"fmt"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport/poller"
)

const (
	// readsPerEvent and writesPerFlush keep one busy rail from starving the others.
	readsPerEvent  = 4
	writesPerFlush = 8
	// directRead is the least that is read straight to its place. Less is
	// cheaper to copy than to read without what follows it.
	directRead = 4 << 10
	// lookAhead is read behind a direct part: enough for the next header, and little to copy.
	lookAhead = 256
	// beforeChunk is read while a chunk may come next, most of which should go straight to its place.
	beforeChunk = 16 << 10

	// The kernel holds unsentTime of data that it has not sent, to cover a late wake-up.
	unsentTime = 2 * time.Millisecond
	// batchUnsentTime also covers a nap, and a turn of the program's on the CPU.
	batchUnsentTime = 10 * time.Millisecond
	leastUnsent     = 64 << 10
	mostUnsent      = 8 << 20

	gaugeEvery = 100 * time.Microsecond
)

func (r *rail) isFull() bool { return r.full }

func (r *rail) handle(ready poller.Interest) {
	if ready&poller.Readable != 0 {
		r.read()
	}
	if ready&poller.Writable != 0 && r.full {
		r.full = false
		r.peer.flush(false)
		if !r.full {
			r.watch(poller.Readable)
		}
		return
	}
	r.peer.flush(false)
}

func (r *rail) watch(interest poller.Interest) {
	if r.fd == noSocket {
		return
	}
	config := &r.peer.t.config
	if err := config.Poller.Watch(r.fd, interest, r.handler); err != nil {
		config.Sink.Fail(err)
	}
}

// read reports whether anything happened. The peer needs a flush afterwards.
func (r *rail) read() (happened bool) {
	t, session := r.peer.t, r.peer.session
	for range readsPerEvent {
		if r.fd == noSocket {
			break
		}
		var n int
		var errno unix.Errno
		target, scratch := session.Target(r.index), t.scratch[:]
		if len(target) >= directRead {
			scratch = scratch[:lookAhead]
			n, errno = receive(r.fd, target, scratch)
		} else {
			target = nil
			if _, expected := session.UnderWay(); expected > 0 {
				scratch = scratch[:beforeChunk]
			}
			n, errno = receive(r.fd, scratch, nil)
		}
		switch {
		case errno == unix.EAGAIN || errno == unix.EINTR:
			return happened
		case errno != 0:
			r.broke(errno)
		case n == 0 && r.wasReset:
			r.broke(unix.ECONNRESET)
		case n == 0:
			r.peer.hungUp = true
			r.broke(errEndOfStream)
		default:
			r.bytesReceived += int64(n)
			r.deliver(min(n, len(target)), scratch[:max(n-len(target), 0)])
		}
		happened = true
		if n < len(target)+len(scratch) {
			break
		}
	}
	return happened
}

func (r *rail) deliver(filled int, rest []byte) {
	p := r.peer
	if !r.heard {
		r.heard, r.failures = true, 0
		p.heard, p.hungUp, p.reset = true, false, false
	}
	var err error
	if filled > 0 {
		err = p.session.Filled(r.index, filled)
	}
	if err == nil && len(rest) > 0 {
		err = p.session.Input(r.index, rest, p.t.now())
	}
	if err != nil {
		p.lose(fmt.Errorf("it sent %w on %s; something on the network alters data", err, r.local.card.Name))
	}
}

// flush lets each rail that has room pull and write packets, in turn.
func (p *peer) flush(idle bool) {
	now := p.t.now()
	p.share.gatheredBytes = 0
	p.session.Batch(now < p.t.batchUntil)
	if len(p.rails) > 1 && now-p.gauged > gaugeEvery {
		p.gauge(now)
	}
	for round, wrote := 0, true; wrote; round++ {
		wrote = false
		for _, r := range p.rails {
			if r.fd != noSocket && !r.full && r.write(idle, round >= writesPerFlush, now) {
				wrote = true
			}
		}
	}
	if !p.closed {
		p.noteDebt()
	}
}

// gauge tells the session what each rail's kernel still holds, while there is data to share among them.
func (p *peer) gauge(now time.Duration) {
	if !p.session.HasBulk() {
		return
	}
	p.gauged = now
	for _, r := range p.rails {
		if r.fd != noSocket {
			p.session.Queued(r.index, unacknowledged(r.fd), now)
		}
	}
}

// write reports whether the rail has changed what the others may have to write.
func (r *rail) write(idle, postpone bool, now time.Duration) bool {
	session := r.peer.session
	head, body := session.Output(r.index, idle, now)
	if len(head) == 0 {
		return false
	}
	n, errno := 0, unix.Errno(0)
	if !postpone {
		if len(body) >= directRead {
			r.fitUnsentLimit(now)
		}
		n, errno = send(r.fd, head, body)
		if !r.watched {
			r.watchForStall(now)
		}
	}
	switch errno {
	case 0:
		r.bytesSent += int64(n)
		if pieces, count := session.Wrote(r.index, n), r.peer.t.count; count != nil {
			count(r.local.card.Name, pieces, n)
		}
	case unix.EAGAIN, unix.EINTR:
		n = 0
	case unix.EPIPE, unix.ECONNRESET:
		// Reading comes to the same end, but first takes the peer's last words.
		n, r.wasReset = 0, r.wasReset || errno == unix.ECONNRESET
	default:
		r.broke(errno)
		return true
	}
	if n < len(head)+len(body) {
		r.full = true
		r.watch(poller.Readable | poller.Writable)
	}
	return true
}

func (r *rail) fitUnsentLimit(now time.Duration) (raised bool) {
	cover := unsentTime
	if now < r.peer.t.batchUntil {
		cover = batchUnsentTime
	}
	want := int(min(max(r.peer.session.Rate(r.index)*cover.Seconds(), leastUnsent), mostUnsent))
	if raised = want > 2*r.unsentLimit; raised || want < r.unsentLimit/2 {
		r.unsentLimit = want
		limitUnsent(r.fd, want)
	}
	return raised
}
