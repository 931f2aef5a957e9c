package stripe

import (
	"fmt"
	"time"

	"github.com/manyrail/manyrail/internal/fifo"
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

// extent is a range of a large message, or of the ordered stream if send is 0.
type extent struct {
	send     slab.Handle
	from, to uint64
}

func (e extent) bytes() int { return int(e.to - e.from) }

// lane is one rail's connection. Only its meter outlasts that.
type lane struct {
	up, suspect, outpaced bool
	// pulls says that no lane has a better standing.
	pulls bool

	// The packet being written, if writing is set.
	writing    bool
	outHeader  [headerBytes]byte
	outPayload extent
	written    int
	outStage   stage
	// detached says that outStage stands in for the payload's source.
	detached bool

	// inFlight is the payload that the lane has pulled and the peer has not acknowledged.
	inFlight      fifo.Queue[extent]
	pulled, acked uint32
	// rescued counts the unacknowledged bytes before inFlight, which other lanes have taken over.
	rescued int
	// unasked counts the payload since the last request for an acknowledgement.
	unasked  int
	question question
	pace     pace
	meter    meter

	// The packet being read: first inHeader fills, and then its payload comes.
	inHeader     [headerBytes]byte
	headerFilled int
	packet       header
	filled       int
	inStage      stage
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

func (l *lane) acknowledge(acked uint32, now, late time.Duration) error {
	bytes := acked - l.acked
	if bytes == 0 {
		return nil
	}
	if bytes > l.pulled-l.acked {
		return fmt.Errorf("an acknowledgement of %d bytes, with %d in flight", bytes, l.pulled-l.acked)
	}
	l.acked = acked
	l.meter.delivered(int(bytes), l.outpaced, now, late)
	l.noteAnswer(now)
	rescued := min(int(bytes), l.rescued)
	l.rescued -= rescued
	for left := int(bytes) - rescued; left > 0; {
		first := l.inFlight.At(0)
		n := min(left, first.bytes())
		left -= n
		if first.from += uint64(n); first.bytes() == 0 {
			l.inFlight.Pop()
		} else if first.send != 0 && first.from%transport.Grain != 0 {
			// The rest may be sent again, from here.
			return fmt.Errorf("an acknowledgement up to byte %d of a message, where no chunk ends", first.from)
		}
	}
	return nil
}
