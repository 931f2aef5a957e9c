// Package place puts ranks on hosts so that their traffic travels few links.
//
//  1. job.go makes a graph of the traffic, and narrow.go leaves out hosts that a small job has no use for.
//  2. machine.go finds the distances between hosts (lengths.go, paths.go), or estimates them (estimate.go).
//  3. split.go and domains.go halve the hosts again and again, and descend.go halves the ranks along with them.
//  4. anneal.go and crews.go improve the best of those placements, of package lattice's and of the one given.
//     For a tiny job, exhaust.go tries them all.
//  5. solver.go shares out the work, cost.go prices the results, and winner.go picks one.
package place

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// Host is a node that takes up to Slots ranks.
type Host struct{ Node, Slots int }

// Problem has at least a slot for each rank, on distinct hosts that all reach each other.
type Problem struct {
	Network *network.Network
	Traffic *traffic.Matrix
	Hosts   []Host
	// Start, unless it is nil, is a node among Hosts for each rank, within the slots. The result costs no more.
	Start []int
	// BySpeed makes a slow link count as a long one. Otherwise the cost is hop-bytes.
	BySpeed bool
}

// Placement has a node for each rank.
type Placement struct {
	NodeOfRank []int
	// Notes say where the problem's size forced an estimate or a sample.
	Notes []string
}

// Ranks solves a problem. The same one always gets the same answer, on any number of CPUs.
func Ranks(p Problem) Placement { return p.solve(mostTableSites, searchedFlows) }

// solve takes its limits as arguments so that tests can pass them with small problems.
func (p Problem) solve(mostSites, mostFlows int) Placement {
	ranks := p.Traffic.Ranks
	var hosts []Host
	slots := 0
	for _, host := range p.Hosts {
		if host.Slots > 0 {
			hosts, slots = append(hosts, Host{host.Node, min(host.Slots, ranks)}), slots+min(host.Slots, ranks)
		}
	}
	if slots == ranks && isUniform(p.Traffic) { // all placements are alike
		if p.Start != nil {
			return Placement{NodeOfRank: slices.Clone(p.Start)}
		}
		return Placement{NodeOfRank: slotNodes(hosts)}
	}
	lengths := linkLengths(p.Network, p.BySpeed)
	kept := narrow(p.Network, lengths, hosts, ranks, p.Start)
	flows := heaviest(p.Traffic.Flows, max(mostFlows, flowsForRank*ranks))
	s := solver{machine: newMachine(p.Network, lengths, kept, mostSites), graph: TrafficGraph(ranks, flows)}
	s.floor = s.leastCost(s.graph)

	start := s.hostsOn(p.Start, len(p.Network.Nodes))
	if start != nil {
		s.add(start)
	}
	s.search(p.Network)

	result := Placement{NodeOfRank: s.nodesOf(p.winner(&s, start))}
	if len(kept) < len(hosts) {
		result.Notes = append(result.Notes, fmt.Sprintf("the search kept to %d of the %d hosts", len(kept), len(hosts)))
	}
	if len(flows) < len(p.Traffic.Flows) {
		result.Notes = append(result.Notes, fmt.Sprintf("the search followed each rank's heaviest flows, %d of %d; the hop-bytes count all", len(flows), len(p.Traffic.Flows)))
	}
	if s.isEstimated {
		result.Notes = append(result.Notes, "the search estimated the distances between hosts that are far apart; the hop-bytes are exact")
	}
	return result
}

// slotNodes has the node of every slot, host by host.
func slotNodes(hosts []Host) (nodes []int) {
	for _, host := range hosts {
		nodes = append(nodes, slices.Repeat([]int{host.Node}, host.Slots)...)
	}
	return nodes
}
