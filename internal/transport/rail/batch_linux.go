package rail

import (
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/poller"
	"github.com/manyrail/manyrail/internal/transport/rail/stripe"
)

// Leeway implements transport.Transport.
func (t *Transport) Leeway() time.Duration {
	leeway, now := transport.NothingUnderWay, t.now()
	for _, r := range t.connected {
		session := r.peer.session
		toSend, toReceive := session.UnderWay()
		rails := len(r.peer.rails)
		if toSend > 0 && r.full && !r.suspect {
			t.batchUntil = now + batchFor
			leeway = min(leeway, napFor(r.room(unix.SO_SNDBUF, r.bytesSent), session.Rate(r.index)))
			// The kernel must be given more first.
			if r.fitUnsentLimit(now) {
				leeway = 0
			}
		}
		// A rail that brings nothing, such as a spare, says nothing about those that do.
		if toReceive > 0 && (r.bytesReceived != r.inflow.bytes || now-r.inflow.at < shortestLeeway) {
			leeway = min(leeway, r.inflow.update(r.bytesReceived, min(r.room(unix.SO_RCVBUF, r.bytesReceived), toReceive/rails), now))
		}
	}
	if leeway < shortestLeeway {
		return 0
	}
	t.payAcks()
	t.napped = leeway != transport.NothingUnderWay
	return leeway
}

// topUp writes to the sockets that were full before a nap. Epoll would wait until they are half empty.
func (t *Transport) topUp() {
	t.napped = false
	for i := 0; i < len(t.connected); i++ {
		if r := t.connected[i]; r.full {
			r.handle(poller.Readable | poller.Writable)
		}
	}
}

// room is what can be under way in one direction, which has carried so much. It follows the kernel's own tuning, and is 0 if unknown.
func (r *rail) room(bufferOption int, carried int64) int {
	bytes, _ := unix.GetsockoptInt(r.fd, unix.SOL_SOCKET, bufferOption)
	if len(r.peer.rails) > 1 {
		return min(bytes, stripe.Allowance(carried))
	}
	return bytes
}
