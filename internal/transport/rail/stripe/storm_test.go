package stripe

// The first part of a schedule, in which anything may happen.

import (
	"time"

	"github.com/manyrail/manyrail/internal/cost"
)

type event struct {
	name   string
	weight int
	// A fault is left out of some schedules and frequent in others: one kind can hide what another would show.
	fault bool
	// whileDown says that it needs no connection.
	whileDown bool
	happen    func(*rail)
}

var events = []event{
	{name: "send", weight: 10, whileDown: true, happen: (*rail).sendAny},
	{name: "receive", weight: 10, whileDown: true, happen: func(r *rail) { r.receive() }},
	{name: "pay acknowledgements", weight: 8, whileDown: true, happen: func(r *rail) { r.payAcks() }},
	{name: "connect", weight: 12, whileDown: true, happen: (*rail).connect},
	{name: "bytes arrive", weight: 12, happen: func(r *rail) { r.in.carry(r.world.someBytes()) }},
	{name: "read", weight: 12, happen: func(r *rail) { r.readable(r.world.someBytes()) }},
	{name: "write", weight: 12, happen: func(r *rail) { r.writable() }},
	{name: "round trips", weight: 30, happen: (*rail).roundTrips},
	{name: "resize the socket", weight: 4, happen: func(r *rail) { r.out.capacity = r.world.someBytes() }},
	{name: "revive", weight: 4, happen: func(r *rail) { r.in.stalled, r.out.stalled = false, false }},
	{name: "watch", weight: 6, happen: func(r *rail) { r.watch() }},

	{name: "stall one way", weight: 1, fault: true, happen: func(r *rail) { r.out.stalled = true }},
	{name: "stall", weight: 1, fault: true, happen: func(r *rail) { r.in.stalled, r.out.stalled = true, true }},
	{name: "cut", weight: 1, fault: true, happen: (*rail).cutAnywhere},
	{name: "hang up", weight: 1, fault: true, happen: (*rail).hangUp},
	{name: "suspect", weight: 2, fault: true, happen: func(r *rail) { r.setSuspected(true) }},
	{name: "trust", weight: 2, fault: true, happen: func(r *rail) { r.setSuspected(false) }},
	{name: "prefer", weight: 1, fault: true, whileDown: true, happen: (*rail).preferAny},
	{name: "review", weight: 4, fault: true, happen: (*rail).review},
	{name: "flap", weight: 1, fault: true, happen: (*rail).flap},
}

func (w *world) storm() {
	var deck []*event
	for i := range events {
		copies := events[i].weight
		if events[i].fault {
			copies *= []int{0, 0, 1, 1, 3}[w.random.IntN(5)]
		}
		for range copies {
			deck = append(deck, &events[i])
		}
	}
	for range 20 + w.random.IntN(700) {
		w.now += time.Duration(w.anySize(26))
		e, r := deck[w.random.IntN(len(deck))], w.rails[w.random.IntN(len(w.rails))]
		if e.whileDown || r.connection != nil {
			w.step(r, e.name)
			e.happen(r)
			w.observe(r)
		}
	}
}

func (r *rail) sendAny() {
	w := r.world
	size := w.anySize(w.sizeBits)
	switch dice := w.random.IntN(16); {
	case dice < 4:
		size = w.random.IntN(1 << w.sizeBits)
	case dice == 4 && w.sizeBits > 16:
		size = [2]int{EagerLimit, cost.FarLoneBytes}[w.random.IntN(2)] - 1 + w.random.IntN(3)
	case dice == 5 && w.floods:
		for r.post(EagerLimit) {
		}
	}
	if w.random.IntN(3) > 0 || !r.post(size) {
		r.send(size)
	}
	r.flush(false)
}

// roundTrips gives a lane a moment of ordinary work, so that faults meet messages in every stage.
func (r *rail) roundTrips() {
	w := r.world
	for range 1 + w.random.IntN(5) {
		if r.connection != nil {
			r.in.carry(w.someBytes())
			r.readable(w.someBytes())
			r.writable()
			w.observe(r)
		}
		r = w.hosts[1-r.side].rails[r.index]
	}
}

func (r *rail) cutAnywhere() {
	for _, p := range []*pipe{r.in, r.out} {
		p.carry(r.random.IntN(p.outstanding() + 1))
		p.cut = true
	}
}

func (r *rail) preferAny() {
	r.Prefer(r.random.IntN(len(r.rails)+1) - 1)
	r.flush(false)
}

func (r *rail) review() {
	if r.Review(r.index, r.world.now) {
		r.flush(false)
	}
}

func (r *rail) flap() {
	reconnects := r.random.IntN(4) == 0
	for range 2 + r.random.IntN(4) {
		if reconnects {
			r.hangUp()
			r.connect()
		} else {
			r.setSuspected(!r.suspected)
		}
	}
}
