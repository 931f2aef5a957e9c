package study

import (
	"slices"

	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/metrics"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// Questions are what a study answers besides the metrics. The zero value has none.
type Questions struct {
	// Lose names nodes, and cables as in A--B.
	Lose []string
	// Traffic is placed with Slots ranks to a host.
	Traffic *traffic.Matrix
	Slots   int
}

// Make studies a network. It fails only if a part to lose is not there.
func Make(n *network.Network, q Questions) (*Study, error) {
	parts, err := findParts(n, q.Lose)
	if err != nil {
		return nil, err
	}
	analysis := metrics.Analyse(n)
	s := newStudy(analysis, q)
	if len(parts) > 0 {
		s.Loss = newLoss(analysis, parts, q)
	}
	return s, nil
}

func newStudy(a *metrics.Analysis, q Questions) *Study {
	n := a.Network
	s := &Study{
		Header: Header{Version, Kind}, Name: n.Name, CapacityUnit: InCables, Figures: figuresOf(a),
		WeakPoints: []WeakPoint{}, SlowLinks: slowLinks(n), Notes: orEmpty(a.Notes),
		Betweenness: byName(n, a.Betweenness), Closeness: byName(n, a.Closeness),
		Eigenvector: byName(n, a.Eigenvector), Clustering: byName(n, a.Clustering),
		Graph: graphOf(a), Network: n,
	}
	if n.HasSpeeds() {
		s.CapacityUnit = InGbps
	}
	s.Pieces, s.WeakPoints = slices.Grow(s.Pieces, len(a.Pieces)), slices.Grow(s.WeakPoints, len(a.WeakPoints))
	for _, piece := range a.Pieces {
		s.Pieces = append(s.Pieces, Piece{figuresOf(piece), nodeNames(piece.Network)})
	}
	for _, weak := range a.WeakPoints {
		s.WeakPoints = append(s.WeakPoints, WeakPoint{partOf(n, weak.Part), weak.CutOff})
	}
	if q.Traffic != nil {
		s.placeJob(q.Traffic, q.Slots)
	}
	return s
}

func figuresOf(a *metrics.Analysis) Figures {
	n := a.Network
	degree := func(d metrics.Degree) Degree { return Degree{d.Least, d.Mean, d.Most} }
	f := Figures{
		Hosts: len(n.Hosts), Switches: n.Switches(), Cables: n.Cables(), LinkedPairs: len(n.Links),
		HostDegree: degree(a.HostDegree), SwitchDegree: degree(a.SwitchDegree),
		Diameter: a.Diameter.Lower, DiameterBounds: a.Diameter, MeanDistance: a.MeanDistance, SampledHosts: a.Sampled,
		CableConnectivity: a.CableConnectivity, NodeConnectivity: a.NodeConnectivity, Cuts: a.Cuts, MeanClustering: a.MeanClustering,
		Pairs: a.Pairs, Saturation: saturationOf(n, a.Saturation),
	}
	f.Profile = orEmpty(f.Profile)
	for _, cut := range []*cuts.Cut{&f.Bisection, &f.Isoperimetric} {
		cut.Set = orEmpty(cut.Set)
	}
	for _, l := range a.Levels {
		level := Level{Level: l.Level, Switches: l.Switches, Down: l.Down, Across: l.Across, Up: l.Up, Ratio: l.Ratio}
		if l.WorstRatio > 0 {
			level.Worst, level.WorstRatio = n.Nodes[l.Worst].Name, l.WorstRatio
		}
		f.Levels = append(f.Levels, level)
	}
	return f
}

func saturationOf(n *network.Network, full *metrics.Saturation) *Saturation {
	if full == nil {
		return nil
	}
	links := make([]Ends, len(full.Links))
	for i, link := range full.Links {
		links[i] = endsOf(n, link)
	}
	return &Saturation{full.HostRate, full.Share, links, saturationOf(n, full.BetweenSwitches)}
}

// orEmpty keeps null out of the file.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func nodeNames(n *network.Network) []string {
	names := make([]string, len(n.Nodes))
	for i, node := range n.Nodes {
		names[i] = node.Name
	}
	return names
}

func byName(n *network.Network, values []float64) map[string]float64 {
	named := make(map[string]float64, len(values))
	for node, value := range values {
		named[n.Nodes[node].Name] = value
	}
	return named
}

func partOf(n *network.Network, part metrics.Part) Part {
	if part.IsNode {
		return Part{Node: n.Nodes[part.Index].Name}
	}
	return Part{Link: endsOf(n, part.Index)}
}

func graphOf(a *metrics.Analysis) Graph {
	n := a.Network
	g := Graph{HostsForward: n.HostsForward, IsMeasured: n.IsMeasured, Nodes: make([]Node, len(n.Nodes)), Links: make([]Link, len(n.Links))}
	if n.Shape.Kind != "" {
		g.Classic = n.Name
	}
	for i, node := range n.Nodes {
		g.Nodes[i] = Node(node)
	}
	for _, pair := range n.PartedHosts() {
		g.Parted = append(g.Parted, [2]string(n.Names(pair[:])))
	}
	for i, link := range n.Links {
		ends := endsOf(n, i)
		g.Links[i] = Link{Source: ends[0], Target: ends[1], Cables: link.Cables, Gbps: link.Gbps, Betweenness: a.LinkBetweenness[i], Load: a.Load[i]}
	}
	return g
}
