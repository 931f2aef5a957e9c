package rail

import (
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/poller"
)

// Leeway implements transport.Transport.
func (t *Transport) Leeway() time.Duration {
	leeway, now := transport.NothingUnderWay, t.now()
	for _, r := range t.connected {
		session := r.peer.session
		toSend, toReceive := session.UnderWay()
		rails := len(r.peer.rails)
		if toSend > 0 && session.HeldBack(r.index) {
			leeway = 0
		}
		if toSend > 0 && r.full && !r.suspect {
			t.batchUntil = now + batchFor
			leeway = min(leeway, napFor(bufferBytes(r.fd, unix.SO_SNDBUF), session.Rate(r.index)))
			// The kernel must be given more first.
			if r.fitUnsentLimit(now) {
				leeway = 0
			}
		}
		// A rail that brings nothing, such as a spare, says nothing about those that do.
		if toReceive > 0 && (r.bytesReceived != r.inflow.bytes || now-r.inflow.at < shortestLeeway) {
			room := min(bufferBytes(r.fd, unix.SO_RCVBUF), toReceive/rails, session.Allowance(r.bytesReceived))
			leeway = min(leeway, r.inflow.update(r.bytesReceived, room, now))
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

// bufferBytes follows the kernel's own tuning. It is 0 if unknown.
func bufferBytes(fd, option int) int {
	bytes, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, option)
	return bytes
}
