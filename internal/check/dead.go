package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/transport/rail"
)

const portsAdvice = "open a range of TCP ports on every host, and name it with --ports"

func (seen *evidence) deadRails() (findings []Finding) {
	cutOff := map[*Rail]bool{}
	for _, p := range seen.pairs {
		for _, r := range p.rails {
			cutOff[r] = !slices.ContainsFunc(p.rails, (*Rail).isUp)
		}
	}
	for _, culprit := range blame(seen.rails, (*Rail).isDown) {
		condemn(culprit.rails, Dead)
		var troubles, advice, parted []string
		for _, r := range culprit.rails {
			troubles = append(troubles, cmp.Or(r.trouble.Text, "no answer"))
			advice = append(advice, remedies(r, culprit, cutOff[r])...)
			if cutOff[r] {
				parted = append(parted, r.hosts())
			}
		}
		text := fmt.Sprintf("%v: %s", culprit, list(troubles))
		switch parted = distinct(parted); {
		case len(parted) == 1:
			text += fmt.Sprintf("; %s cannot reach each other", parted[0])
		case len(parted) > 1:
			text += fmt.Sprintf("; %d pairs of hosts cannot reach each other", len(parted))
		}
		findings = append(findings, finding(Dead, text, distinct(advice)...))
	}
	return findings
}

// remedies are the same for all of a culprit's rails that are dead in the same way.
func remedies(r *Rail, c culprit, cutOff bool) []string {
	switch r.trouble.Symptom {
	case rail.NoCarrier:
		return []string{"Check the cable and the switch port of the card with no carrier."}
	case rail.BlackHole:
		return []string{"Raise the MTU of the switch ports on the way, or lower the cards' (ip link set CARD mtu 1500)."}
	case rail.SubnetClash:
		return []string{"Set those on every host, or give each card a subnet of its own.", "If they are set, check " + c.hardware() + "."}
	case rail.Refusal:
		return []string{fmt.Sprintf("A firewall rejects calls to %s: %s.", c.ports(), portsAdvice)}
	}
	firewall := fmt.Sprintf("If a firewall drops calls to %s, %s.", c.ports(), portsAdvice)
	switch {
	case !r.subnet.IsValid():
		return []string{"The cards share no subnet: check their addresses and routes.", firewall}
	case cutOff:
		return []string{"Check " + c.hardware() + ".", firewall}
	}
	return []string{"Check " + c.hardware() + ", the VLAN, and any firewall."}
}

// ports lists where the calls went. Of a host or a card that is to blame, it names only that end.
func (c culprit) ports() string {
	var ports []string
	for _, r := range c.rails {
		names := c.scope.names(r)
		for i, end := range r.Ends {
			if len(names) == 1 || names[i] == c.name {
				ports = append(ports, fmt.Sprintf("%s port %d", end.Host, end.port))
			}
		}
	}
	return list(ports)
}

// unpairedHosts finds the hosts between which there was no rail to try.
func (seen *evidence) unpairedHosts() (findings []Finding) {
	unpaired := slices.DeleteFunc(slices.Clone(seen.pairs), func(p pair) bool { return len(p.rails) > 0 })
	times := map[int]int{}
	for _, p := range unpaired {
		times[p.hosts[0].Index]++
		times[p.hosts[1].Index]++
	}
	var strangers groups[string, string]
	for _, p := range unpaired {
		odd, other := p.hosts[0], p.hosts[1]
		if times[other.Index] > times[odd.Index] {
			odd, other = other, odd
		}
		strangers.add(withAddresses(odd), withAddresses(other))
	}
	for odd, others := range strangers.all() {
		findings = append(findings, finding(
			Dead, fmt.Sprintf("no pair of addresses can join %s to %s", odd, list(others)),
			"Each needs an address that the other lacks, both IPv4 or both IPv6. Check --rails, and that these are not one machine.",
		))
	}
	return findings
}

func withAddresses(h host) string {
	var addresses []string
	for _, a := range addressesOf(h.Host) {
		addresses = append(addresses, a.String())
	}
	return fmt.Sprintf("%s (%s)", h.Name, list(addresses))
}
