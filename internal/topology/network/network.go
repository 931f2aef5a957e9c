// Package network is the graph of a cluster: hosts, switches and the links between them.
package network

import (
	"fmt"
	"slices"
)

// Limits on a network, which keep a typing error from taking all memory.
const (
	MostNodes = 1 << 18
	MostLinks = 1 << 22
)

// SameSpeedShare is the share of a speed above which another differs from it by no more than a measurement's noise.
const SameSpeedShare = 0.85

// Node is a host or a switch.
type Node struct {
	Name     string
	IsSwitch bool
}

// Link stands for all the cables between two nodes, of which A is the lower.
type Link struct {
	A, B   int
	Cables int
	// Gbps is the sum over the cables in each direction, or 0 if it is not known.
	Gbps float64
}

// Arc is a link as one of its ends sees it.
type Arc struct{ To, Link int32 }

// Shape is the classic network that a Network is, as in torus:8x8, for theorems about it.
type Shape struct {
	Kind  string
	Sizes []int
}

// Network does not change once it is built. Nodes and links are known by their indices.
type Network struct {
	Name  string
	Nodes []Node
	Links []Link
	// Hosts are the nodes that are not switches, in rising order.
	Hosts []int
	// HostsForward says that a path may lead through a host. Switches always forward.
	HostsForward bool
	// IsMeasured says that speeds are as a check found them, and not as the cables claim.
	IsMeasured bool
	// Parted names the pairs of living hosts between which a check found no live rail, whatever path the links offer.
	// A network that was changed may lack some of them; PartedHosts has the rest.
	Parted [][2]string
	// Shape is zero for a network from a file, and for one that was changed.
	Shape Shape

	index    map[string]int
	firstArc []int32
	arcs     []Arc
	meanGbps float64 // of the cables whose speed is known
}

// Arcs returns a node's links, by rising neighbour.
func (n *Network) Arcs(node int) []Arc { return n.arcs[n.firstArc[node]:n.firstArc[node+1]] }

// Forwards reports whether a path may lead through the node.
func (n *Network) Forwards(node int) bool { return n.HostsForward || n.Nodes[node].IsSwitch }

// JoinsSwitches reports whether both ends of a link are switches.
func (n *Network) JoinsSwitches(link Link) bool {
	return n.Nodes[link.A].IsSwitch && n.Nodes[link.B].IsSwitch
}

// Find returns the node with exactly that name.
func (n *Network) Find(name string) (node int, ok bool) {
	node, ok = n.index[name]
	return node, ok
}

// PartedHosts returns the pairs of Parted that are both hosts of this network.
func (n *Network) PartedHosts() (pairs [][2]int) {
	for _, names := range n.Parted {
		a, hasA := n.Find(names[0])
		b, hasB := n.Find(names[1])
		if hasA && hasB && !n.Nodes[a].IsSwitch && !n.Nodes[b].IsSwitch {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	return pairs
}

// LinkBetween returns the link that joins two nodes.
func (n *Network) LinkBetween(a, b int) (link int, ok bool) {
	arcs := n.Arcs(a)
	i, ok := slices.BinarySearchFunc(arcs, b, func(arc Arc, b int) int { return int(arc.To) - b })
	if !ok {
		return 0, false
	}
	return int(arcs[i].Link), true
}

// Names returns those of some nodes.
func (n *Network) Names(nodes []int) []string {
	names := make([]string, len(nodes))
	for i, node := range nodes {
		names[i] = n.Nodes[node].Name
	}
	return names
}

// LinkName names a link by its ends.
func (n *Network) LinkName(link int) string {
	return fmt.Sprintf("%s -- %s", n.Nodes[n.Links[link].A].Name, n.Nodes[n.Links[link].B].Name)
}

// Switches counts them.
func (n *Network) Switches() int { return len(n.Nodes) - len(n.Hosts) }

// Cables counts parallel links one by one.
func (n *Network) Cables() (count int) {
	for _, link := range n.Links {
		count += link.Cables
	}
	return count
}

// HasSpeeds reports whether any link's speed is known, and so whether capacities are in Gbit/s or in cables.
func (n *Network) HasSpeeds() bool { return n.meanGbps > 0 }

// Capacity is what a link carries in each direction. A cable of unknown speed counts as the mean of the others.
func (n *Network) Capacity(link int) float64 {
	switch l := n.Links[link]; {
	case l.Gbps > 0:
		return l.Gbps
	case n.HasSpeeds():
		return float64(l.Cables) * n.meanGbps
	default:
		return float64(l.Cables)
	}
}

// assemble indexes nodes and links that are already valid. All that does not follow from them is as in like.
func assemble(like Network, nodes []Node, links []Link) *Network {
	n := &like
	n.Nodes, n.Links, n.Hosts, n.Shape, n.index = nodes, links, nil, Shape{}, make(map[string]int, len(nodes))
	for i, node := range nodes {
		n.index[node.Name] = i
		if !node.IsSwitch {
			n.Hosts = append(n.Hosts, i)
		}
	}
	n.firstArc = make([]int32, len(nodes)+1)
	var gbps, timedCables float64
	for _, link := range links {
		n.firstArc[link.A+1]++
		n.firstArc[link.B+1]++
		if link.Gbps > 0 {
			gbps, timedCables = gbps+link.Gbps, timedCables+float64(link.Cables)
		}
	}
	n.meanGbps = gbps / max(timedCables, 1)
	for i := range nodes {
		n.firstArc[i+1] += n.firstArc[i]
	}
	n.arcs = make([]Arc, 2*len(links))
	next := slices.Clone(n.firstArc)
	for i, link := range links {
		n.arcs[next[link.A]], n.arcs[next[link.B]] = Arc{int32(link.B), int32(i)}, Arc{int32(link.A), int32(i)}
		next[link.A]++
		next[link.B]++
	}
	for i := range nodes {
		slices.SortFunc(n.Arcs(i), func(a, b Arc) int { return int(a.To - b.To) })
	}
	return n
}
