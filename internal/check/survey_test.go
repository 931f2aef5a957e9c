package check

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/job/join"
)

func TestCanDial(t *testing.T) {
	withAddresses := func(addresses string) (h join.Host) {
		for address := range strings.FieldsSeq(addresses) {
			h.Interfaces = append(h.Interfaces, join.Interface{Addresses: []netip.Prefix{netip.MustParsePrefix(address)}})
		}
		return h
	}
	for _, test := range []struct {
		mine, theirs string
		want         bool
	}{
		{"10.0.0.1/24", "10.0.0.2/24", true},
		{"10.0.0.1/24", "10.9.0.2/24", true},
		{"10.0.0.1/24", "fd00::2/64", false},
		{"10.0.0.1/24", "10.0.0.1/24", false},
		{"10.0.0.1/24 172.17.0.1/16", "fd00::2/64 172.17.0.1/16", false},
	} {
		s := survey{hosts: []join.Host{withAddresses(test.mine), withAddresses(test.theirs)}}
		if got := s.canDial(1); got != test.want {
			t.Errorf("from %s to %s: got %v", test.mine, test.theirs, got)
		}
	}
}

func TestOnlyLaggingRailsAreTimedAgain(t *testing.T) {
	for _, test := range []struct {
		rates, others [2]float64
		want          bool
	}{
		{[2]float64{110, 118}, [2]float64{120, 120}, false},
		{[2]float64{120, 70}, [2]float64{120, 120}, true},
		{[2]float64{900, 900}, [2]float64{3000, 3000}, false},
		{[2]float64{}, [2]float64{}, true},
	} {
		if got := lags(0, map[int]timing{0: {Rates: test.rates}, 1: {Rates: test.others}}); got != test.want {
			t.Errorf("%v beside %v: got %v", test.rates, test.others, got)
		}
	}
}
