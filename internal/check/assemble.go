package check

import (
	"fmt"
	"maps"
	"math"
	"net/netip"
	"slices"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/transport/rail"
)

// evidence is all that was seen, before any verdict.
type evidence struct {
	hosts []host
	pairs []pair
	rails []*Rail
}

// pair is two hosts, the earlier first, and what joins them.
type pair struct {
	hosts [2]host
	rails []*Rail
	// barred says for each host why it took no call from the other, if it took none.
	barred [2]string
}

func assemble(hosts []host, views []view) (*evidence, error) {
	slices.SortFunc(hosts, func(a, b host) int { return a.Index - b.Index })
	if want := len(hosts) * (len(hosts) - 1); len(views) != want || want == 0 {
		return nil, fmt.Errorf("what the hosts found is incomplete: %d hosts gave %d accounts of their peers", len(hosts), len(views))
	}
	between := map[[2]int]view{}
	for _, v := range views {
		between[[2]int{v.From, v.To}] = v
	}
	seen := &evidence{hosts: hosts, rails: []*Rail{}}
	for i, a := range hosts {
		for _, b := range hosts[i+1:] {
			p := joinViews([2]host{a, b}, between[[2]int{a.Index, b.Index}], between[[2]int{b.Index, a.Index}])
			seen.pairs, seen.rails = append(seen.pairs, p), append(seen.rails, p.rails...)
		}
	}
	return seen, nil
}

func joinViews(hosts [2]host, leader, follower view) pair {
	accounts := map[int][]rail.Status{}
	for _, s := range leader.Rails {
		accounts[s.Index] = append(accounts[s.Index], s)
	}
	for _, s := range follower.Rails {
		s.Local, s.Remote = s.Remote, s.Local
		accounts[s.Index] = append(accounts[s.Index], s)
	}
	p := pair{hosts: hosts, barred: [2]string{follower.Barred, leader.Barred}}
	var guesses []*Rail
	for _, index := range slices.Sorted(maps.Keys(accounts)) {
		r := newRail(hosts, accounts[index], leader.Timings[index])
		if slices.ContainsFunc(accounts[index], func(s rail.Status) bool { return !s.Guess }) {
			p.rails = append(p.rails, r)
		} else {
			guesses = append(guesses, r)
		}
	}
	// A guess that failed is no fault, unless there was nothing else to try.
	if len(p.rails) == 0 {
		p.rails = guesses
	}
	return p
}

// newRail takes the worse of the two ends' accounts, and the more telling trouble.
func newRail(hosts [2]host, accounts []rail.Status, t timing) *Rail {
	first := accounts[0]
	r := &Rail{Ends: [2]End{newEnd(hosts[0], first.Local), newEnd(hosts[1], first.Remote)}, State: Up, Verdict: OK}
	r.crowded = hosts[0].Kernel != "" && hosts[0].Kernel == hosts[1].Kernel
	if !first.Routed {
		r.subnet = subnetOf(hosts[0].Host, first.Local.Address)
	}
	for _, s := range accounts {
		if s.State == rail.Down || s.State == rail.Connecting {
			r.State = Down
		}
		if s.Trouble.Symptom > r.trouble.Symptom {
			r.trouble = s.Trouble
		}
		if s.Warning != "" {
			r.warnings = append(r.warnings, s.Warning)
		}
	}
	if r.State == Up {
		r.LatencyMicros = toHundredths(t.LatencyMicros)
		r.Ends[outward].SendRate, r.Ends[inward].SendRate = toHundredths(t.Rates[outward]), toHundredths(t.Rates[inward])
	}
	return r
}

func newEnd(h host, e rail.End) End {
	end := End{Host: h.Name, Card: e.Card, Address: e.Address, MTU: e.MTU, port: h.Port}
	if slices.Contains(h.Physical, e.Card) {
		end.claimedMbit = e.SpeedMbit
	}
	return end
}

func toHundredths(x float64) float64 { return math.Round(x*100) / 100 }

func subnetOf(h cluster.Host, address netip.Addr) netip.Prefix {
	for _, card := range h.Interfaces {
		for _, prefix := range card.Addresses {
			if prefix.Addr() == address {
				return prefix.Masked()
			}
		}
	}
	return netip.Prefix{}
}

func addressesOf(h cluster.Host) (addresses []netip.Addr) {
	for _, card := range h.Interfaces {
		for _, prefix := range card.Addresses {
			addresses = append(addresses, prefix.Addr())
		}
	}
	return addresses
}
