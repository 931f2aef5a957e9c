package rail

// A write costs microseconds, however short it is. So once the program has sent
// a few messages to one peer with hardly a pause, the next are gathered, and
// leave in one write. A lone message or a reply never waits.

import "time"

const (
	// burstGap is the longest pause within a burst, not counting the time spent writing.
	burstGap = 5 * time.Microsecond
	// promptMessages of each burst are written at once.
	promptMessages = 4
	// A burst of longBurst messages to a peer foretells another, so the next has only one prompt message.
	longBurst = 4 * promptMessages
	// gatherTime and gatherBytes limit what is gathered while a burst goes on.
	gatherTime  = 100 * time.Microsecond
	gatherBytes = 64 << 10
	// flushDelay ends a burst that no call follows. It is longer than gatherTime, so that it does not pass within one.
	flushDelay = 2 * gatherTime
)

// burst is a series of messages, to any peers, with no pause and no poll between them.
type burst struct {
	number int
	// latest is when its last message was done with.
	latest time.Duration
	// gathering are the peers whose messages have waited since the time since.
	gathering []*peer
	since     time.Duration
}

// share is a peer's part in the burst of that number.
type share struct {
	number, messages int
	prompt           int
	gatheredBytes    int
	listed           bool
}

func (s *share) begin(number int) {
	s.prompt = promptMessages
	if s.messages >= longBurst {
		s.prompt = 1
	}
	s.number, s.messages = number, 0
}

// writeOrGather follows a message that has gone into the ordered stream.
func (p *peer) writeOrGather(payloadBytes int) {
	t, b, s := p.t, &p.t.burst, &p.share
	now := t.now()
	if now-b.latest > burstGap {
		b.number++
	}
	if s.number != b.number {
		s.begin(b.number)
	}
	s.messages++
	s.gatheredBytes += payloadBytes
	switch {
	case s.messages <= s.prompt || s.gatheredBytes >= gatherBytes:
		p.flush(false)
	case p.gather(now):
	case now-b.since > gatherTime:
		t.Flush()
	default:
		b.latest = now
		return
	}
	b.latest = t.now()
}

// gather leaves what a peer has to write for the next Flush, and reports whether it had to ask for one.
func (p *peer) gather(now time.Duration) (asked bool) {
	b := &p.t.burst
	if asked = len(b.gathering) == 0; asked {
		b.since = now
		p.t.config.Sink.FlushWithin(flushDelay)
	}
	if !p.share.listed {
		p.share.listed = true
		b.gathering = append(b.gathering, p)
	}
	return asked
}

// Flush implements transport.Transport.
func (t *Transport) Flush() {
	for _, p := range t.burst.gathering {
		p.share.listed = false
		p.flush(false)
	}
	t.burst.gathering = t.burst.gathering[:0]
}
