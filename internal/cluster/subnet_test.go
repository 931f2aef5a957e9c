package cluster

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestRivals(t *testing.T) {
	at := netip.MustParsePrefix
	cards := []Interface{
		{Name: "a", Addresses: []netip.Prefix{at("10.0.0.1/24"), at("10.0.1.1/24"), at("10.0.1.2/24")}},
		{Name: "b", Addresses: []netip.Prefix{at("10.0.2.1/24"), at("10.0.0.2/24")}},
	}
	for address, want := range map[string]string{"10.0.0.9": "[{a 10.0.0.1/24} {b 10.0.0.2/24}]", "10.0.1.9": "[]", "10.0.3.9": "[]"} {
		if got := fmt.Sprint(Rivals(cards, netip.MustParseAddr(address))); got != want {
			t.Errorf("for %s: got %s, want %s", address, got, want)
		}
	}
}
