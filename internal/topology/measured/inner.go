package measured

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// rateInnerLinks gives the links between switches speeds that make no bottleneck where none is known.
// A claim stands, and rises with the hosts' if they beat theirs. A link with none gets its share of all that is below it.
func (o *overlay) rateInnerLinks(scale float64) {
	n := o.claimed
	cableGbps := 0.0
	for i, link := range o.links {
		if n.JoinsSwitches(link) {
			o.links[i].Gbps *= max(scale, 1)
		} else if link.Cables > 0 {
			cableGbps = max(cableGbps, link.Gbps/float64(link.Cables))
		}
	}
	level, upward := levels(n)
	for _, node := range upward {
		gbpsBelow, otherCables := 0.0, 0
		for _, arc := range n.Arcs(node) {
			if level[arc.To] < level[node] {
				gbpsBelow += o.links[arc.Link].Gbps
			} else {
				otherCables += n.Links[arc.Link].Cables
			}
		}
		for _, arc := range n.Arcs(node) {
			if link := &o.links[arc.Link]; level[arc.To] >= level[node] && n.Links[arc.Link].Gbps == 0 {
				link.Gbps = max(link.Gbps, float64(link.Cables)*max(cableGbps, gbpsBelow/float64(otherCables)))
			}
		}
	}
}

// levels returns each node's distance from the nearest host, and the switches that hosts reach, lowest first.
func levels(n *network.Network) (level, upward []int) {
	level, upward = make([]int, len(n.Nodes)), slices.Clone(n.Hosts)
	for i := 0; i < len(upward); i++ {
		for _, arc := range n.Arcs(upward[i]) {
			if n.Nodes[arc.To].IsSwitch && level[arc.To] == 0 {
				level[arc.To], upward = level[upward[i]]+1, append(upward, int(arc.To))
			}
		}
	}
	return level, upward[len(n.Hosts):]
}

// crossing is the best of some pairs of hosts: the rate that one had, and the rate that one's own links allow.
type crossing struct{ gbps, expected float64 }

func (c *crossing) include(other crossing) {
	c.gbps, c.expected = max(c.gbps, other.gbps), max(c.expected, other.expected)
}

// blameInnerLinks slows or removes each link between switches that only slow or dead pairs may cross.
func (o *overlay) blameInnerLinks() {
	var dead, slow []string
	for link, best := range o.crossings() {
		if !o.claimed.JoinsSwitches(o.links[link]) || best.gbps >= check.SlowShare*best.expected || best.gbps >= o.links[link].Gbps {
			continue
		}
		if o.setRate(link, best.gbps); best.gbps == 0 {
			dead = append(dead, o.claimed.LinkName(link))
		} else {
			slow = append(slow, fmt.Sprintf("%s (%s MB/s)", o.claimed.LinkName(link), check.FormatFigure(best.gbps/gbpsPerMBps)))
		}
	}
	o.warn("these links count as dead, as do all pairs of hosts across them:", dead)
	o.warn("these links count as slow, as do all pairs of hosts across them:", slow)
}

// crossings has for each link the best of the pairs that have it on a shortest path.
func (o *overlay) crossings() []crossing {
	n, search := o.claimed, o.claimed.NewSearch()
	across, beyond := make([]crossing, len(n.Links)), make([]crossing, len(n.Nodes))
	for from, source := range o.nodeOf {
		if source == unchecked {
			continue
		}
		search.From(source)
		for _, node := range slices.Backward(search.Order) {
			beyond[node] = crossing{}
			if to := o.hostOf[node]; to != unchecked {
				beyond[node] = crossing{o.rates[from][to], min(o.reach[from], o.reach[to])}
			}
			if !n.Forwards(int(node)) {
				continue
			}
			for _, arc := range n.Arcs(int(node)) {
				if search.Hops[arc.To] == search.Hops[node]+1 {
					across[arc.Link].include(beyond[arc.To])
					beyond[node].include(beyond[arc.To])
				}
			}
		}
	}
	return across
}
