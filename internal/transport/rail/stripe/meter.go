package stripe

import "time"

const (
	// firstRate, in bytes a second, stands in for a lane's until it is measured.
	firstRate = 125e6
	// memory is the age at which a measurement counts half.
	memory = 20 * time.Millisecond
	// crossingDelay is how long even the kernel's acknowledgements may wait behind data that goes the other way.
	crossingDelay = 5 * time.Millisecond
)

// meter measures how fast a lane delivers while it has bulk data in flight.
type meter struct {
	// backlog is the payload up to the last bulk packet that is not yet acknowledged.
	backlog int
	// since is when the lane last began to carry bulk data, or delivered some.
	since time.Duration
	// queued is what is left of the backlog as far as is known, since queuedAt. The kernel often knows it sooner.
	queued   int
	queuedAt time.Duration
	// bytes and seconds are sums that fade with age. They were last added to at measured.
	bytes, seconds float64
	measured       time.Duration
	// proven counts all the bulk data that the lane has delivered.
	proven int64
}

func (m *meter) rate() float64 {
	if m.seconds == 0 {
		return firstRate
	}
	return m.bytes / m.seconds
}

// loaded notes a bulk packet, which brings the payload in flight to a new total.
func (m *meter) loaded(inFlight int, now time.Duration) {
	if m.backlog == 0 {
		m.since = now
	}
	if m.queued == 0 {
		m.queuedAt = now
	}
	m.queued += inFlight - m.backlog
	m.backlog = inFlight
}

// drained notes that no more than so many bytes are still on their way. The news may be up to late old,
// and is then dated by the lane's rate.
func (m *meter) drained(queued int, now, late time.Duration) {
	if queued < m.queued {
		expected := m.queuedAt + time.Duration(float64(m.queued-queued)/m.rate()*float64(time.Second))
		m.queued, m.queuedAt = queued, min(max(expected, now-late), now)
	}
}

// delivered notes an acknowledgement. outpaced says that other lanes have shown the peer to be prompt.
func (m *meter) delivered(bytes int, outpaced bool, now, late time.Duration) {
	if m.backlog == 0 {
		return
	}
	bytes = min(bytes, m.backlog)
	m.backlog -= bytes
	m.proven += int64(bytes)
	m.drained(m.backlog, now, late)
	// The short packets before the bulk say nothing of its speed.
	if bytes < bulkBytes && m.backlog > 0 {
		return
	}
	before, first := m.rate(), m.seconds == 0
	fade := float64(memory) / float64(memory+now-m.measured)
	m.bytes = m.bytes*fade + float64(bytes)
	m.seconds = m.seconds*fade + max(now-m.since, time.Nanosecond).Seconds()
	m.since, m.measured = now, now
	// One late answer says more about the peer than about the lane.
	if !first && !outpaced && m.rate() < before/2 {
		m.seconds = m.bytes / (before / 2)
	}
}

func (m *meter) forget() { m.backlog, m.queued = 0, 0 }

// busyFor estimates the seconds until the backlog is delivered. Once a lane is
// overdue, it is expected to stay silent for as long again.
func (m *meter) busyFor(now time.Duration) float64 {
	if m.queued == 0 {
		return 0
	}
	left := float64(m.queued)/m.rate() - (now - m.queuedAt).Seconds()
	return max(left, -left)
}
