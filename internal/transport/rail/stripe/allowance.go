package stripe

// The kernel would take milliseconds' worth of data for a lane that then turns out slow. Long queues also delay the
// other direction's acknowledgements, whose sender then takes the lane for slower than it is, and keeps that opinion.
// So each of several lanes must earn what it may have on its way.

import "math"

// A lane is allowed firstAllowance bytes, and then a share of all that it has delivered.
const firstAllowance, allowanceShare = 128 << 10, 8

// Allowance is what a lane may have on its way, in either direction, once it has delivered so much in that one.
func (s *Session) Allowance(delivered int64) int {
	if s.pulling <= 1 {
		return math.MaxInt32
	}
	return int(min(max(firstAllowance, delivered/allowanceShare), math.MaxInt32))
}

// HeldBack reports whether a lane waits for an acknowledgement before it takes more.
func (s *Session) HeldBack(index int) bool {
	l := &s.lanes[index]
	return l.pulls && s.room(l) < smallestChunk
}

func (s *Session) room(l *lane) int { return s.Allowance(l.meter.proven) - l.meter.queued }
