package rail

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/manyrail/manyrail/internal/job/join"
)

// port is one end of a path.
type port struct {
	card    *join.Interface
	address netip.Addr
}

func (p port) isOn(subnet netip.Prefix) bool { return subnet.Contains(p.address) }

// path is a pair of cards that may carry a rail. Only a handshake proves it.
type path struct {
	ends [2]port
	// routed says that the two ends share no subnet.
	routed bool
}

// pair proposes the paths between two hosts, the fastest first. Both hosts
// must give the arguments in the same order, and then get the same answer.
//
// Cards on a common subnet are paired one to one, and those left over share a
// partner, so that one fast card can serve two slow ones. Cards that share no
// subnet with the other host are paired in the hope of a router.
func pair(a, b *join.Host) []path {
	var candidates []path
	for i := range a.Interfaces {
		for j := range b.Interfaces {
			if p, ok := bestPath(a, b, &a.Interfaces[i], &b.Interfaces[j]); ok {
				candidates = append(candidates, p)
			}
		}
	}
	slices.SortStableFunc(candidates, byPromise)

	var paths []path
	used := map[*join.Interface]bool{}
	for _, pass := range []struct {
		routed   bool
		freeEnds int
	}{{false, 2}, {false, 1}, {true, 2}} {
		for _, p := range candidates {
			x, y := p.ends[0].card, p.ends[1].card
			if p.routed == pass.routed && count(!used[x])+count(!used[y]) == pass.freeEnds {
				used[x], used[y] = true, true
				paths = append(paths, p)
			}
		}
	}
	slices.SortStableFunc(paths, func(p, q path) int {
		return cmp.Or(count(p.routed)-count(q.routed), q.speedMbit()-p.speedMbit())
	})
	return paths
}

func bestPath(a, b *join.Host, x, y *join.Interface) (best path, found bool) {
	for _, from := range x.Addresses {
		for _, to := range y.Addresses {
			// An address that both hosts have, as on a container bridge, leads back home.
			if from.Addr().Is4() != to.Addr().Is4() || owns(b, from.Addr()) || owns(a, to.Addr()) {
				continue
			}
			p := path{[2]port{{x, from.Addr()}, {y, to.Addr()}}, !from.Contains(to.Addr()) || !to.Contains(from.Addr())}
			if !found || byPromise(p, best) < 0 {
				best, found = p, true
			}
		}
	}
	return best, found
}

// byPromise prefers a common subnet, then cards of the same name, then IPv4.
func byPromise(p, q path) int {
	return cmp.Or(
		count(p.routed)-count(q.routed),
		count(p.ends[0].card.Name != p.ends[1].card.Name)-count(q.ends[0].card.Name != q.ends[1].card.Name),
		count(p.ends[0].address.Is6())-count(q.ends[0].address.Is6()),
	)
}

func (p path) speedMbit() int { return min(p.ends[0].card.SpeedMbit, p.ends[1].card.SpeedMbit) }

func owns(host *join.Host, address netip.Addr) bool {
	return slices.ContainsFunc(host.Interfaces, func(card join.Interface) bool {
		return slices.ContainsFunc(card.Addresses, func(p netip.Prefix) bool { return p.Addr() == address })
	})
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
