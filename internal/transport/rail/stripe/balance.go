package stripe

// How much a lane takes when it has room. While plenty is waiting it takes a
// chunk, so that lanes share the work by their speed with no weights. Near the
// end it takes only as much as lets all lanes finish together.

import (
	"time"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// chunkTime is how long a chunk occupies its lane, and so how long a short message may wait behind it.
	chunkTime = time.Millisecond
	// batchChunkTime takes its place while nobody waits.
	batchChunkTime = 3 * time.Millisecond
	// smallestChunk is the size below which another system call costs more than it gains.
	smallestChunk = cost.LeastStripeBytes
	// bulkBytes is the size from which a packet's time on the wire matters.
	bulkBytes = 4 << 10
	// A lane too slow to be given anything is measured again, in case it has
	// recovered: after retrialFactor times what that takes, or longestRetrial.
	retrialFactor  = 50
	longestRetrial = time.Second
)

// Batch makes chunks longer, which saves system calls and delays short messages.
func (s *Session) Batch(on bool) { s.batch = on }

// HasBulk reports whether there is enough waiting to be shared among the lanes.
func (s *Session) HasBulk() bool {
	return s.waitingBytes > 0 || s.outStream.end()-s.outStream.pulled >= smallestChunk
}

// Queued says how many of the bytes that a lane has written have yet to reach the other host.
func (s *Session) Queued(index, bytes int, now time.Duration) {
	l := &s.lanes[index]
	if l.writing {
		bytes += headerBytes + l.outPayload.bytes() - l.written
	}
	l.meter.drained(bytes, now, s.ackDelay())
}

func (s *Session) ackDelay() time.Duration {
	if s.expectedBytes > 0 {
		return crossingDelay
	}
	return 0
}

// share returns how many bytes a lane should send now, of a range of the given
// length. waiting counts that range and all behind it.
func (s *Session) share(l *lane, length, waiting int, now time.Duration) int {
	if waiting < bulkBytes {
		if s.firstToFinish(0, now) != l {
			return 0
		}
		return length
	}
	rate := l.meter.rate()
	turn := chunkTime
	if s.batch {
		turn = batchChunkTime
	}
	take := int(min(max(rate*turn.Seconds(), smallestChunk), maxPayload))
	if s.pulling > 1 {
		room := s.room(l)
		if room < smallestChunk {
			return 0
		}
		// The rounding is upwards, so that a lane on its own takes all.
		take = min(take, room, int((s.finishTogether(waiting, now)-l.meter.busyFor(now))*rate)+transport.Grain)
		if least := min(smallestChunk, waiting); take < least {
			if s.firstToFinish(least, now) != l && !l.dueForRetrial(now) {
				return 0
			}
			take = least
		}
	}
	if take+smallestChunk/2 >= length && length <= maxPayload {
		return length
	}
	return take &^ (transport.Grain - 1)
}

// finishTogether returns the seconds in which the lanes can deliver their
// backlogs and waiting bytes more.
func (s *Session) finishTogether(waiting int, now time.Duration) float64 {
	finish := float64(1 << 62)
	// A lane that is busy beyond the finish gets nothing, which makes the finish earlier.
	for range s.lanes {
		bytes, rate := float64(waiting), 0.0
		for i := range s.lanes {
			if l := &s.lanes[i]; l.pulls {
				if busy := l.meter.busyFor(now); busy < finish {
					bytes += busy * l.meter.rate()
					rate += l.meter.rate()
				}
			}
		}
		if bytes/rate >= finish {
			break
		}
		finish = bytes / rate
	}
	return finish
}

// firstToFinish returns the lane that would deliver more bytes soonest, and of
// equals the first. A short message does not wait for a lane to have room.
func (s *Session) firstToFinish(bytes int, now time.Duration) *lane {
	var first *lane
	var firstFinish float64
	for i := range s.lanes {
		l := &s.lanes[i]
		if !l.pulls || bytes == 0 && l.writing {
			continue
		}
		if finish := max(l.meter.busyFor(now), l.question.lagFor(now)) + float64(bytes)/l.meter.rate(); first == nil || finish < firstFinish {
			first, firstFinish = l, finish
		}
	}
	return first
}

func (l *lane) dueForRetrial(now time.Duration) bool {
	idle := now - l.meter.measured
	return l.meter.backlog == 0 && idle > memory && idle.Seconds() > min(retrialFactor*smallestChunk/l.meter.rate(), longestRetrial.Seconds())
}
