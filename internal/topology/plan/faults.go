package plan

import (
	"slices"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/topology/choose"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/place"
)

// Avoided is a host, and its fault.
type Avoided struct {
	Host  string `json:"host"`
	Fault Fault  `json:"fault"`
}

// Fault is why a host is unfit.
type Fault string

// The faults, the gravest first.
const (
	Dead   Fault = "dead"
	CutOff Fault = "cut off"
	Slow   Fault = "slow"
)

func isDead(n *network.Network, node int) bool { return n.IsMeasured && len(n.Arcs(node)) == 0 }

// partedPairs returns the pairs among some nodes that a check found unable to talk.
func partedPairs(n *network.Network, nodes []int) [][2]int {
	isAmong := marked(n, nodes)
	return slices.DeleteFunc(n.PartedHosts(), func(pair [2]int) bool { return !isAmong[pair[0]] || !isAmong[pair[1]] })
}

// hasOutage reports whether a check speaks against using these nodes together.
func hasOutage(n *network.Network, nodes []int) bool {
	return len(partedPairs(n, nodes)) > 0 || slices.ContainsFunc(nodes, func(node int) bool { return isDead(n, node) })
}

// withoutOutages drops dead hosts, and then the one that is parted from most others until none is. Of equals, the last goes.
func withoutOutages(n *network.Network, hosts []place.Host) []place.Host {
	lost, count := make([][]int, len(n.Nodes)), make([]int, len(n.Nodes))
	for _, pair := range partedPairs(n, nodesOf(hosts)) {
		for i, node := range pair {
			lost[node] = append(lost[node], pair[1-i])
			count[node]++
		}
	}
	suspects := slices.DeleteFunc(nodesOf(hosts), func(node int) bool { return count[node] == 0 })
	slices.Reverse(suspects)
	isDropped := make([]bool, len(n.Nodes))
	for range suspects {
		worst := slices.MaxFunc(suspects, func(a, b int) int { return count[a] - count[b] })
		if count[worst] <= 0 {
			break
		}
		isDropped[worst], count[worst] = true, 0
		for _, other := range lost[worst] {
			count[other]--
		}
	}
	return slices.DeleteFunc(slices.Clone(hosts), func(host place.Host) bool { return isDropped[host.Node] || isDead(n, host.Node) })
}

// avoided returns the free hosts that get no rank, and have a fault.
func (p *planner) avoided(nodeOfRank []int) (avoided []Avoided) {
	n := p.Network
	isUsed, isParted := marked(n, nodeOfRank), make([]bool, len(n.Nodes))
	for _, pair := range partedPairs(n, nodesOf(p.free.hosts)) {
		a, b := pair[0], pair[1]
		isParted[a], isParted[b] = isParted[a] || isUsed[b], isParted[b] || isUsed[a]
	}
	speed := func(node int) float64 { return choose.HostSpeed(n, node, n.Capacity) }
	var used []float64
	for _, node := range distinct(nodeOfRank) {
		used = append(used, speed(node))
	}
	slices.Sort(used)
	for _, node := range nodesOf(p.free.hosts) {
		switch {
		case isUsed[node]:
		case isDead(n, node):
			avoided = append(avoided, Avoided{p.name(node), Dead})
		case isParted[node] || p.piece[node] != p.piece[nodeOfRank[0]]:
			avoided = append(avoided, Avoided{p.name(node), CutOff})
		case n.IsMeasured && speed(node) < check.SlowShare*used[len(used)/2]:
			avoided = append(avoided, Avoided{p.name(node), Slow})
		}
	}
	return avoided
}
