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

// wants reports whether an arrival would find a receive.
func (p *posted) wants(k key) bool {
	for w := range wildcards(wildcardSets) {
		if p.counts[w] > 0 {
			if _, _, ok := p.queues.front(k.widen(w)); ok {
				return true
			}
		}
	}
	return false
}

// take removes and returns the receive for an arrival, or nil.
func (p *posted) take(envelope *transport.Envelope, requests []*request) *request {
	k := keyOf(envelope)
	var oldest *request
	var oldestAt int
	var oldestSet wildcards
	for w := range wildcards(wildcardSets) {
		if p.counts[w] == 0 {
			continue
		}
		if id, at, ok := p.queues.front(k.widen(w)); ok && (oldest == nil || requests[id].order < oldest.order) {
			oldest, oldestAt, oldestSet = requests[id], at, w
		}
	}
	if oldest != nil {
		p.counts[oldestSet]--
		p.queues.removeAt(oldestAt, oldest.ID)
	}
	return oldest
}
