package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/report/page"
	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/study"
)

// evenRatio is the oversubscription up to which a level counts as having none, and from graveRatio it is a problem.
const evenRatio, graveRatio = 1.005, 1.2

// findings has first what was asked for.
func (t topology) findings() []page.Finding {
	return slices.DeleteFunc([]page.Finding{
		t.lossFinding(), t.jobFinding(), t.pieceFinding(), t.partedFinding(),
		t.saturationFinding(), t.weakFinding(), t.levelFinding(), t.slowFinding(),
	}, func(f page.Finding) bool { return f.Headline == "" })
}

func (t topology) pieceFinding() page.Finding {
	if len(t.Pieces) < 2 {
		return page.Finding{}
	}
	var apart, spare []string
	for _, piece := range t.Pieces[1:] {
		for _, node := range piece.Nodes {
			if !t.isSwitch(node) {
				apart = append(apart, node)
			} else if piece.Hosts == 0 {
				spare = append(spare, node)
			}
		}
	}
	f := page.Finding{
		Headline: "The network is in " + counted(len(t.Pieces), "piece"), IsProblem: true,
		Evidence: fmt.Sprintf("The largest has %s of the %s.", number(float64(t.Pieces[0].Hosts)), counted(t.Hosts, "host")),
	}
	if len(apart) > 0 {
		f.Evidence += " Apart from it: " + nameList(apart, 100) + "."
		f.Advice = "A job must keep to one piece. Distances and loads are over the hosts that reach each other."
	}
	if len(spare) > 0 {
		f.Evidence += " No host reaches " + nameList(spare, 100) + "."
	}
	return f
}

func (t topology) partedFinding() page.Finding {
	count := len(t.Graph.Parted)
	if count == 0 {
		return page.Finding{}
	}
	example := t.Graph.Parted[0]
	return page.Finding{
		Headline: "No live rail joins " + counted(count, "pair") + " of hosts", IsProblem: true,
		Evidence: fmt.Sprintf("%s %s and %s. The figures here follow the links, and take any path between such hosts to work.",
			verb(count, "They are", "One is"), name(example[0]), name(example[1])),
		Advice: "A job fails if ranks on both hosts of a pair meet. manyrail check shows the dead rails, and manyrail map avoids the pairs.",
	}
}

func (t topology) saturationFinding() page.Finding {
	full := t.Saturation
	if full == nil {
		return page.Finding{Headline: "No two hosts reach each other, so no link carries anything"}
	}
	areOwn := t.Switches > 0 && !slices.ContainsFunc(full.Links, func(ends study.Ends) bool { return t.isSwitch(ends[0]) == t.isSwitch(ends[1]) })
	which, example := "The link "+linkName(full.Links[0])+" saturates first", ""
	switch count := len(full.Links); {
	case count == 1:
	case t.SampledHosts > 0 && !areOwn:
		which = "Some of " + counted(count, "link") + " saturate first"
		example = "One is " + linkName(full.Links[0]) + ". The sample cannot tell their loads apart, so a few may fill sooner."
	case count == t.LinkedPairs:
		which = "All " + counted(count, "link") + " saturate together"
	case count == 2:
		which = fmt.Sprintf("The links %s and %s saturate first", linkName(full.Links[0]), linkName(full.Links[1]))
	default:
		which, example = counted(count, "link")+" saturate first", "One is "+linkName(full.Links[0])+"."
	}
	if areOwn && full.Share > 0.995 {
		which, example = "The hosts' own links saturate first", ""
	}
	inner := ""
	if next := full.BetweenSwitches; areOwn && next != nil {
		inner = fmt.Sprintf("Between switches, the first is %s, at %s.", linkName(next.Links[0]), t.sendingRate(next))
	}
	share := ""
	if math.Abs(full.Share-full.HostRate) > 1e-9 || t.CapacityUnit == study.InGbps {
		share = fmt.Sprintf(", and that rate is %s of what a typical host's own links carry", about(t.Figures, percent(full.Share)))
	}
	return page.Finding{
		Headline: which + ", when each host sends " + t.sendingRate(full), IsProblem: t.Switches > 0 && full.Share < 0.5,
		Evidence: sentences(example, "All hosts are taken to send evenly to all others"+share+".", inner, sampleNote(t.Figures)),
	}
}

