package choose

import (
	"cmp"
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// steadyCapacities returns each link's capacity, with every cable as fast as the fastest that counts as its equal.
// Speeds are equal until the next is clearly below the one before, or slow beside the first.
func steadyCapacities(n *network.Network) []float64 {
	perCable := func(link int) float64 { return n.Capacity(link) / float64(n.Links[link].Cables) }
	capacity := make([]float64, len(n.Links))
	for link := range capacity {
		capacity[link] = perCable(link)
	}
	speeds := slices.Compact(slices.Sorted(slices.Values(capacity)))
	steady := slices.Clone(speeds)
	for i := len(speeds) - 2; i >= 0; i-- {
		if speeds[i] >= network.SameSpeedShare*speeds[i+1] && speeds[i] >= check.SlowShare*steady[i+1] {
			steady[i] = steady[i+1]
		}
	}
	for link := range capacity {
		i, _ := slices.BinarySearch(speeds, capacity[link])
		capacity[link] = steady[i] * float64(n.Links[link].Cables)
	}
	return capacity
}

// HostSpeed is the sum of a host's links to switches, over which traffic is striped. If it has none, it is its
// slowest link, so that the corner of a mesh is as fast as the middle.
func HostSpeed(n *network.Network, node int, capacity func(link int) float64) float64 {
	striped, slowest := 0.0, math.Inf(1)
	for _, arc := range n.Arcs(node) {
		speed := capacity(int(arc.Link))
		if slowest = min(slowest, speed); n.Nodes[arc.To].IsSwitch {
			striped += speed
		}
	}
	if striped > 0 || len(n.Arcs(node)) == 0 {
		return striped
	}
	return slowest
}

// slowest returns the least speed of some hosts.
func (c *chooser) slowest(hosts set) float64 {
	speed := math.Inf(1)
	for _, host := range hosts {
		speed = min(speed, c.speed[host])
	}
	return speed
}

// uplinks returns, for each free host, the capacity from its switches to other switches.
func (c *chooser) uplinks() []float64 {
	n := c.network
	onward, uplinks := make([]float64, len(n.Nodes)), make([]float64, len(c.free))
	for i, link := range n.Links {
		if n.JoinsSwitches(link) {
			onward[link.A] += c.capacity[i]
			onward[link.B] += c.capacity[i]
		}
	}
	for i, host := range c.free {
		for _, arc := range n.Arcs(host.Node) {
			uplinks[i] += onward[arc.To]
		}
	}
	return uplinks
}

// pools returns the different sets to choose from: all hosts, and the best by speed, by uplinks and by slots.
func (c *chooser) pools(all set, uplinks []float64) (pools []set) {
	bySlots := func(host int) float64 { return float64(min(c.slotsOf(host), c.traffic.Ranks)) }
	fast := c.best(all, func(host int) float64 { return c.speed[host] })
	wellLinked := c.best(fast, func(host int) float64 { return uplinks[host] })
	for _, pool := range []set{all, fast, wellLinked, c.best(fast, bySlots), c.best(all, bySlots)} {
		if !slices.ContainsFunc(pools, func(other set) bool { return slices.Equal(other, pool) }) {
			pools = append(pools, pool)
		}
	}
	return pools
}

// best keeps the hosts whose merit is at least that of the worst which the job cannot do without.
func (c *chooser) best(hosts set, merit func(host int) float64) set {
	needed := c.first(slices.SortedFunc(slices.Values(hosts), func(a, b int) int { return cmp.Compare(merit(b), merit(a)) }))
	least := merit(needed[len(needed)-1])
	return slices.DeleteFunc(slices.Clone(hosts), func(host int) bool { return merit(host) < least })
}
