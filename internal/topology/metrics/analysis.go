// Package metrics measures a network: its distances, its central nodes and links, and its weak points.
//
// Traffic runs between hosts only, over shortest paths that share equally. Parallel cables are paths of their own.
// A path leads through a host only if the network's hosts forward.
//
// A group is a set of hosts that one connected set of forwarding nodes joins, or two hosts with a link of their own, or
// a single host. Unless hosts have several cards and do not forward, the groups are simply the hosts of each piece.
package metrics

import (
	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// Analysis is about one network, or one piece of it. Slices by node or link follow Network's order.
type Analysis struct {
	Network *network.Network
	// Pieces is nil for a connected network. Otherwise it has each piece, most hosts first, and the figures here
	// are over the pairs of hosts that reach each other. A piece may have no hosts.
	Pieces []*Analysis

	HostDegree, SwitchDegree Degree
	// Pairs counts the unordered pairs of hosts that reach each other.
	Pairs int64
	// Diameter is the most links on a shortest path between two hosts. It is exact unless sources were sampled,
	// and then both of its ends are proven.
	Diameter cuts.Bound
	// MeanDistance is over the Pairs, in links.
	MeanDistance float64
	// Sampled is 0 if paths from all hosts were followed, or follow by symmetry. Otherwise it is the number of hosts
	// from which MeanDistance, betweenness, closeness, Load and Saturation were estimated.
	Sampled int

	// CableConnectivity is the fewest cables whose loss parts two hosts. It is 0 if two are apart already, or if
	// there are no two. It is an interval with proven ends where the exact figure would take too long.
	CableConnectivity cuts.Bound
	// NodeConnectivity is likewise the fewest forwarding nodes whose loss parts two other hosts: 1 for hosts on
	// one switch. If every two hosts have a link of their own, it is one less than the hosts.
	NodeConnectivity cuts.Bound
	cuts.Cuts

	// Betweenness counts the unordered pairs of other hosts whose paths pass through each node. A pair counts by the
	// share of its shortest paths that do.
	Betweenness []float64
	// LinkBetweenness does so for each link, with all its cables, and includes the pairs that end there.
	LinkBetweenness []float64
	// Closeness is one over a node's mean distance to the other hosts that it reaches, or 0 if it reaches none.
	Closeness []float64
	// Eigenvector is the leading one of the matrix of cables between all nodes. It has unit length in each piece.
	Eigenvector []float64
	// Clustering is the share of a node's pairs of neighbours that are linked, or 0 with fewer than two neighbours.
	Clustering []float64
	// MeanClustering is over all hosts and switches.
	MeanClustering float64

	// Saturation is nil if there are no two hosts that reach each other.
	Saturation *Saturation
	// Load is the share of each link's capacity that is in use at Saturation, from 0 to 1.
	Load []float64
	// WeakPoints are all single points of failure: the worst first, and then nodes before cables.
	WeakPoints []WeakPoint
	// Levels is nil without switches.
	Levels []Level
	// Notes say what else was estimated or assumed, a sentence or two each.
	Notes []string
}

// Degree counts cables.
type Degree struct {
	Least, Most int
	Mean        float64
}

// Saturation is where traffic between all hosts first fills a link.
type Saturation struct {
	// Links fill together, and are in rising order. After sampling, they are all that the sample cannot tell from
	// the fullest.
	Links []int
	// HostRate is what each host then sends, evenly to all others, in the unit of Network.Capacity. Where the hosts
	// of a piece reach different numbers of others, all pairs have one rate, and this is the mean over the hosts.
	HostRate float64
	// Share is HostRate over the capacity of the median host's own links.
	Share float64
	// BetweenSwitches is the same for the links between two switches alone, as if hosts' links had no limit, so that
	// its Share may pass 1. It is nil if no such link carries anything, and has no BetweenSwitches of its own.
	BetweenSwitches *Saturation
}

// Part is a node, or else one cable of a link.
type Part struct {
	IsNode bool
	Index  int
}

// WeakPoint is a part without which some other hosts can no longer reach each other. A host's only cable is one.
type WeakPoint struct {
	Part
	// CutOff counts the hosts that then lose touch with some other, less the largest group among them.
	CutOff int
}

// Level is the switches that are equally far from their nearest leaves. Level 1 is the leaves: the switches with hosts.
//
// Two kinds of switch are treated apart. A full leaf has at least half the host cables of the median host's switch.
// A switch with fewer is no leaf if it stands above full leaves, as a spine with a management host does. A switch without
// hosts is in no level if it only hangs on spines that full leaves join already, as a spare leaf does.
type Level struct {
	Level, Switches int
	// Down, Across and Up are the capacities of the level's ports: to hosts and lower levels, within the level (a link
	// counts at both ends), and to the level above.
	Down, Across, Up float64
	// Ratio is the level's oversubscription, Down over Up, or 0 at the top. For leaves with nothing above them, as in a
	// dragonfly, it is Down over Across. WorstRatio is the greatest such ratio of a single switch, the node Worst.
	Ratio, WorstRatio float64
	Worst             int
}

// Loss is what a network is like without some parts.
type Loss struct {
	// After is the analysis of what remains. Its network lacks the lost nodes and links, so its indices differ.
	After *Analysis
	// CutOff names the remaining hosts that lost touch with another, less the largest group among them in each
	// former piece.
	CutOff []string
	// LostPairs counts the unordered pairs of remaining hosts that reached each other and no longer do.
	LostPairs int64
}
