package cuts

import "github.com/manyrail/manyrail/internal/topology/network"

// Boundaries answers many questions about sets in one network, whose graph it builds once.
type Boundaries struct {
	graph *graph
	hosts []int
}

// BoundariesOf takes a pass over the whole network.
func BoundariesOf(n *network.Network) Boundaries { return Boundaries{graphOf(n), n.Hosts} }

// GrowFrom returns the nodes of a node's piece, in an order whose beginnings have small boundaries.
func (b Boundaries) GrowFrom(node int) []int32 {
	order := []int32{int32(node)}
	return append(order, b.graph.grow(setOf(order, b.graph.Vertices()))...)
}

// Around returns the fewest cables that part some hosts from all the others.
func (b Boundaries) Around(hosts []int) int {
	f := newFlow(b.graph)
	for _, host := range b.hosts {
		f.role[host] = sink
	}
	sources := make([]int32, len(hosts))
	for i, host := range hosts {
		f.role[host], sources[i] = source, int32(host)
	}
	return int(f.push(sources, unattained))
}
