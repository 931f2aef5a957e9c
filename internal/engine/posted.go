package engine

import "github.com/manyrail/manyrail/internal/transport"

// posted holds the receives that wait for a message, each queued under its
// own pattern. An arrival can match four patterns, and goes to the oldest
// receive at the front of those.
type posted struct {
	queues queues
	counts [wildcardSets]int
	clock  uint64
}

func (p *posted) add(r *request) {
	k := keyOf(&r.Envelope)
	p.clock++
	r.order = p.clock
	p.counts[k.wildcards()]++
	p.queues.push(k, r.ID)
}

func (p *posted) remove(r *request) {
	k := keyOf(&r.Envelope)
	p.counts[k.wildcards()]--
	p.queues.remove(k, r.ID)
}

// find returns the receive for an arrival, or nil, and the slot that it is queued in.
func (p *posted) find(k key, requests []*request) (oldest *request, oldestAt int) {
	for w := range wildcards(wildcardSets) {
		if p.counts[w] == 0 {
			continue
		}
		if id, at, ok := p.queues.front(k.widen(w)); ok && (oldest == nil || requests[id].order < oldest.order) {
			oldest, oldestAt = requests[id], at
		}
	}
	return oldest, oldestAt
}

// take removes and returns the receive for an arrival, or nil.
func (p *posted) take(envelope *transport.Envelope, requests []*request) *request {
	r, at := p.find(keyOf(envelope), requests)
	if r != nil {
		p.counts[keyOf(&r.Envelope).wildcards()]--
		p.queues.removeAt(at, r.ID)
	}
	return r
}
