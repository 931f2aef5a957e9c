// Package fifo is a queue that stops allocating once it has grown to its load.
package fifo

// Queue is a ring of values. The zero Queue is empty.
type Queue[T any] struct {
	ring        []T // its length is a power of two
	head, count int
}

// Len counts the values.
func (q *Queue[T]) Len() int { return q.count }

// At points to the i-th oldest value, until the next Push.
func (q *Queue[T]) At(i int) *T { return &q.ring[(q.head+i)&(len(q.ring)-1)] }

// Push adds the newest value.
func (q *Queue[T]) Push(value T) {
	if q.count == len(q.ring) {
		ring := make([]T, max(2*len(q.ring), 4))
		n := copy(ring, q.ring[q.head:])
		copy(ring[n:], q.ring[:q.head])
		q.ring, q.head = ring, 0
	}
	*q.At(q.count) = value
	q.count++
}

// Pop removes the oldest value, which must exist.
func (q *Queue[T]) Pop() T {
	var zero T
	value := q.ring[q.head]
	q.ring[q.head] = zero
	q.head = (q.head + 1) & (len(q.ring) - 1)
	q.count--
	return value
}
