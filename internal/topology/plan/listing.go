package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/topology/hostnames"
	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/place"
)

// Listing is the hosts that are free, as a user names them.
type Listing struct {
	// Source is the file or flag that they come from.
	Source   string
	Mentions []Mention
	// InBlocks gives a repeated host all its ranks at its first mention. Otherwise each mention takes its own.
	InBlocks bool
}

// Mention is an entry of a Listing.
type Mention struct {
	hostlist.Host
	// Line is 0 outside a file.
	Line int
	// IsBare says that it was written with no slots.
	IsBare bool
}

// Listed makes a Listing of hosts that are in no file. One with no slots is bare.
func Listed(source string, hosts []hostlist.Host) Listing {
	l := Listing{Source: source, InBlocks: true}
	for _, host := range hosts {
		isBare := host.Slots == 0
		host.Slots = max(host.Slots, 1)
		l.Mentions = append(l.Mentions, Mention{Host: host, IsBare: isBare})
	}
	return l
}

// Rename gives the listed names, in order, to the hosts of a network that only numbers them. It returns any other
// network as it is, and also one that has any of those names, or not as many hosts.
func (l Listing) Rename(n *network.Network) *network.Network {
	var names []string
	seen := map[string]bool{}
	for _, m := range l.Mentions {
		if _, isKnown := n.Find(m.Name); isKnown {
			return n
		}
		if key := strings.ToLower(m.Name); !seen[key] {
			seen[key], names = true, append(names, m.Name)
		}
	}
	if len(names) != len(n.Hosts) || !hasNumbersForNames(n) {
		return n
	}
	return n.WithHostNames(names)
}

// IsForeignTo reports whether the network has none of the hosts.
func (l Listing) IsForeignTo(n *network.Network) bool {
	index := hostnames.Of(n)
	return !slices.ContainsFunc(l.Mentions, func(m Mention) bool { _, ok := index.Find(m.Name); return ok })
}

func hasNumbersForNames(n *network.Network) bool {
	return !slices.ContainsFunc(n.Hosts, func(host int) bool { return strings.Trim(n.Nodes[host].Name, "0123456789") != "" })
}

// givesSlots reports whether any host has a count, or a mention for each of its slots as in $PBS_NODEFILE.
func (l Listing) givesSlots() bool {
	times := l.times()
	return len(times) < len(l.Mentions) || slices.ContainsFunc(l.Mentions, func(m Mention) bool { return !m.IsBare })
}

// HasBareHost reports whether any host has no count of its own.
func (l Listing) HasBareHost() bool {
	times := l.times()
	return slices.ContainsFunc(l.Mentions, func(m Mention) bool { return m.lacksCount(times) })
}

func (m Mention) lacksCount(times map[string]int) bool {
	return m.IsBare && times[strings.ToLower(m.Name)] == 1
}

func (l Listing) times() map[string]int {
	times := map[string]int{}
	for _, m := range l.Mentions {
		times[strings.ToLower(m.Name)]++
	}
	return times
}

// resolve gives bareSlots to a host whose only mention is bare.
func (l Listing) resolve(n *network.Network, index hostnames.Index, bareSlots int) (pool, error) {
	p := pool{logins: map[int]hostlist.Host{}, source: l.where(l.Mentions[len(l.Mentions)-1])}
	times, placeOf := l.times(), map[int]int{}
	for _, m := range l.Mentions {
		if m.Slots == 0 {
			continue
		}
		node, ok := index.Find(m.Name)
		if !ok {
			return pool{}, fmt.Errorf("%s: %w", l.where(m), notAHost(n, m.Name, len(times)))
		}
		if m.lacksCount(times) {
			m.Slots, p.bare = bareSlots, p.bare+1
		}
		first, isRepeated := p.logins[node]
		switch {
		case !isRepeated:
			placeOf[node], p.logins[node], p.hosts = len(p.hosts), m.Host, append(p.hosts, place.Host{Node: node})
		case !strings.EqualFold(first.Name, m.Name) || first.User != m.User:
			return pool{}, fmt.Errorf("%s: %s and %s are one host of %s; choose one name", l.where(m), first.Login(), m.Login(), n.Name)
		}
		p.hosts[placeOf[node]].Slots += m.Slots
		p.turns = append(p.turns, place.Host{Node: node, Slots: m.Slots})
	}
	if l.InBlocks {
		p.turns = p.hosts
	}
	return p, nil
}

func (l Listing) where(m Mention) string {
	if m.Line == 0 {
		return l.Source
	}
	return fmt.Sprintf("%s:%d", l.Source, m.Line)
}

func notAHost(n *network.Network, name string, listed int) error {
	switch _, isSwitch := n.Find(name); {
	case isSwitch:
		return fmt.Errorf("%s is a switch of %s, and runs no rank; list hosts only", name, n.Name)
	case hasNumbersForNames(n):
		return fmt.Errorf("%s is not a host of %s, whose hosts are numbers; list some of those, or a name for each of its %d (this list has %d)",
			name, n.Name, len(n.Hosts), listed)
	}
	return fmt.Errorf("%s is not a host of %s, or fits several; its hosts have names such as %s, so correct this one or leave it out",
		name, n.Name, hostlist.Quote(n.Nodes[n.Hosts[0]].Name))
}
