package collective

// Layout says which of a communicator's ranks share a host.
type Layout struct {
	// hosts bundles all the ranks of a host, and runs only consecutive ones.
	hosts, runs partition
}

// NewLayout takes any number for each rank's host. It numbers the hosts anew,
// in the order of their lowest ranks.
func NewLayout(hosts []int) *Layout {
	runs := make([]int, len(hosts))
	for rank := 1; rank < len(hosts); rank++ {
		runs[rank] = runs[rank-1]
		if hosts[rank] != hosts[rank-1] {
			runs[rank]++
		}
	}
	l := &Layout{hosts: newPartition(hosts), runs: newPartition(runs)}
	runsOn := make([]int, l.Hosts())
	for _, first := range l.runs.firsts {
		runsOn[l.HostOf(first)]++
		l.runs.mostOnHost = max(l.runs.mostOnHost, runsOn[l.HostOf(first)])
	}
	return l
}

// Hosts counts the hosts.
func (l *Layout) Hosts() int { return len(l.hosts.members) }

// HostOf returns the number of a rank's host.
func (l *Layout) HostOf(rank int) int { return l.hosts.bundleOf[rank] }

// RanksOn lists a host's ranks in order. The caller must not change the list.
func (l *Layout) RanksOn(host int) []int { return l.hosts.members[host] }

// partition divides the ranks into bundles, each of which lies on one host.
type partition struct {
	bundleOf, indexOf []int // for each rank: its bundle, and its place there
	members           [][]int
	firsts            []int // each bundle's lowest rank
	order             []int // all ranks, bundle after bundle
	largest           int   // the most members
	mostOnHost        int   // the most bundles that share a host
}

func newPartition(labels []int) partition {
	p := partition{bundleOf: make([]int, len(labels)), indexOf: make([]int, len(labels)), mostOnHost: 1}
	numbers := map[int]int{}
	for rank, label := range labels {
		bundle, known := numbers[label]
		if !known {
			bundle = len(p.members)
			numbers[label], p.members, p.firsts = bundle, append(p.members, nil), append(p.firsts, rank)
		}
		p.bundleOf[rank], p.indexOf[rank] = bundle, len(p.members[bundle])
		p.members[bundle] = append(p.members[bundle], rank)
	}
	for _, members := range p.members {
		p.order, p.largest = append(p.order, members...), max(p.largest, len(members))
	}
	return p
}

// bundles returns the ranks that may act together: a host's, unless their
// operands must stay in rank order.
func (c *Call) bundles() *partition {
	reduces := c.Kind == Reduce || c.Kind == Allreduce || c.Kind == ReduceScatter
	if reduces && !c.Commutes || c.Kind == Scan || c.Kind == Exscan {
		return &c.Layout.runs
	}
	return &c.Layout.hosts
}
