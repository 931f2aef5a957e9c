package network

import (
	"errors"
	"fmt"
	"slices"
)

// Builder collects a network. Its zero value is empty. Past a limit it takes no more, and Err says so.
type Builder struct {
	nodes     []Node
	links     []Link
	nodeIndex map[string]int
	linkIndex map[[2]int32]int32
	err       error
}

// Node returns the node of that name, which is a new host if there is none yet.
func (b *Builder) Node(name string) int {
	if node, ok := b.nodeIndex[name]; ok {
		return node
	}
	if len(b.nodes) == MostNodes {
		b.err = fmt.Errorf("the network has more than %d hosts and switches, which is the limit", MostNodes)
		return 0
	}
	if b.nodeIndex == nil {
		b.nodeIndex, b.linkIndex = map[string]int{}, map[[2]int32]int32{}
	}
	b.nodeIndex[name] = len(b.nodes)
	b.nodes = append(b.nodes, Node{Name: name})
	return len(b.nodes) - 1
}

// Switch is Node, and makes it a switch.
func (b *Builder) Switch(name string) int {
	node := b.Node(name)
	b.nodes[node].IsSwitch = true
	return node
}

// AddCables lays cables beside any that join the two nodes. gbps is the speed of each, or 0. A loop is left out.
func (b *Builder) AddCables(from, to, cables int, gbps float64) {
	if from == to || b.err != nil {
		return
	}
	ends := pair(from, to)
	index, ok := b.linkIndex[ends]
	if !ok {
		if len(b.links) == MostLinks {
			b.err = fmt.Errorf("the network has more than %d links, which is the limit", MostLinks)
			return
		}
		index = int32(len(b.links))
		b.linkIndex[ends] = index
		b.links = append(b.links, Link{A: int(ends[0]), B: int(ends[1])})
	}
	link := &b.links[index]
	// Cables of unknown speed count as like those beside them.
	switch {
	case gbps == 0 && link.Cables > 0:
		gbps = link.Gbps / float64(link.Cables)
	case link.Gbps == 0:
		link.Gbps = gbps * float64(link.Cables)
	}
	link.Cables += cables
	link.Gbps += gbps * float64(cables)
}

// Join lays one cable, unless there is one already.
func (b *Builder) Join(from, to int, gbps float64) {
	if _, ok := b.linkIndex[pair(from, to)]; !ok {
		b.AddCables(from, to, 1, gbps)
	}
}

func pair(a, b int) [2]int32 { return [2]int32{int32(min(a, b)), int32(max(a, b))} }

// Err says which limit was passed, if any.
func (b *Builder) Err() error { return b.err }

// Build returns the network, in which all hosts of a piece reach each other. The builder is then used up.
func (b *Builder) Build(name string) (*Network, error) {
	if b.err != nil {
		return nil, b.err
	}
	return settled(assemble(Network{Name: name}, b.nodes, b.links))
}

// settled decides whether hosts forward, unless a check has shown that.
func settled(n *Network) (*Network, error) {
	if len(n.Hosts) == 0 {
		return nil, errors.New("the network has no hosts")
	}
	if !n.IsMeasured {
		n.HostsForward = n.Switches() == 0 || !n.switchesSuffice()
	}
	return n, nil
}

// mostCardSets bounds the comparison of all pairs in switchesSuffice. Only designs whose hosts forward have more.
const mostCardSets = 1024

// switchesSuffice reports whether every two hosts of a piece are on one plane: a set of switches that reach each other.
func (n *Network) switchesSuffice() bool {
	plane, _ := n.components(n.JoinsSwitches)
	piece, _ := n.PieceOf()
	sets := map[int32][][]int32{}
	for _, host := range n.Hosts {
		var planes []int32
		for _, arc := range n.Arcs(host) {
			if n.Nodes[arc.To].IsSwitch {
				planes = append(planes, plane[arc.To])
			}
		}
		slices.Sort(planes)
		planes = slices.Compact(planes)
		isKnown := false
		for _, other := range sets[piece[host]] {
			if !slices.ContainsFunc(planes, func(p int32) bool { _, ok := slices.BinarySearch(other, p); return ok }) {
				return false
			}
			isKnown = isKnown || slices.Equal(planes, other)
		}
		if !isKnown {
			if sets[piece[host]] = append(sets[piece[host]], planes); len(sets[piece[host]]) > mostCardSets {
				return false
			}
		}
	}
	return true
}
