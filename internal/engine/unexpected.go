package engine

import "github.com/manyrail/manyrail/internal/transport"

// message has arrived before its receive.
type message struct {
	envelope transport.Envelope
	peer     int32
	size     int
	// payload is nil if the message is only offered.
	payload *payload
	ticket  transport.Ticket
}

// unexpected holds the messages that wait for a receive. Each is queued under
// every kind of pattern in use, so that any receive finds its message at the
// front of one queue. The queues for anyBoth always exist and keep the order
// of arrival; the others are built from them when first needed.
type unexpected struct {
	messages []message
	free     []int32
	queues   [wildcardSets]queues
	indexed  [anyBoth]bool
	pool     payloadPool
}

func (u *unexpected) uses(w wildcards) bool { return w == anyBoth || u.indexed[w] }

func (u *unexpected) add(m *message) {
	id := int32(len(u.messages))
	if last := len(u.free) - 1; last >= 0 {
		id, u.free = u.free[last], u.free[:last]
		u.messages[id] = *m
	} else {
		u.messages = append(u.messages, *m)
	}
	for w := range wildcards(wildcardSets) {
		if u.uses(w) {
			u.queues[w].push(keyOf(&m.envelope).widen(w), id)
		}
	}
}

// find returns the oldest message that matches a pattern.
func (u *unexpected) find(pattern key) (id int32, ok bool) {
	if u.queues[anyBoth].used == 0 {
		return 0, false
	}
	w := pattern.wildcards()
	if !u.uses(w) {
		u.indexed[w] = true
		for id := range u.queues[anyBoth].all {
			u.queues[w].push(keyOf(&u.messages[id].envelope).widen(w), id)
		}
	}
	id, _, ok = u.queues[w].front(pattern)
	return id, ok
}

func (u *unexpected) take(id int32) message {
	m := u.messages[id]
	u.messages[id].payload = nil
	u.free = append(u.free, id)
	for w := range wildcards(wildcardSets) {
		if u.uses(w) {
			u.queues[w].remove(keyOf(&m.envelope).widen(w), id)
		}
	}
	return m
}
