package choose

import (
	"cmp"
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/topology/network"
)

// searchWork is the arcs that breadth-first searches may follow in all, once to propose sets and once to measure them.
const searchWork = 1 << 25

// searches is how many fit into some work, within limits.
func (c *chooser) searches(work, fewest, most int) int {
	return max(fewest, min(most, work/(len(c.network.Nodes)+2*len(c.network.Links))))
}

// sample returns up to so many hosts, one from each equal stretch, at an offset that matches no period of the network.
func sample(hosts set, most int) (some set) {
	if len(hosts) <= most {
		return hosts
	}
	const golden = 0.6180339887498949
	for i := range most {
		start, end := i*len(hosts)/most, (i+1)*len(hosts)/most
		turns := float64(i) * golden
		some = append(some, hosts[start+int((turns-float64(int(turns)))*float64(end-start))])
	}
	return some
}

// grown proposes sets for a network of any form. From centres that have much of the pool near them, it grows sets by
// least boundary. It then moves each to the hosts that are nearest to all of it, and keeps the closest before and after.
func (c *chooser) grown(pool set, work int) []set {
	const moves, searchesToGrow = 3, 16
	search := c.network.NewSearch()
	centres := c.centres(pool, c.searches(work/4, 2, 64), search)
	centres = sample(centres[:(len(centres)+1)/2], c.searches(work/4/searchesToGrow, 1, 8))
	sources := c.searches(work/(2*len(centres)*moves), 4, 32)
	closest, least := make([]set, moves), slices.Repeat([]float64{math.Inf(1)}, moves)
	for _, centre := range centres {
		hosts := c.first(c.among(pool, c.boundaries.GrowFrom(c.free[centre].Node)))
		for move := range moves {
			from := sample(hosts, sources)
			hops, sum := c.hopsFrom(from, pool, search), 0
			for _, host := range hosts {
				sum += hops[host]
			}
			if mean := float64(sum) / float64(len(from)*len(hosts)); mean < least[move] {
				closest[move], least[move] = hosts, mean
			}
			hosts = c.first(slices.SortedFunc(slices.Values(pool), func(a, b int) int { return cmp.Or(hops[a]-hops[b], a-b) }))
		}
	}
	return []set{closest[0], closest[moves-1]}
}

// centres returns a sample of the pool, by rising sum of the distances to enough of its hosts.
func (c *chooser) centres(pool set, most int, search *network.Search) set {
	centres, spread := slices.Clone(sample(pool, most)), map[int]int{}
	for _, centre := range centres {
		search.From(c.free[centre].Node)
		for _, host := range c.first(c.among(pool, search.Order)) {
			spread[centre] += int(search.Hops[c.free[host].Node])
		}
	}
	slices.SortStableFunc(centres, func(a, b int) int { return spread[a] - spread[b] })
	return centres
}

// among returns the hosts of the pool in the order of some nodes.
func (c *chooser) among(pool set, nodes []int32) (hosts set) {
	isInPool := make([]bool, len(c.network.Nodes))
	for _, host := range pool {
		isInPool[c.free[host].Node] = true
	}
	for _, node := range nodes {
		if isInPool[node] {
			hosts = append(hosts, c.freeAt[node])
		}
	}
	return hosts
}

// hopsFrom returns, for each host of the pool, the sum of its distances from some of them.
func (c *chooser) hopsFrom(sources, pool set, search *network.Search) []int {
	hops := make([]int, len(c.free))
	for _, source := range sources {
		search.From(c.free[source].Node)
		for _, host := range pool {
			hops[host] += int(search.Hops[c.free[host].Node])
		}
	}
	return hops
}
