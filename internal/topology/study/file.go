package study

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/infile"
	"github.com/manyrail/manyrail/internal/topology/classic"
	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/network"
)

const (
	// Version is that of the files which this package writes, and the newest that it reads.
	Version = 1
	// Kind is that of a file about one network or several.
	Kind = "topology"
	// MostNetworks bounds those of one file.
	MostNetworks = 64
)

var format = infile.Format{Noun: Kind, Version: Version, MostBytes: 512 << 20, Maker: "manyrail topo -o FILE"}

// The limits keep a reader's sums finite.
const (
	mostCables = 1 << 40
	mostFigure = 1e60
)

// mostIndented counts nodes and links. Indenting takes a second, larger copy of the file in memory.
const mostIndented = 200_000

// Header begins every file.
type Header struct {
	Version int    `json:"version"`
	Kind    string `json:"kind"`
}

// Write writes one study as it is, and several as networks[].
func Write(w io.Writer, studies []*Study) error {
	encoder := json.NewEncoder(w)
	if !slices.ContainsFunc(studies, func(s *Study) bool { return len(s.Graph.Nodes)+len(s.Graph.Links) > mostIndented }) {
		encoder.SetIndent("", " ")
	}
	if len(studies) == 1 {
		return encoder.Encode(studies[0])
	}
	return encoder.Encode(struct {
		Header
		Networks []*Study `json:"networks"`
	}{Header{Version, Kind}, studies})
}

// Read returns the studies in a file. Each has its Network, with which its counts agree.
func Read(path string) ([]*Study, error) { return infile.Load(path, format, parse) }

func parse(text []byte) ([]*Study, error) {
	var file struct {
		Study
		Networks []*Study `json:"networks"`
	}
	if err := format.Decode(text, &file, &file.Version, &file.Kind); err != nil {
		return nil, err
	}
	studies := file.Networks
	switch {
	case len(studies) == 0:
		studies = []*Study{&file.Study}
	case len(studies) > MostNetworks:
		return nil, format.Damaged(fmt.Errorf("it has more than %d networks", MostNetworks))
	}
	for _, s := range studies {
		if err := s.restore(); err != nil {
			return nil, format.Damaged(err)
		}
	}
	return studies, nil
}

// restore checks a study that was read, and builds its network.
func (s *Study) restore() (err error) {
	if s == nil || s.Header != (Header{Version, Kind}) {
		return fmt.Errorf(`a network lacks "version": %d and "kind": %q`, Version, Kind)
	}
	if s.Network, err = s.Graph.network(s.Name); err != nil {
		return err
	}
	if n := s.Network; s.Hosts != len(n.Hosts) || s.Switches != n.Switches() || s.Cables != n.Cables() || s.LinkedPairs != len(n.Links) {
		return errors.New("its counts of hosts, switches and links are not those of its graph")
	}
	err = cmp.Or(s.Figures.check(), s.Job.check())
	for _, piece := range s.Pieces {
		err = cmp.Or(err, piece.check())
	}
	if err != nil || s.Loss == nil {
		return err
	}
	if s.Loss.After != nil && s.Loss.After.Loss != nil {
		return errors.New("its loss has a loss of its own")
	}
	return s.Loss.After.restore()
}

func isPossible(figures ...float64) bool {
	return !slices.ContainsFunc(figures, func(figure float64) bool { return figure < 0 || figure > mostFigure })
}

func (f *Figures) check() error {
	bounds := []cuts.Bound{f.DiameterBounds, f.CableConnectivity, f.NodeConnectivity, f.Bisection.Bound, f.Isoperimetric.Bound}
	for _, boundary := range f.Profile {
		bounds = append(bounds, boundary.Bound)
	}
	for _, b := range bounds {
		if !isPossible(b.Lower, b.Upper, b.Upper-b.Lower) {
			return fmt.Errorf("no figure can have the lower bound %g and the upper bound %g", b.Lower, b.Upper)
		}
	}
	if !isPossible(f.MeanDistance, float64(f.Hosts), float64(f.SampledHosts)) {
		return errors.New("hosts, mean_distance or sampled_hosts is negative or absurd")
	}
	for full := f.Saturation; full != nil; full = full.BetweenSwitches {
		if len(full.Links) == 0 || !isPossible(full.HostRate, full.Share) {
			return errors.New("its saturation has no links, or an impossible rate")
		}
	}
	return nil
}

func (g *Graph) network(name string) (*network.Network, error) {
	if len(g.Nodes) > network.MostNodes || len(g.Links) > network.MostLinks {
		return nil, fmt.Errorf("its graph is past the limits of %d nodes and %d links", network.MostNodes, network.MostLinks)
	}
	nodes, index := make([]network.Node, len(g.Nodes)), map[string]int{}
	for i, node := range g.Nodes {
		if nodes[i], index[node.Name] = network.Node(node), i; len(index) <= i {
			return nil, fmt.Errorf("graph.nodes[%d]: %s is there twice", i, hostlist.Quote(node.Name))
		}
	}
	links, isLinked := make([]network.Link, len(g.Links)), map[[2]int]bool{}
	for i, link := range g.Links {
		a, hasA := index[link.Source]
		b, hasB := index[link.Target]
		a, b = min(a, b), max(a, b)
		switch {
		case !hasA || !hasB || a == b || isLinked[[2]int{a, b}]:
			return nil, fmt.Errorf("graph.links[%d]: it does not join two of the nodes, or repeats another link", i)
		case link.Cables < 1 || link.Cables > mostCables || !isPossible(link.Gbps, link.Betweenness, link.Load, link.JobBytes):
			return nil, fmt.Errorf("graph.links[%d]: it has no cables, or a figure that is negative or absurd", i)
		}
		links[i], isLinked[[2]int{a, b}] = network.Link{A: a, B: b, Cables: link.Cables, Gbps: link.Gbps}, true
	}
	n := (&network.Network{Name: name, HostsForward: g.HostsForward, IsMeasured: g.IsMeasured, Parted: g.Parted}).With(nodes, links)
	if len(n.Hosts) == 0 {
		return nil, errors.New("its graph has no hosts")
	}
	if len(n.PartedHosts()) != len(g.Parted) {
		return nil, errors.New("graph.parted_hosts has a name that is no host's")
	}
	// The shape only chooses a drawing, so a wrong one is dropped.
	if built, err := classic.Build(g.Classic); err == nil && slices.Equal(built.Nodes, nodes) && slices.Equal(built.Links, links) {
		n.Shape = built.Shape
	}
	return n, nil
}
