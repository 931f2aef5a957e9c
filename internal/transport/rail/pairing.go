package rail

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/transport/rail/stripe"
)

// port is one end of a path.
type port struct {
	host    *cluster.Host
	card    *cluster.Interface
	address netip.Addr
}

func portsOf(host *cluster.Host) (ports []port) {
	for i, card := range host.Interfaces {
		for _, a := range card.Addresses {
			ports = append(ports, port{host, &host.Interfaces[i], a.Addr()})
		}
	}
	return ports
}

func onSubnetOf(card *cluster.Interface, address netip.Addr) bool {
	return slices.ContainsFunc(card.Addresses, func(subnet netip.Prefix) bool { return subnet.Contains(address) })
}

// sharesSubnet reports whether another of the host's cards is on the port's subnet.
func (p port) sharesSubnet() bool { return cluster.Rivals(p.host.Interfaces, p.address) != nil }

// path is a pair of addresses that may carry a rail. Only a handshake proves it.
type path struct {
	ends [2]port
	// routed says that the two ends share no subnet.
	routed bool
	// spare paths are tried only for cards that the others have not connected.
	spare bool
}

// pair proposes the paths between two hosts: the fastest first, and the spare
// ones last. Both hosts must give the arguments in the same order, and then
// get the same answer.
//
// Cards on a common subnet are paired one to one, and those left over share a
// partner, so that one fast card can serve two slow ones. Cards that share no
// subnet with the other host are paired in the hope of a router.
func pair(a, b *cluster.Host) []path {
	candidates := allPaths(a, b)
	used := map[*cluster.Interface]bool{}
	for _, pass := range []struct {
		routed   bool
		freeEnds int
	}{{false, 2}, {false, 1}, {true, 2}} {
		for i, p := range candidates {
			x, y := p.ends[0].card, p.ends[1].card
			if p.routed == pass.routed && count(!used[x])+count(!used[y]) == pass.freeEnds {
				used[x], used[y], candidates[i].spare = true, true, false
			}
		}
	}
	slices.SortStableFunc(candidates, func(p, q path) int {
		return cmp.Or(count(p.spare)-count(q.spare), count(p.routed)-count(q.routed), q.speedMbit()-p.speedMbit())
	})
	return candidates[:min(len(candidates), stripe.MaxLanes)]
}

// CanPair reports whether two hosts have any path to try.
func CanPair(a, b *cluster.Host) bool { return len(allPaths(a, b)) > 0 }

// allPaths returns spare paths, the most promising first.
func allPaths(a, b *cluster.Host) (paths []path) {
	hasNeighbour := map[*cluster.Interface]bool{}
	for _, x := range portsOf(a) {
		for _, y := range portsOf(b) {
			// An address that both hosts have, as on a container bridge, leads back home.
			if x.address.Is4() != y.address.Is4() || owns(b, x.address) || owns(a, y.address) {
				continue
			}
			routed := !onSubnetOf(x.card, y.address) || !onSubnetOf(y.card, x.address)
			if !routed {
				hasNeighbour[x.card], hasNeighbour[y.card] = true, true
			}
			paths = append(paths, path{ends: [2]port{x, y}, routed: routed, spare: true})
		}
	}
	paths = slices.DeleteFunc(paths, func(p path) bool {
		x, y := p.ends[0], p.ends[1]
		if p.routed {
			return hasNeighbour[x.card] || hasNeighbour[y.card]
		}
		return !p.isOnOneSubnet()
	})
	slices.SortStableFunc(paths, byPromise)
	return paths
}

// isOnOneSubnet is false for addresses of two subnets that both cards are on.
func (p path) isOnOneSubnet() bool {
	return slices.ContainsFunc(p.ends[0].card.Addresses, func(subnet netip.Prefix) bool {
		return subnet.Contains(p.ends[0].address) && subnet.Contains(p.ends[1].address)
	})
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

// needsPin reports whether routes alone might send an end's packets through another card.
func (p path) needsPin(end port) bool {
	return p.routed || end.sharesSubnet()
}

func owns(host *cluster.Host, address netip.Addr) bool {
	return slices.ContainsFunc(host.Interfaces, func(card cluster.Interface) bool {
		return slices.ContainsFunc(card.Addresses, func(p netip.Prefix) bool { return p.Addr() == address })
	})
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
