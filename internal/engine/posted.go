package engine

// posted holds the receives that wait for a message.
//
// Messages mostly come in the order of their receives, so the latest receives
// just stand in line. Once a message does not match the first in line, each is
// queued under its own pattern. An arrival can match four patterns, and goes to
// the oldest receive at the front of those.
type posted struct {
	// The line's receives are all newer than those in the queues.
	first, last *request

	queues queues
	counts [wildcardSets]int
	clock  uint64
}

func (p *posted) add(r *request) {
	r.state, r.behind = waiting, nil
	if p.first == nil {
		p.first = r
	} else {
		p.last.behind = r
	}
	p.last = r
}

func (p *posted) isEmpty() bool { return p.first == nil && p.queues.used == 0 }

// queueLine moves the line to the queues.
func (p *posted) queueLine() {
	for ; p.first != nil; p.first = p.first.behind {
		k := keyOf(&p.first.Envelope)
		p.clock++
		p.first.order = p.clock
		p.counts[k.wildcards()]++
		p.queues.push(k, p.first.ID)
	}
}

func (p *posted) remove(r *request) {
	p.queueLine()
	k := keyOf(&r.Envelope)
	p.counts[k.wildcards()]--
	p.queues.remove(k, r.ID)
}

// wants reports whether some receive would take an arrival.
func (p *posted) wants(k key, requests []*request) bool {
	p.queueLine()
	r, _ := p.findQueued(k, requests)
	return r != nil
}

// findQueued returns the receive for an arrival, or nil, and the slot that it is queued in.
func (p *posted) findQueued(k key, requests []*request) (oldest *request, oldestAt int) {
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

// takeFirst is take's common case, in which nothing is queued and the first in line has no wildcard. It may return nil for any other.
func (p *posted) takeFirst(k key) *request {
	r := p.first
	if r == nil || p.queues.used > 0 || keyOf(&r.Envelope) != k {
		return nil
	}
	p.first = r.behind
	return r
}

// take removes and returns the receive for an arrival, or nil.
func (p *posted) take(k key, requests []*request) *request {
	r, at := p.findQueued(k, requests)
	if r == nil && p.first != nil {
		if r, pattern := p.first, keyOf(&p.first.Envelope); pattern == k.widen(pattern.wildcards()) {
			p.first = r.behind
			return r
		}
		p.queueLine()
		r, at = p.findQueued(k, requests)
	}
	if r != nil {
		p.counts[keyOf(&r.Envelope).wildcards()]--
		p.queues.removeAt(at, r.ID)
	}
	return r
}
