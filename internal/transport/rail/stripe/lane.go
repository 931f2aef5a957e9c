package stripe

import (
	"fmt"
	"time"

	"github.com/manyrail/manyrail/internal/fifo"
	"github.com/manyrail/manyrail/internal/slab"
)

// extent is a range of a large message, or of the ordered stream if send is 0.
type extent struct {
	send     slab.Handle
	from, to uint64
}

func (e extent) bytes() int { return int(e.to - e.from) }

// lane is one rail's connection. Only its meter and its staging memory outlast that.
type lane struct {
	up bool

	// The packet being written, if writing is set.
	writing    bool
	outHeader  [headerBytes]byte
	outPayload extent
	written    int
	outStage   []byte

	// inFlight is the payload that the lane has pulled and the peer has not acknowledged.
	inFlight      fifo.Queue[extent]
	pulled, acked uint32
	// unasked counts the payload since the last request for an acknowledgement.
	unasked int
	meter   meter

	// The packet being read: first inHeader fills, and then its payload comes.
	inHeader     [headerBytes]byte
	headerFilled int
	packet       header
	filled       int
	inStage      []byte
	received     uint32
	ack          urgency
}

// urgency says when an acknowledgement is due.
type urgency uint8

const (
	notDue urgency = iota
	// dueSoon leaves time for a reply to carry it.
	dueSoon
	dueNow
)

// Up starts a lane on a new connection.
func (s *Session) Up(index int) {
	s.Down(index)
	// The last acknowledgements may have been lost with a connection.
	s.lanes[index].up, s.lanes[index].ack = true, dueSoon
}

// Down gives what a lane has not delivered to the others.
func (s *Session) Down(index int) {
	l := &s.lanes[index]
	if !l.up {
		return
	}
	for l.inFlight.Len() > 0 {
		s.requeue(l.inFlight.Pop())
	}
	if l.writing {
		s.endPacket(l)
	}
	l.meter.forget()
	*l = lane{inFlight: l.inFlight, meter: l.meter, outStage: l.outStage, inStage: l.inStage}
	for i := range s.lanes {
		if other := &s.lanes[i]; other.up {
			other.ack = dueNow
		}
	}
}

func (s *Session) requeue(e extent) {
	if e.send == 0 {
		s.outStream.lost.add(e.from, e.to)
		return
	}
	s.granted.Push(e)
	s.grantedBytes += e.bytes()
}

func (l *lane) track(e extent) {
	l.pulled += uint32(e.bytes())
	if n := l.inFlight.Len(); n > 0 {
		if last := l.inFlight.At(n - 1); last.send == e.send && last.to == e.from {
			last.to = e.to
			return
		}
	}
	l.inFlight.Push(e)
}

func (l *lane) acknowledge(acked uint32, now time.Duration) error {
	bytes := acked - l.acked
	if bytes == 0 {
		return nil
	}
	if bytes > l.pulled-l.acked {
		return fmt.Errorf("an acknowledgement of %d bytes, with %d in flight", bytes, l.pulled-l.acked)
	}
	l.acked = acked
	l.meter.delivered(int(bytes), now)
	for left := int(bytes); left > 0; {
		first := l.inFlight.At(0)
		n := min(left, first.bytes())
		left -= n
		if first.from += uint64(n); first.bytes() == 0 {
			l.inFlight.Pop()
		}
	}
	return nil
}
