package check

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
)

// barredHosts finds firewalls that let a host call out, but let no call in.
func (seen *evidence) barredHosts() (findings []Finding) {
	var callers groups[string, string]
	for _, p := range seen.pairs {
		// A plain call may have been routed through the card that is dead.
		if slices.ContainsFunc(p.rails, (*Rail).isDown) {
			continue
		}
		for i, h := range p.hosts {
			if p.barred[i] != "" {
				condemn(p.rails, Misconfigured)
				callers.add(fmt.Sprintf("%s takes no calls on port %d (%s)", h.Name, h.Port, p.barred[i]), p.hosts[1-i].Name)
			}
		}
	}
	for refusal, names := range callers.all() {
		findings = append(findings, finding(
			Misconfigured, fmt.Sprintf("%s from %s, so a job works only if it calls first", refusal, list(names)),
			"A firewall is in the way: "+portsAdvice+".",
		))
	}
	return findings
}

func (seen *evidence) unequalMTUs() (findings []Finding) {
	var fabrics groups[string, *Rail]
	for _, r := range seen.rails {
		// Routers join networks of different MTUs by design.
		if r.subnet.IsValid() && r.Ends[0].MTU != r.Ends[1].MTU {
			fabrics.add(r.fabric(), r)
		}
	}
	for fabric, rails := range fabrics.all() {
		condemn(rails, Misconfigured)
		var cards groups[int, string]
		for _, r := range rails {
			for _, end := range r.Ends {
				cards.add(end.MTU, end.name())
			}
		}
		var sides []string
		for mtu, names := range cards.all() {
			sides = append(sides, fmt.Sprintf("%d on %s", mtu, list(names)))
		}
		findings = append(findings, finding(
			Misconfigured, fmt.Sprintf("the MTU differs within %s: %s", fabric, strings.Join(sides, ", but ")),
			"Give these cards one MTU that the switch also passes (ip link set CARD mtu N).",
		))
	}
	return findings
}

// strayTraffic passes on the transport's warnings of rails that it could not tie to their cards.
func (seen *evidence) strayTraffic() (findings []Finding) {
	var warnings []string
	for _, r := range seen.rails {
		if len(r.warnings) > 0 {
			condemn([]*Rail{r}, Misconfigured)
			warnings = append(warnings, r.warnings...)
		}
	}
	for _, warning := range distinct(warnings) {
		findings = append(findings, finding(Misconfigured, warning, "Set those, or give each card a subnet of its own."))
	}
	return findings
}

// missingCards finds hosts that have rails, but none to a subnet which most hosts are on.
func (seen *evidence) missingCards() (findings []Finding) {
	var members groups[netip.Prefix, End]
	partners := map[string][]string{} // the hosts, by card
	hasRails := map[string]bool{}
	for _, r := range seen.rails {
		for i, end := range r.Ends {
			partners[end.name()] = append(partners[end.name()], r.Ends[1-i].Host)
			hasRails[end.Host] = true
			if r.subnet.IsValid() {
				members.add(r.subnet, end)
			}
		}
	}
	for subnet, ends := range members.all() {
		var cards, on, absent []string
		for _, end := range ends {
			cards, on = append(cards, end.name()), append(on, end.Host)
		}
		cards, on = distinct(cards), distinct(on)
		for _, h := range seen.hosts {
			// A host that is not on the subnet may reach it through a router.
			reaches := func(card string) bool { return slices.Contains(partners[card], h.Name) }
			if hasRails[h.Name] && !slices.ContainsFunc(cards, reaches) {
				absent = append(absent, h.Name)
			}
		}
		if len(absent) > 0 && 2*len(on) > len(seen.hosts) {
			findings = append(findings, finding(
				Misconfigured, fmt.Sprintf("no card of %s is on subnet %v, which joins %s", list(absent), subnet, phrase.Count(len(on), "other host")),
				"Check that the card is there, is up, and has the right address (ip address).",
			))
		}
	}
	return findings
}

// sharedSubnets notes hosts with several cards on one subnet.
func (seen *evidence) sharedSubnets() (findings []Finding) {
	var sharers groups[netip.Prefix, string]
	firstCard := map[[2]string]string{} // by host and subnet
	for _, r := range seen.rails {
		for _, end := range r.Ends {
			switch key := [2]string{end.Host, r.fabric()}; {
			case r.Verdict != OK || !r.subnet.IsValid():
			case firstCard[key] == "":
				firstCard[key] = end.Card
			case firstCard[key] != end.Card:
				sharers.add(r.subnet, end.Host)
			}
		}
	}
	for subnet, names := range sharers.all() {
		findings = append(findings, finding(
			Note, fmt.Sprintf("several cards of %s share subnet %v; manyrail ties each rail to its card, but other programs may use only one", list(names), subnet),
		))
	}
	return findings
}

// idleCards notes the cards that are in no rail.
func (seen *evidence) idleCards() (findings []Finding) {
	used := map[string]bool{}
	for _, r := range seen.rails {
		for _, end := range r.Ends {
			used[end.Host], used[end.name()] = true, true
		}
	}
	var idle groups[string, string]
	for _, h := range seen.hosts {
		for _, card := range h.Interfaces {
			if used[h.Name] && !used[End{Host: h.Name, Card: card.Name}.name()] {
				idle.add(card.Name, fmt.Sprintf("%s (%v)", h.Name, card.Addresses[0]))
			}
		}
	}
	for card, places := range idle.all() {
		findings = append(findings, finding(
			Note, fmt.Sprintf("card %s of %s has no partner on another host, and is not used", card, list(places)),
			"That is normal for a container bridge or an uplink. Otherwise, check the addresses at both ends.",
		))
	}
	return findings
}
