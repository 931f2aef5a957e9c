package choose

import (
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/topology/cuts"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// candidate is a proposed set. Its dearer figures are found when they are first asked for.
type candidate struct {
	*chooser
	hosts       set
	hasJobShape bool

	known Figures
	// isBetween has the nodes on shortest paths between its hosts.
	isBetween             []bool
	width                 float64
	hasWidth, hasBoundary bool
}

// followPaths finds the mean distance and the nodes between the hosts, from up to so many of them.
func (s *candidate) followPaths(most int, search *network.Search) {
	n, sources := s.network, sample(s.hosts, most)
	if len(sources) < len(s.hosts) {
		s.known.Sampled = len(sources)
	}
	s.isBetween = make([]bool, len(n.Nodes))
	isOnPath, hops := make([]bool, len(n.Nodes)), 0
	for _, source := range sources {
		search.From(s.free[source].Node)
		clear(isOnPath)
		for _, host := range s.hosts {
			isOnPath[s.free[host].Node], hops = true, hops+int(search.Hops[s.free[host].Node])
		}
		for _, node := range slices.Backward(search.Order) {
			if !isOnPath[node] {
				continue
			}
			s.isBetween[node] = true
			for _, arc := range n.Arcs(int(node)) {
				if search.Hops[arc.To] == search.Hops[node]-1 && n.Forwards(int(arc.To)) {
					isOnPath[arc.To] = true
				}
			}
		}
	}
	s.known.MeanDistance = float64(hops) / float64(len(sources)*max(1, len(s.hosts)-1))
}

// bisection is that among the hosts, in capacity if speeds count and otherwise in cables. The switches and the busy
// hosts between them may fall on either side. Other free hosts do not count, since a set could as well include them.
func (s *candidate) bisection() float64 {
	if s.hasWidth {
		return s.width
	}
	inner, links := s.innerNetwork()
	inside := cuts.Halve(inner)
	for i, link := range inner.Links {
		if inside[link.A] == inside[link.B] {
			continue
		}
		s.known.Bisection += s.network.Links[links[i]].Cables
		s.width += s.capacity[links[i]]
		if s.network.HasSpeeds() {
			s.known.BisectionGbps += s.network.Capacity(links[i])
		}
	}
	if s.hasWidth = true; !s.bySpeed {
		s.width = float64(s.known.Bisection)
	}
	return s.width
}

// innerNetwork also returns each link's index in the whole. If speeds count, its cables stand for units of capacity.
func (s *candidate) innerNetwork() (inner *network.Network, indices []int) {
	const units, outside = 1 << 16, -1
	n := s.network
	var nodes []network.Node
	place := slices.Repeat([]int{outside}, len(n.Nodes))
	for node, isBetween := range s.isBetween {
		if _, isChosen := slices.BinarySearch(s.hosts, s.freeAt[node]); isChosen || isBetween && s.freeAt[node] == busy {
			place[node], nodes = len(nodes), append(nodes, network.Node{IsSwitch: !isChosen})
		}
	}
	var links []network.Link
	widest := 0.0
	for i, link := range n.Links {
		if place[link.A] != outside && place[link.B] != outside {
			links, indices = append(links, network.Link{A: place[link.A], B: place[link.B], Cables: link.Cables}), append(indices, i)
			widest = max(widest, s.capacity[i])
		}
	}
	if s.bySpeed {
		for i := range links {
			links[i].Cables = int(math.Ceil(s.capacity[indices[i]] / widest * units))
		}
	}
	return n.With(nodes, links), indices
}

func (s *candidate) boundary() int {
	if !s.hasBoundary {
		nodes := make([]int, len(s.hosts))
		for i, host := range s.hosts {
			nodes[i] = s.free[host].Node
		}
		s.known.Boundary, s.hasBoundary = s.boundaries.Around(nodes), true
	}
	return s.known.Boundary
}

// pace is what each host can send across the bisection at once. A lone host needs no network.
func (s *candidate) pace() float64 {
	if len(s.hosts) == 1 {
		return math.Inf(1)
	}
	return min(s.slowest(s.hosts), s.bisection()/float64(len(s.hosts)/2))
}

func (s *candidate) meanSpeed() (mean float64) {
	for _, host := range s.hosts {
		mean += s.speed[host] / float64(len(s.hosts))
	}
	return mean
}

// stranded counts the free slots that the job leaves in the groups which it enters at a level.
func (s *candidate) stranded(level int) int {
	isEntered, slots := make([]bool, len(s.network.Hosts)), 0
	for _, host := range s.hosts {
		isEntered[s.groupOf[level][host]] = true
	}
	for host, group := range s.groupOf[level] {
		if isEntered[group] {
			slots += s.slotsOf(host)
		}
	}
	return slots - s.traffic.Ranks
}

func (s *candidate) figures() Figures {
	s.bisection()
	s.boundary()
	return s.known
}
