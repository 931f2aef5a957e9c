package stripe

// A lane that still moves, but far slower than it did, shows in how long it
// takes to answer a request for an acknowledgement. The meter would take many
// chunks to learn that, and never sees short messages at all.

import "time"

const (
	// lagNoise is a delay that may be either rank's doing: a computing one answers within 3 ms.
	lagNoise = 8 * time.Millisecond
	// askPeriod is how often short messages are timed, if there are bulkBytes of them.
	askPeriod = 20 * time.Millisecond
	// A lane is outpaced after outpacedAfter, if another could have done its work outpacedFactor times.
	outpacedAfter  = 30 * time.Millisecond
	outpacedFactor = 8
)

// question is the one request for an acknowledgement that a lane is timing.
type question struct {
	// short says that it went with a short packet.
	open, short bool
	// upTo is the acknowledgement that answers it.
	upTo            uint32
	asked, answered time.Duration
	// newest is when the lane last asked.
	newest time.Duration
	// lag is how long the last one took, if it was short.
	lag time.Duration
}

// mustAsk reports whether the packet that a lane has just pulled should ask for an acknowledgement.
func (s *Session) mustAsk(l *lane, e extent, now time.Duration) bool {
	switch {
	case l.unasked >= askEvery:
		return true
	// Only a choice between lanes needs the stream timed.
	case l.unasked < bulkBytes || e.send == 0 && len(s.lanes) == 1:
		return false
	}
	// The clock's low bits pick one packet in four, so that no rhythm of the program hides the slow ones.
	return e.bytes() >= bulkBytes || !l.question.open && now-l.question.answered > askPeriod && now/time.Microsecond%4 == 0
}

func (l *lane) ask(short bool, now time.Duration) {
	l.unasked, l.question.newest = 0, now
	if q := &l.question; !q.open {
		q.open, q.short, q.upTo, q.asked = true, short, l.pulled, now
	}
}

// noteAnswer follows an acknowledgement.
func (l *lane) noteAnswer(now time.Duration) {
	q := &l.question
	if !q.open || int32(l.acked-q.upTo) < 0 {
		return
	}
	if q.answered, q.lag = now, 0; q.short {
		q.lag = now - q.asked
	}
	// The newest takes its place.
	q.upTo, q.asked = l.pulled-uint32(l.unasked), q.newest
	q.open = int32(q.upTo-l.acked) > 0
}

// lagFor is how long a short message is expected to be held up, in seconds.
// A lag is forgotten after a while, in case the lane has recovered.
func (q *question) lagFor(now time.Duration) float64 {
	var lag time.Duration
	if now-q.answered < min(retrialFactor*q.lag, longestRetrial) {
		lag = q.lag
	}
	if q.open && q.short {
		lag = max(lag, now-q.asked)
	}
	if lag < lagNoise {
		return 0
	}
	return lag.Seconds()
}

// Review is for a lane whose bytes are still in the network. If another has
// left it far behind, it is set aside until it has caught up, and Review reports that.
func (s *Session) Review(index int, now time.Duration) bool {
	l := &s.lanes[index]
	waited := now - l.question.asked
	if !l.pulls || l.outpaced || !l.question.open || waited < outpacedAfter {
		return false
	}
	for i := range s.lanes {
		other := &s.lanes[i]
		if other.pulls && other.question.answered > l.question.asked && waited.Seconds()*other.meter.rate() > outpacedFactor*float64(l.pulled-l.acked) {
			s.outpace(l, now)
			return true
		}
	}
	return false
}

// pace is what a lane has done since it was last outpaced.
type pace struct {
	wasOutpaced           bool
	carried, carriedByAll int
	// restsUntil keeps it aside even when it has caught up.
	restsUntil time.Duration
}

// outpace gives a rest to a lane that has done little between two such times.
// A shaper lets a burst through, by which a slow lane would at once look fast again.
func (s *Session) outpace(l *lane, now time.Duration) {
	didLittle := l.pace.wasOutpaced && l.pace.carried*outpacedFactor < s.carried-l.pace.carriedByAll
	l.outpaced, l.pace = true, pace{wasOutpaced: true, carriedByAll: s.carried}
	if didLittle {
		l.pace.restsUntil = now + longestRetrial
	}
	s.reconsider(false)
}

// recall takes back the outpaced lanes that have caught up and rested.
func (s *Session) recall(now time.Duration) {
	for i := range s.lanes {
		if l := &s.lanes[i]; l.outpaced && !l.question.open && now >= l.pace.restsUntil {
			l.outpaced = false
			s.reconsider(false)
		}
	}
}
