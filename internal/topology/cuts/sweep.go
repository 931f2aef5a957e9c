package cuts

import (
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/topology/partition"
)

// sweep offers every beginning of an order of all vertices.
func (g *graph) sweep(p *profile, order []int32) {
	least, length := slices.Repeat([]int64{unattained}, g.hosts+1), make([]int32, g.hosts+1)
	inside, hosts, boundary := make([]bool, g.Vertices()), 0, int64(0)
	for i, v := range order {
		hosts += int(g.size[v])
		boundary += g.degree[v] - 2*g.weightInto(int(v), inside)
		if inside[v] = true; boundary < least[hosts] {
			least[hosts], length[hosts] = boundary, int32(i+1)
		}
	}
	p.offerAll(least, func(hosts int) []bool { return setOf(order[:length[hosts]], g.Vertices()) })
}

func setOf(members []int32, vertices int) []bool {
	inside := make([]bool, vertices)
	for _, v := range members {
		inside[v] = true
	}
	return inside
}

// sweepAround offers a set, and those that come of shrinking and of growing it.
func (g *graph) sweepAround(p *profile, inside []bool) {
	order := g.grow(complement(inside))
	slices.Reverse(order)
	g.sweep(p, append(order, g.grow(inside)...))
}

// grow returns the vertices that a set can reach, each in its turn being the neighbour that adds least to the boundary.
// Of equals, the one that became a neighbour first goes first, which keeps the set round.
func (g *graph) grow(start []bool) (order []int32) {
	frontier, nextPriority := partition.NewQueue(g.Vertices()), uint32(math.MaxUint32)
	gain, priority := make([]int64, g.Vertices()), make([]uint32, g.Vertices())
	spread := func(v int) {
		to, weights := g.Edges(v)
		for i, u := range to {
			if start[u] {
				continue
			}
			if priority[u] == 0 {
				gain[u], priority[u], nextPriority = -g.degree[u], nextPriority, nextPriority-1
			}
			gain[u] += 2 * weights[i]
			frontier.Set(u, gain[u], priority[u])
		}
	}
	for v, is := range start {
		if is {
			spread(v)
		}
	}
	for !frontier.IsEmpty() {
		v := frontier.Pop()
		order = append(order, v)
		spread(int(v))
	}
	return order
}
