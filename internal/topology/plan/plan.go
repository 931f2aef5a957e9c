// Package plan decides where a job's ranks run, and compares that with the order given.
//
//	listing.go  the free hosts, as a user names them
//	hosts.go    the same as nodes, with their slots
//	faults.go   those that are dead, cut off or slow
//	given.go    the order given
//	search.go   placements on a few sets of hosts
//	cost.go     what each costs, and which wins
package plan

import (
	"fmt"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/topology/choose"
	"github.com/manyrail/manyrail/internal/topology/hostnames"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// Kind tells a plan's JSON from manyrail's other files.
const Kind = "placement"

// Request needs only its Network and Traffic.
type Request struct {
	Network *network.Network
	Traffic *traffic.Matrix
	// Slots is for each host that has no count of its own. 0 takes it from the old placement, or else means 1.
	Slots int
	// Free, if it has no mentions, is all hosts.
	Free Listing
	// Old, if it has no hosts, is that of the traffic, if any.
	Old Old
}

// Old is a placement that a job has had.
type Old struct {
	// Source is the file that it comes from.
	Source string
	// Hosts has one for each rank.
	Hosts []hostlist.Host
}

// Plan is a placement. Its hop-bytes exceed those of the order given only on a measured network,
// where that order is cut off or its busiest link is clearly slower.
type Plan struct {
	NodeOfRank []int
	// Hosts are the nodes that get ranks, in rising order.
	Hosts []int
	// Logins has each rank's host under the name and user that the request gave it.
	Logins        []hostlist.Host
	Before, After Cost
	// OldSource names the old placement, if that is the order given. Otherwise ranks fill the free hosts in turn.
	OldSource string
	// IsKept says that the placement is the order given.
	IsKept bool

	// FreeHosts counts them. SlotsSource names the file from which any got their slots unasked.
	FreeHosts   int
	SlotsSource string
	// Figures describes the hosts that are used, if they are a set that was chosen among others for its links.
	Figures *choose.Figures
	// Avoided are free hosts that get no rank because of a fault.
	Avoided []Avoided

	// Notes say where size forced an estimate.
	Notes, Warnings []string
}

// planner holds what the steps of Make share.
type planner struct {
	Request
	index hostnames.Index
	// isOldNamed says that Old is the request's own, and not the traffic's.
	isOldNamed bool
	free       pool
	// piece is each node's.
	piece  []int32
	choice choose.Choice
	// mustRisk says that the hosts with no outage are too few.
	mustRisk bool
	plan     Plan
}

// Make gives the same plan for the same request.
func Make(request Request) (*Plan, error) {
	p := planner{Request: request, index: hostnames.Of(request.Network)}
	p.piece, _ = p.Network.PieceOf()
	for _, step := range []func() error{p.findOld, p.findFree, p.chooseHosts} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	given := p.givenOrder()
	best := winner(given, p.search(given), p.Network.IsMeasured)
	plan := &p.plan
	plan.NodeOfRank, plan.Before, plan.After, plan.IsKept = best.nodeOfRank, given.Cost, best.Cost, best == given
	plan.Hosts = distinct(best.nodeOfRank)
	plan.FreeHosts, plan.Figures, plan.Avoided, plan.Notes = len(p.free.hosts), p.figuresOf(plan.Hosts), p.avoided(best.nodeOfRank), best.notes
	for _, node := range best.nodeOfRank {
		plan.Logins = append(plan.Logins, p.free.login(p.Network, node))
	}
	if pairs := partedPairs(p.Network, best.nodeOfRank); len(pairs) > 0 {
		p.warn("too few hosts can all talk, so the placement has %s and %s, which no live rail joins (such pairs: %d); the job fails if their ranks meet",
			p.name(pairs[0][0]), p.name(pairs[0][1]), len(pairs))
	}
	if node := best.nodeOfRank[0]; isDead(p.Network, node) {
		p.warn("the job is on %s alone, to which no live rail leads", p.name(node))
	}
	return plan, nil
}

func (p *planner) warn(format string, args ...any) {
	p.plan.Warnings = append(p.plan.Warnings, fmt.Sprintf(format, args...))
}

func (p *planner) name(node int) string { return p.Network.Nodes[node].Name }
