package cluster

import (
	"net/netip"
	"slices"
)

// Port is one address of a card, with its subnet.
type Port struct {
	Card    string
	Address netip.Prefix
}

// Rivals returns a port for each card on the subnet of an address, if there are
// several. The routing table knows only one of them, alive or not.
func Rivals(cards []Interface, address netip.Addr) (ports []Port) {
	for _, card := range cards {
		if i := slices.IndexFunc(card.Addresses, func(subnet netip.Prefix) bool { return subnet.Contains(address) }); i >= 0 {
			ports = append(ports, Port{card.Name, card.Addresses[i]})
		}
	}
	if len(ports) < 2 {
		return nil
	}
	return ports
}
