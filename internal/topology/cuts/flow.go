package cuts

import (
	"slices"

	"github.com/manyrail/manyrail/internal/topology/network"
)

type role int8

const (
	relay role = iota
	source
	sink
)

// flow finds cheapest cuts by Dinic's method. Vertices may be given roles as it goes, and what flows so far is kept.
type flow struct {
	*graph
	role []role
	// room is what each arc can still take, and reverse the arc that runs against it.
	room    []int64
	reverse []int32
	// steps counts the arcs that were looked at.
	steps int

	level, nextArc, reached []int32
}

func newFlow(g *graph) *flow {
	f := &flow{graph: g, role: make([]role, g.Vertices()), room: slices.Clone(g.Weight), reverse: make([]int32, len(g.To)),
		level: slices.Repeat([]int32{network.Unreached}, g.Vertices()), nextArc: slices.Clone(g.First)}
	for arc, to := range g.To {
		f.reverse[arc] = f.nextArc[to] // both lists of neighbours rise
		f.nextArc[to]++
	}
	return f
}

// push sends up to limit more from the sources to any sinks. If it sends less, reached is the sources' side of a cheapest cut.
func (f *flow) push(sources []int32, limit int64) (sent int64) {
	for sent < limit && f.layer(sources) {
		for _, v := range sources {
			sent += f.send(v, limit-sent)
		}
	}
	return sent
}

// layer searches breadth first over arcs with room, as far as the nearest sinks, and reports whether there are any.
func (f *flow) layer(sources []int32) bool {
	for _, v := range f.reached {
		f.level[v] = network.Unreached
	}
	f.reached = append(f.reached[:0], sources...)
	for _, v := range sources {
		f.level[v], f.nextArc[v] = 0, f.First[v]
	}
	for i := 0; i < len(f.reached); i++ {
		v := f.reached[i]
		if f.role[v] == sink {
			return true
		}
		f.steps += int(f.First[v+1] - f.First[v])
		for arc := f.First[v]; arc < f.First[v+1]; arc++ {
			if u := f.To[arc]; f.room[arc] > 0 && f.level[u] == network.Unreached {
				f.level[u], f.nextArc[u], f.reached = f.level[v]+1, f.First[u], append(f.reached, u)
			}
		}
	}
	return false
}

func (f *flow) send(v int32, limit int64) (sent int64) {
	if f.role[v] == sink {
		return limit
	}
	for ; sent < limit && f.nextArc[v] < f.First[v+1]; f.nextArc[v]++ {
		arc := f.nextArc[v]
		f.steps++
		if f.room[arc] > 0 && f.level[f.To[arc]] == f.level[v]+1 {
			more := f.send(f.To[arc], min(limit-sent, f.room[arc]))
			f.room[arc] -= more
			f.room[f.reverse[arc]] += more
			if sent += more; sent == limit {
				break // the arc may have room left
			}
		}
	}
	return sent
}
