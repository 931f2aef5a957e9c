package rail

// Waking for every packet of a long transfer takes as much CPU as moving it.
// While nobody waits, the engine therefore naps, and the kernel's buffers
// carry the transfer meanwhile.

import "time"

const (
	longestLeeway = 5 * time.Millisecond
	// shortestLeeway is the nap below which sleeping until the next packet is as good.
	shortestLeeway = 500 * time.Microsecond
	// mostNapBytes keeps what gathers in a nap within a core's cache, and the turn after it short.
	mostNapBytes = 768 << 10
	// batchFor is how long after a nap's start the rails still write in batches.
	batchFor = 3 * longestLeeway
)

// napFor returns the time in which a quarter of some room is used up, at a
// measured rate. If a nap was too long and held a transfer up, then more than
// that has moved in it, and the next is shorter.
func napFor(roomBytes int, bytesPerSecond float64) time.Duration {
	return time.Duration(min(float64(min(roomBytes/4, mostNapBytes))/bytesPerSecond*float64(time.Second), float64(longestLeeway)))
}

// flow measures what a connection brings, from nap to nap.
type flow struct {
	bytes  int64
	at     time.Duration
	leeway time.Duration
}

// update returns how long the flow can be left alone, given all the bytes that it has
// moved, and room: the least of its kernel buffer and what it has yet to move.
func (f *flow) update(bytes int64, room int, now time.Duration) time.Duration {
	moved, elapsed := bytes-f.bytes, now-f.at
	if elapsed < shortestLeeway {
		return f.leeway
	}
	f.bytes, f.at = bytes, now
	if moved <= 0 || elapsed > batchFor {
		f.leeway = 0
	} else {
		f.leeway = min(napFor(room, float64(moved)/elapsed.Seconds()), 2*f.leeway+shortestLeeway)
	}
	return f.leeway
}
