package stripe

import (
	"time"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	subjectLanes  = 2
	subjectWindow = 1 << 10
	// subjectBytes is the size of the subject's large messages: a few grains and a part of one.
	subjectBytes = 3*transport.Grain + 8
	// firstHandle names the first record of a table, and the next ones follow it.
	firstHandle = 1 << 32
)

// subject is a session in the midst of its work, whose engine expects nothing
// of the peer. It has two sends on offer and two receives accepted, the second
// of each with a layout.
type subject struct {
	*Session
	judge
	// layouts has an entry for each transfer that the session has, used or not.
	layouts map[*transport.Transfer]*strictLayout
	// returned holds the buffers that are done, wiped.
	returned [][]byte
}

func newIdleSubject(j judge) *subject {
	s := &subject{judge: j, layouts: map[*transport.Transfer]*strictLayout{}}
	s.Session = New(1, s, subjectLanes, subjectWindow)
	return s
}

func newSubject(j judge) *subject {
	s := newIdleSubject(j)
	for i := range subjectLanes {
		s.Up(i)
	}
	for i := range uint64(2) {
		send := s.newTransfer(subjectBytes, i == 1)
		send.Synchronous = true
		s.Send(send)
		s.Accept(transport.Ticket{Handle: firstHandle + i}, s.newTransfer(subjectBytes, i == 1))
	}
	s.Post(transport.Envelope{}, noise[:8])
	return s
}

func (s *subject) newTransfer(size int, withLayout bool) *transport.Transfer {
	// With no spare capacity, reaching beyond the buffer panics.
	layout := &strictLayout{judge: s.judge, bytes: make([]byte, size)}
	t := &transport.Transfer{Size: size, Buffer: transport.Buffer{Bytes: layout.bytes}}
	if withLayout {
		t.Buffer.Layout = layout
	}
	s.layouts[t] = layout
	return t
}

// flush returns what a lane writes, up to a limit.
func (s *subject) flush(lane, limit int) (written []byte) {
	for len(written) < limit {
		head, body := s.Output(lane, true, 0)
		n := min(len(head)+len(body), limit-len(written))
		if n == 0 {
			break
		}
		written = appendFirst(written, n, head, body)
		s.Wrote(lane, n)
	}
	return written
}

func (s *subject) Deliver(_ int, _ transport.Envelope, payload []byte) bool {
	if len(payload) > cost.FarLoneBytes {
		s.Fatalf("a whole message of %d bytes", len(payload))
	}
	return false
}

func (s *subject) Offer(_ int, envelope transport.Envelope, size int, _ transport.Ticket) *transport.Transfer {
	if size < 0 {
		s.Fatalf("an offer of %d bytes", size)
	}
	return s.newTransfer(min(size, subjectBytes), envelope.Tag%2 == 1)
}

func (s *subject) Done(t *transport.Transfer) {
	layout := s.layouts[t]
	if layout == nil {
		s.Fatalf("a transfer was done twice")
	}
	delete(s.layouts, t)
	clear(layout.bytes)
	layout.returned = true
	s.returned = append(s.returned, layout.bytes)
}

func (s *subject) Lost(_ int, cause error)   { s.Fail(cause) }
func (s *subject) Fail(cause error)          { s.Fatalf("%v", cause) }
func (s *subject) Wake()                     {}
func (s *subject) FlushWithin(time.Duration) {}
