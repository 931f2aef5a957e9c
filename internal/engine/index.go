package engine

import "github.com/manyrail/manyrail/internal/transport"

// index queues the unexpected messages under one kind of pattern, with every
// operation in constant time.
//
// Peers decide how many those are, so it gives up a little of the speed of
// queues for size: it takes 12 bytes for a message and 4 for a key, and grows
// by one bucket at a time (Litwin's linear hashing).
type index struct {
	// A message's key is that of its envelope, widened by wildcards.
	envelopes *paged[transport.Envelope]
	wildcards wildcards

	links   paged[link] // by message
	buckets paged[head]
	// mask covers the bits of the last bucket's index.
	bucketCount, mask uint32
	// used counts the keys.
	used uint32
	// recent, if set, is what find last returned, for recentKey. Messages tend to come in series.
	recent    *head
	recentKey key
}

// head is a queue's oldest message plus one, or 0 for no queue.
type head int32

func (h head) id() int32 { return int32(h) - 1 }

type link struct {
	// Each queue is a circle.
	previous, next int32
	// chain, in a queue's oldest message, is the bucket's next queue.
	chain head
}

func (x *index) keyOf(id int32) key { return keyOf(x.envelopes.at(id)).widen(x.wildcards) }

func (x *index) bucket(k key) *head {
	i := uint32(k.hash()>>32) & x.mask
	if i >= x.bucketCount {
		i &= x.mask >> 1
	}
	return x.buckets.at(int32(i))
}

// find returns the head of k's queue, or the empty one where it would go.
// It is valid until the next change.
func (x *index) find(k key) *head {
	if x.recent == nil || k != x.recentKey {
		x.search(k)
	}
	return x.recent
}

func (x *index) search(k key) {
	at := x.bucket(k)
	for *at != 0 && x.keyOf(at.id()) != k {
		at = &x.links.at(at.id()).chain
	}
	x.recent, x.recentKey = at, k
}

// push adds a message, whose key is k.
func (x *index) push(k key, id int32) {
	if x.used == x.bucketCount {
		x.grow()
	}
	l, at := x.links.reach(id), x.find(k)
	if *at == 0 {
		*at, *l = head(id+1), link{previous: id, next: id}
		x.used++
		return
	}
	first := x.links.at(at.id())
	l.previous, l.next = first.previous, at.id()
	x.links.at(first.previous).next, first.previous = id, id
}

// remove takes a message out of the queue that find has just returned.
func (x *index) remove(at *head, id int32) {
	l := x.links.at(id)
	if l.next == id {
		*at, x.recent = l.chain, nil
		x.used--
		return
	}
	next := x.links.at(l.next)
	x.links.at(l.previous).next, next.previous = l.next, l.previous
	if at.id() == id {
		*at, next.chain = head(l.next+1), l.chain
	}
}

// grow adds a bucket, which takes over some keys of one other.
func (x *index) grow() {
	x.recent = nil
	added := x.bucketCount
	x.buckets.reach(int32(added))
	if added == 0 {
		x.bucketCount, x.mask = pageLength, pageLength-1
		return
	}
	x.bucketCount++
	if added > x.mask {
		x.mask = x.mask<<1 | 1
	}
	split := x.buckets.at(int32(added & (x.mask >> 1)))
	moving := *split
	*split = 0
	for moving != 0 {
		l, to := x.links.at(moving.id()), x.bucket(x.keyOf(moving.id()))
		*to, l.chain, moving = moving, *to, l.chain
	}
}

// all yields every message, each queue's from oldest to newest.
func (x *index) all(yield func(int32) bool) {
	for i := range int32(x.bucketCount) {
		for h := *x.buckets.at(i); h != 0; h = x.links.at(h.id()).chain {
			for id, more := h.id(), true; more; more = id != h.id() {
				if !yield(id) {
					return
				}
				id = x.links.at(id).next
			}
		}
	}
}
