package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/topology/place"
)

// findOld falls back on the hosts that the traffic was recorded on.
func (p *planner) findOld() error {
	if ranks := len(p.Old.Hosts); ranks > 0 {
		if ranks != p.Traffic.Ranks {
			return fmt.Errorf("%s places ranks 0 to %d, and %s has %s; give the placement of the same job", p.Old.Source, ranks-1, p.Traffic.Name, phrase.Count(p.Traffic.Ranks, "rank"))
		}
		p.isOldNamed = true
		return nil
	}
	p.Old = Old{Source: p.Traffic.Name}
	for _, name := range p.Traffic.Hosts {
		p.Old.Hosts = append(p.Old.Hosts, hostlist.Host{Name: name})
	}
	return nil
}

// oldSlots returns the most ranks that a host had, and where that is from, or else 1.
func (p *planner) oldSlots() (slots int, source string) {
	ranksOn := map[string]int{}
	for _, host := range p.Old.Hosts {
		key := strings.ToLower(host.Name)
		ranksOn[key]++
		slots = max(slots, ranksOn[key])
	}
	if slots <= 1 || p.Free.givesSlots() {
		return 1, ""
	}
	// A trial run on one other machine says nothing about these hosts.
	if _, isKnown := p.index.Find(p.Old.Hosts[0].Name); len(ranksOn) == 1 && !isKnown {
		return 1, ""
	}
	return slots, p.Old.Source
}

// givenOrder is the old placement if that is possible, and otherwise fills the free hosts in turn.
// Only a check's findings may cut it off: hosts that never had a path between them are no order to compare with.
func (p *planner) givenOrder() *candidate {
	isMeasured := p.Network.IsMeasured
	if nodeOfRank := p.oldNodes(); nodeOfRank != nil {
		if old := p.price(nodeOfRank); isMeasured || !old.IsCutOff {
			p.plan.OldSource = p.Old.Source
			return old
		}
		p.passOverOld("its hosts do not all reach each other")
	}
	if inTurn := p.price(fill(p.free.turns, p.Traffic.Ranks)); isMeasured || !inTurn.IsCutOff {
		return inTurn
	}
	chosen := p.choice.Sets[0][0].Node
	p.warn("%s is in several pieces, so the order to compare with is the free hosts in turn of the piece that has %s", p.Network.Name, p.name(chosen))
	inPiece := slices.DeleteFunc(slices.Clone(p.free.turns), func(host place.Host) bool { return p.piece[host.Node] != p.piece[chosen] })
	return p.price(fill(inPiece, p.Traffic.Ranks))
}

// oldNodes returns nil unless the old placement is within the free hosts' slots.
func (p *planner) oldNodes() (nodeOfRank []int) {
	stranger := ""
	for _, host := range p.Old.Hosts {
		node, ok := p.index.Find(host.Name)
		if !ok {
			stranger = host.Name
			continue
		}
		if _, isListed := p.free.logins[node]; !isListed && p.isOldNamed {
			p.free.logins[node] = host
		}
		nodeOfRank = append(nodeOfRank, node)
	}
	switch node, overflows := overflow(p.free.hosts, nodeOfRank); {
	case nodeOfRank == nil && !p.isOldNamed: // a profile from another cluster is no surprise
	case len(nodeOfRank) < len(p.Old.Hosts):
		p.passOverOld(hostlist.Quote(stranger) + " is not a host of " + p.Network.Name)
	case overflows:
		p.passOverOld(p.name(node) + " is not free, or has fewer slots than it had ranks")
	default:
		return nodeOfRank
	}
	return nil
}

func (p *planner) passOverOld(cause string) {
	p.warn("%s: %s, so the order to compare with is not the old placement but the free hosts in turn", p.Old.Source, cause)
}
