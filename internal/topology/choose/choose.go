// Package choose picks the hosts for a job that needs only part of the free ones.
//
// It keeps to hosts that reach each other (reach.go). Among them, and among the fastest and the roomiest of them
// (speed.go), it proposes whole switches (tiers.go), boxes of a grid (boxes.go) and sets grown from a centre
// (grow.go). It measures each proposal (figures.go) and returns the best (rank.go).
package choose

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/lattice"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/place"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// Choice has one to three sets of hosts, the best first. Each has the slots for the job, and keeps the order given.
type Choice struct {
	Sets [][]place.Host
	// Figures describes each set. It is nil if there was nothing to choose, because all hosts are needed.
	Figures []Figures
}

// Figures describes a set of hosts.
type Figures struct {
	// Boundary is the fewest cables that part the set from all other hosts.
	Boundary int `json:"boundary"`
	// Bisection is the cables across the narrowest cut found between its halves, through no other free host.
	// It is an upper bound. BisectionGbps is their speed in each direction, if the network has speeds.
	Bisection     int     `json:"bisection"`
	BisectionGbps float64 `json:"bisection_gbps,omitempty"`
	// MeanDistance is in links, over pairs of its hosts.
	MeanDistance float64 `json:"mean_distance"`
	// Sampled is 0 if paths from all its hosts were followed, and otherwise the number from which they were.
	Sampled int `json:"sampled,omitempty"`
}

// set has indices of free hosts.
type set = []int

// chooser is one call of Hosts.
type chooser struct {
	network *network.Network
	traffic *traffic.Matrix
	free    []place.Host
	bySpeed bool
	// freeAt has each node's index in free, or busy.
	freeAt []int
	// capacity is that of each link, without measuring noise, and speed that of each free host.
	capacity, speed []float64
	outline         lattice.Outline
	boundaries      cuts.Boundaries
	// groupOf has each free host's group at each level of the outline.
	groupOf [][]int32
}

const busy = -1

// Hosts picks among free, which names no node twice. With bySpeed, it avoids slow links.
func Hosts(n *network.Network, t *traffic.Matrix, free []place.Host, bySpeed bool) (Choice, error) {
	c := &chooser{network: n, traffic: t, bySpeed: bySpeed}
	c.free = slices.DeleteFunc(slices.Clone(free), func(host place.Host) bool { return host.Slots < 1 })
	var enough []set
	most := 0
	for _, hosts := range c.reachingSets() {
		slots := c.slots(hosts)
		if most = max(most, slots); slots >= t.Ranks {
			enough = append(enough, hosts)
		}
	}
	switch {
	case len(enough) == 0:
		return Choice{}, fmt.Errorf("the job has %d ranks, and the most slots on free hosts that all reach each other is %d", t.Ranks, most)
	case t.Ranks == 0:
		return Choice{Sets: [][]place.Host{nil}}, nil
	case len(enough) == 1 && len(c.trim(enough[0])) == len(enough[0]):
		return Choice{Sets: [][]place.Host{c.hosts(enough[0])}}, nil
	}
	c.survey()
	var choice Choice
	for _, best := range c.rank(c.propose(enough)) {
		choice.Sets, choice.Figures = append(choice.Sets, c.hosts(best.hosts)), append(choice.Figures, best.figures())
	}
	return choice, nil
}

// survey finds what proposals need to know about the network.
func (c *chooser) survey() {
	c.freeAt = slices.Repeat([]int{busy}, len(c.network.Nodes))
	c.capacity, c.outline, c.boundaries = steadyCapacities(c.network), lattice.OutlineOf(c.network), cuts.BoundariesOf(c.network)
	c.groupOf = make([][]int32, len(c.outline.Groups))
	for i, host := range c.free {
		c.freeAt[host.Node], c.speed = i, append(c.speed, HostSpeed(c.network, host.Node, func(link int) float64 { return c.capacity[link] }))
		index, _ := slices.BinarySearch(c.network.Hosts, host.Node)
		for level, groups := range c.outline.Groups {
			c.groupOf[level] = append(c.groupOf[level], groups[index])
		}
	}
}

// propose returns different sets that have just enough slots. Of two that are as good, the earlier is to be preferred.
func (c *chooser) propose(enough []set) (candidates []*candidate) {
	offer := func(hosts set, hasJobShape bool) {
		hosts = c.trim(hosts)
		i := slices.IndexFunc(candidates, func(other *candidate) bool { return slices.Equal(other.hosts, hosts) })
		if i < 0 {
			i, candidates = len(candidates), append(candidates, &candidate{chooser: c, hosts: hosts})
		}
		candidates[i].hasJobShape = candidates[i].hasJobShape || hasJobShape
	}
	var pools []set
	uplinks := c.uplinks()
	for _, hosts := range c.shortlist(enough) {
		pools = append(pools, c.pools(hosts, uplinks)...)
	}
	jobSides := c.jobSides()
	for _, pool := range pools {
		for _, hosts := range c.underFewestSwitches(pool) {
			offer(hosts, false)
		}
		boxes := c.boxes(pool, jobSides)
		for _, box := range boxes {
			offer(box.hosts, box.hasJobShape)
		}
		if len(boxes) == 0 || c.network.Switches() > 0 {
			for _, hosts := range c.grown(pool, searchWork/len(pools)) {
				offer(hosts, false)
			}
		}
	}
	return candidates
}

// slotsOf caps an absurd count, so that no sum overflows.
func (c *chooser) slotsOf(host int) int { return min(c.free[host].Slots, 1<<40) }

func (c *chooser) slots(hosts set) (sum int) {
	for _, host := range hosts {
		sum += c.slotsOf(host)
	}
	return sum
}

func (c *chooser) hosts(indices set) []place.Host {
	hosts := make([]place.Host, len(indices))
	for i, index := range indices {
		hosts[i] = c.free[index]
	}
	return hosts
}

// first returns the shortest beginning of an order that has enough slots.
func (c *chooser) first(order set) set {
	for i, need := 0, c.traffic.Ranks; i < len(order); i++ {
		if need -= c.slotsOf(order[i]); need <= 0 {
			return order[:i+1]
		}
	}
	return order
}

// trim leaves out each host that the others can do without, the last first, and sorts the rest.
func (c *chooser) trim(hosts set) (kept set) {
	spare := c.slots(hosts) - c.traffic.Ranks
	for _, host := range slices.Backward(hosts) {
		if c.slotsOf(host) <= spare {
			spare -= c.slotsOf(host)
		} else {
			kept = append(kept, host)
		}
	}
	slices.Sort(kept)
	return kept
}
