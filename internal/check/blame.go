package check

import (
	"fmt"
	"slices"
)

// A culprit is the widest thing whose rails all have some fault.
type culprit struct {
	scope scope
	name  string
	rails []*Rail
}

// scope is a kind of culprit. They are tried in this order.
type scope int

const (
	wholeCluster scope = iota
	oneHost
	oneFabric
	oneCard
	onePair
	oneRail
)

// names returns what a rail belongs to.
func (s scope) names(r *Rail) []string {
	a, b := r.Ends[0], r.Ends[1]
	switch s {
	case wholeCluster:
		return []string{"the whole network"}
	case oneHost:
		return []string{"host " + a.Host, "host " + b.Host}
	case oneFabric:
		return []string{r.fabric()}
	case oneCard:
		return []string{"card " + a.Card + " of " + a.Host, "card " + b.Card + " of " + b.Host}
	case onePair:
		return []string{"the network between " + r.hosts()}
	}
	return []string{"the rail between " + a.name() + " and " + b.name()}
}

// convincing reports whether some faulty rails are enough to blame a scope. Within
// two hosts nothing shows which is at fault, and a host with one card is that card.
func (s scope) convincing(rails []*Rail) bool {
	differ := func(of func(*Rail) string) bool {
		return slices.ContainsFunc(rails, func(r *Rail) bool { return of(r) != of(rails[0]) })
	}
	switch s {
	case oneRail:
		return len(rails) > 0
	case onePair:
		return len(rails) > 1
	case oneHost:
		return differ((*Rail).hosts) && differ((*Rail).fabric)
	}
	return differ((*Rail).hosts)
}

// blame shares out the faulty ones among some rails, each to one culprit.
func blame(rails []*Rail, faulty func(*Rail) bool) (culprits []culprit) {
	explained := map[*Rail]bool{}
	for s := wholeCluster; s <= oneRail; s++ {
		var suspects groups[string, *Rail]
		for _, r := range rails {
			for _, name := range s.names(r) {
				suspects.add(name, r)
			}
		}
		for name, its := range suspects.all() {
			fresh := only(its, func(r *Rail) bool { return !explained[r] })
			if len(only(its, faulty)) < len(its) || !s.convincing(fresh) {
				continue
			}
			culprits = append(culprits, culprit{s, name, its})
			for _, r := range its {
				explained[r] = true
			}
		}
	}
	return culprits
}

func (c culprit) String() string {
	if len(c.rails) == 1 {
		return c.name
	}
	return fmt.Sprintf("%s (%d rails)", c.name, len(c.rails))
}

// hardware says where to look for a fault.
func (c culprit) hardware() string {
	switch c.scope {
	case wholeCluster, oneFabric:
		return "the switches"
	case oneHost:
		return "that host's cables and switch ports"
	case oneCard:
		return "that card's cable and switch port"
	}
	return "the cables and switch ports at both ends"
}
