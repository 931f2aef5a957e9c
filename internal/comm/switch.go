package comm

// Which calls go through the switch. The answer depends only on what all ranks
// share, and so not on whether the switch is alive: see switchcall.go.

import (
	"slices"

	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/reduce"
)

// switchMargin keeps a call off the switch where the gain is within the error of its measured rates.
const switchMargin = 0.9

func (c *Comm) prefersSwitch(s *shape) bool {
	client, bytes := c.site.Switch, s.count*s.elemBytes
	if client == nil || bytes < aggregator.ShortestBytes || c.layout.Hosts() < aggregator.FewestHosts {
		return false
	}
	if _, known := reduce.Lookup(builtIn(s.reduction)); s.kind != collective.Bcast && (s.kind != collective.Allreduce || !known) {
		return false
	}
	if client.Rates.Always || client.Rates.Host == 0 {
		return client.Rates.Always
	}
	measured := *c.site.Model
	measured.Far.PerByte = 1 / client.Rates.Host
	return c.secondsThroughSwitch(s, &measured) < switchMargin*collective.Seconds(c.describe(s, &measured), collective.Blocks{})
}

// secondsThroughSwitch counts the first vote and the last, as the others are hidden behind data.
func (c *Comm) secondsThroughSwitch(s *shape, model *cost.Model) float64 {
	seconds := func(among *seat, s shape) float64 {
		return collective.Seconds(among.describe(&s, model), collective.Blocks{})
	}
	total := c.site.Switch.Rates.Seconds(s.count*s.elemBytes, c.layout.Hosts(), model.Far.Latency)
	total += 2 * seconds(&c.seat, shape{kind: collective.Allreduce, count: 1, elemBytes: 1, reduction: anyOf.Name})

	most := 0
	for host := range c.layout.Hosts() {
		most = max(most, len(c.layout.RanksOn(host)))
	}
	if most == 1 {
		return total
	}
	fullest := &seat{size: most, layout: collective.NewLayout(make([]int, most))}
	if s.kind == collective.Allreduce {
		total += seconds(fullest, shape{kind: collective.Reduce, count: s.count, elemBytes: s.elemBytes, reduction: s.reduction})
	}
	return total + seconds(fullest, shape{kind: collective.Bcast, count: s.count, elemBytes: s.elemBytes})
}

// switchRoute is how the calls with one root get to the switch.
type switchRoute struct {
	all, neighbours *subset
	// leaders is nil on a rank that is not its host's.
	leaders *subset
	// leader is an index into neighbours.
	leader int
	// segment lacks what differs from call to call.
	segment aggregator.Segment
}

// routeToSwitch makes each host's first rank its leader, except on the root's host.
func (c *Comm) routeToSwitch(s *shape) *switchRoute {
	r := new(switchRoute)
	r.segment.Op, r.segment.Kind = builtIn(s.reduction)
	r.segment.Root = c.layout.HostOf(s.root)
	r.segment.Call.Communicator = uint64(c.members[0].Peer)<<32 | uint64(c.members[0].Context)

	all, leaders := make([]int, c.size), make([]int, c.layout.Hosts())
	for rank := range all {
		all[rank] = rank
	}
	for host := range leaders {
		if leaders[host] = c.layout.RanksOn(host)[0]; host == r.segment.Root {
			leaders[host] = s.root
		}
		r.segment.Leaders = append(r.segment.Leaders, c.JobRank(leaders[host]))
	}
	here := c.layout.HostOf(c.rank)
	r.all, r.neighbours = c.subset(all), c.subset(c.layout.RanksOn(here))
	if r.leader = slices.Index(r.neighbours.ranks, leaders[here]); leaders[here] == c.rank {
		r.leaders = c.subset(leaders)
	}
	return r
}
