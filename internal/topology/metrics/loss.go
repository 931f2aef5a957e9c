package metrics

import (
	"slices"

	"github.com/manyrail/manyrail/internal/topology/network"
)

// Lose takes parts out of the analysed network, all at once. A link named twice loses two cables, and with each
// its share of the link's speed.
func (a *Analysis) Lose(parts []Part) Loss {
	after, formerNode := without(a.Network, parts)
	loss := Loss{After: Analyse(after)}
	formerHosts := make([]int, len(after.Hosts))
	for i, host := range after.Hosts {
		formerHosts[i] = formerNode[host]
	}
	planes := findPlanes(after)
	had, has := findPlanes(a.Network).partners(formerHosts), planes.partners(after.Hosts)
	pieceOf, pieces := a.Network.PieceOf()
	losersIn := make([][]int, pieces)
	for i, host := range after.Hosts {
		if piece := pieceOf[formerHosts[i]]; has[i] < had[i] {
			loss.LostPairs += int64(had[i] - has[i])
			losersIn[piece] = append(losersIn[piece], host)
		}
	}
	loss.LostPairs /= 2
	for _, losers := range losersIn {
		for _, host := range planes.outsideLargestGroup(losers) {
			loss.CutOff = append(loss.CutOff, after.Nodes[host].Name)
		}
	}
	return loss
}

func (p *planes) outsideLargestGroup(hosts []int) []int {
	var c census
	for _, host := range hosts {
		c.add(p.of(host), 1)
	}
	plane, count := c.largestGroup()
	if plane == noPlane {
		return hosts[count:]
	}
	return slices.DeleteFunc(hosts, func(host int) bool { return slices.Contains(p.of(host), plane) })
}

// without also returns the index that each remaining node had.
func without(n *network.Network, parts []Part) (after *network.Network, formerNode []int) {
	isLost, links := make([]bool, len(n.Nodes)), slices.Clone(n.Links)
	for _, part := range parts {
		if part.IsNode {
			isLost[part.Index] = true
		} else {
			links[part.Index].Cables--
		}
	}
	var nodes []network.Node
	place := make([]int, len(n.Nodes))
	for i, node := range n.Nodes {
		if !isLost[i] {
			place[i], nodes, formerNode = len(nodes), append(nodes, node), append(formerNode, i)
		}
	}
	for i, link := range links {
		if isLost[link.A] || isLost[link.B] {
			link.Cables = 0
		}
		links[i] = network.Link{
			A: place[link.A], B: place[link.B], Cables: link.Cables, Gbps: link.Gbps * (float64(link.Cables) / float64(n.Links[i].Cables)),
		}
	}
	return n.With(nodes, links), formerNode
}
