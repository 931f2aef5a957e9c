package engine

import "math/bits"

// queues keeps a queue of small numbers for each key, with every operation in
// constant time. A number is in one queue at most.
//
// It is an open-addressed table rather than a map, because it is on the path
// of every message, and must not allocate as keys come and go.
type queues struct {
	slots []slot // its length is a power of two
	shift uint8
	used  int
	links []neighbours // by number; each queue is a circle
}

type slot struct {
	key key
	// first is the queue's oldest number plus one, or 0 in an empty slot.
	first int32
}

type neighbours struct{ previous, next int32 }

func (q *queues) home(k key) int { return int(k.hash() >> (q.shift & 63)) }

// find returns the slot that holds k, or the empty one where it would go.
func (q *queues) find(k key) int {
	i := q.home(k)
	for q.slots[i].first != 0 && q.slots[i].key != k {
		i = (i + 1) & (len(q.slots) - 1)
	}
	return i
}

// front returns the oldest number for k, and the slot to remove it from.
func (q *queues) front(k key) (id int32, at int, ok bool) {
	if q.used == 0 {
		return 0, 0, false
	}
	at = q.find(k)
	first := q.slots[at].first
	return first - 1, at, first != 0
}

func (q *queues) push(k key, id int32) {
	if 4*q.used >= 3*len(q.slots) {
		q.grow()
	}
	for int(id) >= len(q.links) {
		q.links = append(q.links, neighbours{})
	}
	s := &q.slots[q.find(k)]
	if s.first == 0 {
		*s = slot{k, id + 1}
		q.links[id] = neighbours{id, id}
		q.used++
		return
	}
	first := s.first - 1
	last := q.links[first].previous
	q.links[id] = neighbours{last, first}
	q.links[last].next, q.links[first].previous = id, id
}

func (q *queues) remove(k key, id int32) { q.removeAt(q.find(k), id) }

func (q *queues) removeAt(at int, id int32) {
	n := q.links[id]
	if n.next == id {
		q.vacate(at)
		return
	}
	q.links[n.previous].next, q.links[n.next].previous = n.next, n.previous
	if q.slots[at].first == id+1 {
		q.slots[at].first = n.next + 1
	}
}

// vacate empties a slot, and moves back the keys that had been pushed past it.
func (q *queues) vacate(hole int) {
	q.used--
	mask := len(q.slots) - 1
	for i := (hole + 1) & mask; q.slots[i].first != 0; i = (i + 1) & mask {
		if (i-q.home(q.slots[i].key))&mask >= (i-hole)&mask {
			q.slots[hole] = q.slots[i]
			hole = i
		}
	}
	q.slots[hole].first = 0
}

func (q *queues) grow() {
	old := q.slots
	q.slots = make([]slot, max(2*len(old), 16))
	q.shift = uint8(bits.LeadingZeros64(uint64(len(q.slots) - 1)))
	for _, s := range old {
		if s.first != 0 {
			q.slots[q.find(s.key)] = s
		}
	}
}