// weakPoints sets apart the cables that are a host's only one, and counts those hosts.
func (t topology) weakPoints() (shared []study.WeakPoint, ownCables int) {
	isOnOneLink := func(name string) bool {
		node, ok := t.Network.Find(name)
		return ok && !t.Network.Nodes[node].IsSwitch && len(t.Network.Arcs(node)) == 1
	}
	for _, weak := range t.WeakPoints {
		before := ownCables
		for _, end := range weak.Link {
			if weak.IsCable() && isOnOneLink(end) {
				ownCables++
			}
		}
		if ownCables == before {
			shared = append(shared, weak)
		}
	}
	return shared, ownCables
}

func mayBeOne(connectivity cuts.Bound) bool { return connectivity.Lower < 2 && !connectivity.IsExact() }

func (t topology) weakFinding() page.Finding {
	shared, ownCables := t.weakPoints()
	own := ""
	if ownCables > 0 {
		own = fmt.Sprintf("%s %s by a single cable.", counted(ownCables, "host"), verb(ownCables, "hangs", "each hang"))
	}
	switch {
	case t.Saturation == nil:
		return page.Finding{}
	case len(t.WeakPoints) == 0 && (mayBeOne(t.CableConnectivity) || mayBeOne(t.NodeConnectivity)):
		return page.Finding{Headline: "No single point of failure was found", Evidence: "Not every node and cable was tried."}
	case len(t.WeakPoints) == 0:
		return page.Finding{Headline: "There is no single point of failure", Evidence: "No one node or cable parts any two other hosts."}
	case len(shared) == 0:
		return page.Finding{Headline: "The only single points of failure are hosts' own cables", Evidence: own}
	}
	counts := map[string]int{}
	for _, weak := range shared {
		kind, _, _ := strings.Cut(t.partName(weak.Part), " ")
		counts[kind]++
	}
	var kinds []string
	for _, kind := range []string{"switch", "host", "cable"} {
		if counts[kind] > 0 {
			kinds = append(kinds, counted(counts[kind], kind))
		}
	}
	worst := shared[0]
	cost := fmt.Sprintf("cuts off %s of the %s", number(float64(worst.CutOff)), counted(t.Hosts, "host"))
	if len(shared) == 1 {
		return page.Finding{Headline: capital(t.partName(worst.Part)) + " is a single point of failure", Evidence: sentences("Its loss "+cost+".", own), IsProblem: true}
	}
	return page.Finding{
		Headline: listed(kinds) + " are single points of failure", IsProblem: true,
		Evidence: sentences(fmt.Sprintf("The worst is %s, whose loss %s.", t.partName(worst.Part), cost), own),
	}
}

func ratio(downOverUp float64) string { return figure(downOverUp) + ":1" }

func (t topology) levelFinding() page.Finding {
	levels := slices.DeleteFunc(slices.Clone(t.Levels), func(l study.Level) bool { return l.Ratio == 0 })
	if len(levels) == 0 {
		return page.Finding{}
	}
	f := page.Finding{Headline: "No level as a whole is oversubscribed"}
	var over []string
	for _, level := range levels {
		if level.Ratio > evenRatio {
			over = append(over, fmt.Sprintf("%s at level %d", ratio(level.Ratio), level.Level))
		}
		f.IsProblem = f.IsProblem || level.Ratio > graveRatio
	}
	if len(over) > 0 {
		f.Headline, f.Evidence = "Oversubscription is "+listed(over), "That is the switches' capacity towards the hosts, against that onwards."
	}
	if worst := slices.MaxFunc(levels, func(a, b study.Level) int { return cmp.Compare(a.WorstRatio, b.WorstRatio) }); worst.WorstRatio > max(worst.Ratio, 1)*evenRatio {
		f.Evidence = sentences(f.Evidence, fmt.Sprintf("The worst switch is %s, with %s.", name(worst.Worst), ratio(worst.WorstRatio)))
	}
	if t.Graph.IsMeasured {
		if len(over) == 0 {
			f.Headline = "The check shows no oversubscription"
		}
		f.Advice = "A check times one pair of hosts at a time, so it cannot tell what links between switches carry under load. " +
			"Those with no speed of their own are taken to be fast enough: give their speeds in the network's file."
	}
	return f
}

func (t topology) slowFinding() page.Finding {
	count := len(t.SlowLinks)
	if count == 0 {
		return page.Finding{}
	}
	slowest := t.SlowLinks[0]
	return page.Finding{
		Headline: counted(count, "link") + verb(count, " is slower than its peers", " are slower than their peers"), IsProblem: true,
		Evidence: fmt.Sprintf("%s %s, with %s on a cable against %s.", verb(count, "It is", "The worst is"), linkName(slowest.Link), gbps(slowest.Gbps), gbps(slowest.PeerGbps)),
		Advice:   "Unless that is meant, check the cable and the ports at both ends.",
	}
}
