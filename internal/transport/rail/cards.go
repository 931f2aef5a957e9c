package rail

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/manyrail/manyrail/internal/cluster"
)

// Cards returns this host's network cards that can carry a rail. A choice,
// unless empty, is a comma-separated list of interface names and subnets.
func Cards(choice string) ([]cluster.Interface, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, fmt.Errorf("listing the network interfaces: %w", err)
	}
	var all []cluster.Interface
	for _, i := range interfaces {
		all = append(all, describe(i))
	}
	return choose(all, choice)
}

// describe leaves an interface without addresses if it cannot lead to another host.
func describe(i net.Interface) cluster.Interface {
	card := cluster.Interface{Name: i.Name, MTU: i.MTU}
	if i.Flags&net.FlagUp == 0 || i.Flags&net.FlagLoopback != 0 {
		return card
	}
	addresses, _ := i.Addrs()
	for _, a := range addresses {
		if prefix, err := netip.ParsePrefix(a.String()); err == nil && usable(prefix.Addr()) {
			card.Addresses = append(card.Addresses, prefix)
		}
	}
	text, _ := os.ReadFile("/sys/class/net/" + i.Name + "/speed")
	speed, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	card.SpeedMbit = max(speed, 0)
	return card
}

// usable leaves out IPv6's link-local addresses, which every interface has,
// wherever it leads. IPv4's are what hosts on a bare cable agree on.
func usable(a netip.Addr) bool { return a.IsGlobalUnicast() || a.Is4() && a.IsLinkLocalUnicast() }

func choose(all []cluster.Interface, choice string) ([]cluster.Interface, error) {
	var names []string
	var subnets []netip.Prefix
	for _, word := range words(choice) {
		subnet, err := netip.ParsePrefix(word)
		if address, notAddress := netip.ParseAddr(word); notAddress == nil {
			return nil, fmt.Errorf("--rails: %s is one address; give its subnet, as in %s", word, exampleSubnet(address))
		}
		switch {
		case err == nil:
			subnets = append(subnets, subnet)
		case strings.Contains(word, "/"):
			return nil, fmt.Errorf("--rails: %q is not a subnet such as 10.1.0.0/16", word)
		default:
			names = append(names, word)
		}
	}
	var chosen []cluster.Interface
	for _, card := range all {
		if len(names)+len(subnets) > 0 && !slices.Contains(names, card.Name) {
			card.Addresses = slices.DeleteFunc(slices.Clone(card.Addresses), func(a netip.Prefix) bool {
				return !slices.ContainsFunc(subnets, func(subnet netip.Prefix) bool { return subnet.Contains(a.Addr()) })
			})
		}
		if len(card.Addresses) > 0 {
			chosen = append(chosen, card)
		}
	}
	return chosen, nil
}

func words(choice string) []string {
	return strings.FieldsFunc(choice, func(r rune) bool { return r == ',' || r == ' ' })
}

func exampleSubnet(a netip.Addr) netip.Prefix {
	if a.Is4() {
		return netip.PrefixFrom(a, 24).Masked()
	}
	return netip.PrefixFrom(a, 64).Masked()
}

// CheckChoice returns an error for a word of a choice that selects a card on
// none of the hosts, or for a host left without one. Hosts may differ: a word
// need not fit them all.
func CheckChoice(hosts []cluster.Host, choice string) error {
	var everywhere []cluster.Interface
	for _, host := range hosts {
		everywhere = append(everywhere, host.Interfaces...)
	}
	for _, word := range words(choice) {
		if chosen, _ := choose(everywhere, word); len(chosen) == 0 {
			return fmt.Errorf("--rails: no host has a usable interface %q; %s", word, whatIsHere())
		}
	}
	for _, host := range hosts {
		switch {
		case len(hosts) == 1 || len(host.Interfaces) > 0:
		case choice == "":
			return fmt.Errorf("host %s has no network interface that is up and has an address", host.Name)
		default:
			return fmt.Errorf("--rails: %q selects no interface on host %s; add one of its names or subnets", choice, host.Name)
		}
	}
	return nil
}

func whatIsHere() string {
	cards, _ := Cards("")
	if len(cards) == 0 {
		return "this host has none that is up and has an address, loopback aside"
	}
	return "this host has " + listCards(cards)
}

func listCards(cards []cluster.Interface) string {
	var entries []string
	for _, card := range cards {
		entries = append(entries, fmt.Sprintf("%s %v", card.Name, card.Addresses))
	}
	return strings.Join(entries, ", ")
}
