package engine

import (
	"iter"

	"github.com/manyrail/manyrail/internal/transport"
)

// message has arrived before its receive. Its envelope is kept apart, for the indexes.
type message struct {
	// peer is the sender's rank in the job. In a free record it is the next free one.
	peer int32
	// payload is onlyOffered if there is a ticket instead.
	payload payload
	size    int
	ticket  transport.Ticket
}

// unexpected holds the messages that wait for a receive. Each is queued under
// every kind of pattern in use, so that any receive finds its message at the
// front of one queue. The index for anyBoth always exists and keeps the order
// of arrival; the others are built from it when first needed.
//
// A message takes 48 bytes, and at most 16 in each of the four indexes.
type unexpected struct {
	envelopes paged[transport.Envelope]
	messages  paged[message]
	// free is the first free record, or made if there is none.
	free, made int32
	indexes    [wildcardSets]index
	built      [wildcardSets]bool
}

func (u *unexpected) init() {
	for w := range wildcards(wildcardSets) {
		u.indexes[w].envelopes, u.indexes[w].wildcards = &u.envelopes, w
	}
	u.built[anyBoth] = true
}

func (u *unexpected) add(envelope *transport.Envelope, m *message) (id int32) {
	id = u.free
	record := u.messages.reach(id)
	if id == u.made {
		u.made++
		record.peer = u.made
	}
	u.free = record.peer
	*record, *u.envelopes.reach(id) = *m, *envelope
	for w := range wildcards(wildcardSets) {
		if u.built[w] {
			u.indexes[w].push(keyOf(envelope).widen(w), id)
		}
	}
	return id
}

func (u *unexpected) isEmpty() bool { return u.indexes[anyBoth].used == 0 }

// find returns the oldest message that matches a pattern.
func (u *unexpected) find(pattern key) (id int32, ok bool) {
	if u.isEmpty() {
		return 0, false
	}
	w := pattern.wildcards()
	x := &u.indexes[w]
	if !u.built[w] {
		u.built[w] = true
		for id := range u.indexes[anyBoth].all {
			x.push(x.keyOf(id), id)
		}
	}
	first := *x.find(pattern)
	return first.id(), first != 0
}

// inContext yields a context's messages, oldest first.
func (u *unexpected) inContext(context uint32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		first, more := u.find(key{context, Any, Any})
		for id := first; more && yield(id); more = id != first {
			id = u.indexes[anyBoth].links.at(id).next
		}
	}
}

func (u *unexpected) take(id int32) (transport.Envelope, message) {
	envelope, record := u.envelopes.at(id), u.messages.at(id)
	for w := range wildcards(wildcardSets) {
		if x := &u.indexes[w]; u.built[w] {
			x.remove(x.find(keyOf(envelope).widen(w)), id)
		}
	}
	m := *record
	record.peer, u.free = u.free, id
	return *envelope, m
}
