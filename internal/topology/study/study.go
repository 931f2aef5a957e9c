// Package study gathers all that manyrail topo finds about a network, in the form in which it is saved.
//
// A Study knows nodes by name and holds its graph, so a report needs nothing else. make.go fills one from the metrics,
// slow.go, loss.go and job.go add a part each, and file.go writes and reads it. The names in JSON are kept for ever.
package study

import (
	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// The units of capacities and rates.
const (
	InGbps   = "gbps"
	InCables = "cables"
)

// Study is about one network.
type Study struct {
	Header
	Name string `json:"name"`
	// CapacityUnit is InGbps if any link's speed is known.
	CapacityUnit string `json:"capacity_unit"`
	Figures
	// Pieces is nil for a connected network. Otherwise Figures are over the pairs of hosts that reach each other.
	Pieces []Piece `json:"pieces,omitempty"`
	// WeakPoints has the worst first, and SlowLinks the slowest.
	WeakPoints []WeakPoint `json:"single_points_of_failure"`
	SlowLinks  []SlowLink  `json:"slow_links"`
	Job        *Job        `json:"traffic,omitempty"`
	Loss       *Loss       `json:"loss,omitempty"`
	Notes      []string    `json:"notes"`

	Betweenness map[string]float64 `json:"betweenness"`
	Closeness   map[string]float64 `json:"closeness"`
	Eigenvector map[string]float64 `json:"eigenvector"`
	Clustering  map[string]float64 `json:"clustering"`
	Graph       Graph              `json:"graph"`

	// Network has the nodes and links of Graph, in the same order.
	Network *network.Network `json:"-"`
}

// Figures describe a network or a piece of it.
type Figures struct {
	Hosts    int `json:"hosts"`
	Switches int `json:"switches"`
	// Cables counts parallel ones, and LinkedPairs does not.
	Cables       int    `json:"links"`
	LinkedPairs  int    `json:"linked_pairs"`
	HostDegree   Degree `json:"host_degree"`
	SwitchDegree Degree `json:"switch_degree,omitzero"`

	// Pairs counts the unordered pairs of hosts that reach each other.
	Pairs int64 `json:"host_pairs"`
	// Diameter is the longest distance that was found, and so the lower of DiameterBounds.
	Diameter       float64    `json:"diameter"`
	DiameterBounds cuts.Bound `json:"diameter_bounds"`
	MeanDistance   float64    `json:"mean_distance"`
	// SampledHosts is 0, or else the number from which mean distance, betweenness, closeness and saturation were estimated.
	SampledHosts int `json:"sampled_hosts"`

	CableConnectivity cuts.Bound `json:"link_connectivity"`
	NodeConnectivity  cuts.Bound `json:"node_connectivity"`
	cuts.Cuts
	MeanClustering float64     `json:"mean_clustering"`
	Saturation     *Saturation `json:"saturation,omitempty"`
	Levels         []Level     `json:"levels,omitempty"`
}

// Piece is a connected part of a network.
type Piece struct {
	Figures
	Nodes []string `json:"nodes"`
}

// Degree counts cables.
type Degree struct {
	Least int     `json:"least"`
	Mean  float64 `json:"mean"`
	Most  int     `json:"most"`
}

// Ends names a link by its two nodes.
type Ends [2]string

// Saturation is where traffic between all hosts first fills links.
type Saturation struct {
	// HostRate is what each host then sends, and Share is that over the capacity of the median host's own links.
	HostRate float64 `json:"host_rate"`
	Share    float64 `json:"share_of_host_capacity"`
	Links    []Ends  `json:"links"`
	// BetweenSwitches is the same for the links between two switches alone.
	BetweenSwitches *Saturation `json:"between_switches,omitempty"`
}

// Level is the switches that are equally far from the leaves, which are level 1.
type Level struct {
	Level    int     `json:"level"`
	Switches int     `json:"switches"`
	Down     float64 `json:"capacity_down"`
	Across   float64 `json:"capacity_across"`
	Up       float64 `json:"capacity_up"`
	// Ratio is 0 at the top.
	Ratio      float64 `json:"oversubscription,omitempty"`
	Worst      string  `json:"worst_switch,omitempty"`
	WorstRatio float64 `json:"worst_oversubscription,omitempty"`
}

// Part is one cable of a link, or else a node.
type Part struct {
	Node string `json:"node,omitempty"`
	Link Ends   `json:"link,omitzero"`
}

// IsCable tells it from a node.
func (p Part) IsCable() bool { return p.Link != Ends{} }

// WeakPoint is a part without which so many hosts are apart from the largest group.
type WeakPoint struct {
	Part
	CutOff int `json:"hosts_cut_off"`
}

// Graph is the network itself.
type Graph struct {
	HostsForward bool `json:"hosts_forward"`
	IsMeasured   bool `json:"measured"`
	// Classic is the network's name, as in torus:8x8, if it is just what that name builds.
	Classic string `json:"classic,omitempty"`
	Nodes   []Node `json:"nodes"`
	Links   []Link `json:"links"`
	// Parted has the pairs of living hosts between which a check found no live rail.
	Parted [][2]string `json:"parted_hosts,omitempty"`
}

// Node is a host or a switch.
type Node struct {
	Name     string `json:"id"`
	IsSwitch bool   `json:"switch,omitempty"`
}

// Link stands for all cables between two nodes. Gbps is their sum, or 0 if it is not known.
type Link struct {
	Source      string  `json:"source"`
	Target      string  `json:"target"`
	Cables      int     `json:"cables"`
	Gbps        float64 `json:"gbps,omitempty"`
	Betweenness float64 `json:"betweenness"`
	// Load is the share of its capacity that is in use at saturation.
	Load float64 `json:"load"`
	// JobBytes is what the job, as placed, sends in the busier direction.
	JobBytes float64 `json:"traffic_bytes,omitempty"`
}

// FindLink returns a link's index in Network and Graph.
func (s *Study) FindLink(ends Ends) (link int, ok bool) {
	a, hasA := s.Network.Find(ends[0])
	b, hasB := s.Network.Find(ends[1])
	if !hasA || !hasB {
		return 0, false
	}
	return s.Network.LinkBetween(a, b)
}

func endsOf(n *network.Network, link int) Ends {
	return Ends{n.Nodes[n.Links[link].A].Name, n.Nodes[n.Links[link].B].Name}
}
