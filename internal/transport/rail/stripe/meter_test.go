package stripe

import (
	"math"
	"testing"
	"time"
)

func TestTheKernelsQueueShortensALanesBacklog(t *testing.T) {
	const perMilli = int(firstRate / 1000)
	s := New(1, nil, 1, 1<<20)
	l, now := &s.lanes[0], time.Second
	expect := func(after string, millis float64) {
		t.Helper()
		if got := l.meter.busyFor(now) * 1000; math.Abs(got-millis) > 1e-6 {
			t.Errorf("after %s the lane is busy for %v ms, want %v", after, got, millis)
		}
	}
	l.meter.loaded(8*perMilli, now)
	expect("a chunk", 8)
	s.Queued(0, 9*perMilli, now)
	expect("a report of more than the backlog", 8)
	now += time.Millisecond
	s.Queued(0, 3*perMilli, now)
	expect("a report of less", 3)
	l.meter.loaded(10*perMilli, now)
	expect("another chunk", 5)

	l.writing, l.outPayload, l.written = true, extent{to: 2 * uint64(perMilli)}, headerBytes+perMilli
	s.Queued(0, 0, now)
	expect("a report in mid-packet", 1)
	now += 5 * time.Millisecond
	s.Queued(0, 0, now)
	expect("a stall", 4)

	l.writing = false
	s.Queued(0, 0, now)
	now += 2 * time.Millisecond
	expect("the kernel has delivered all", 0)
	if l.meter.delivered(10*perMilli, false, now, 0); math.Abs(l.meter.rate()/firstRate-10.0/8) > 1e-6 {
		t.Errorf("the rate is %v, and should follow the acknowledgement alone", l.meter.rate())
	}
	l.meter.loaded(perMilli, now)
	l.meter.forget()
	expect("a new connection", 0)
}
