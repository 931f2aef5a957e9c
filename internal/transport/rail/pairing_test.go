package rail

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/cluster"
)

// host parses cards such as "eth0 10.0.0.1/24 25000; eth1 ...", where a number is the speed.
func host(text string) *cluster.Host {
	h := new(cluster.Host)
	for card := range strings.SplitSeq(text, ";") {
		fields := strings.Fields(card)
		i := cluster.Interface{Name: fields[0]}
		for _, field := range fields[1:] {
			if speed, err := strconv.Atoi(field); err == nil {
				i.SpeedMbit = speed
			} else {
				i.Addresses = append(i.Addresses, netip.MustParsePrefix(field))
			}
		}
		h.Interfaces = append(h.Interfaces, i)
	}
	return h
}

// Spare paths are in brackets.
func TestPairing(t *testing.T) {
	for name, test := range map[string]struct{ a, b, want string }{
		"other order and names": {"a 10.0.0.1/24; b 10.1.0.1/24", "x 10.1.0.2/24; y 10.0.0.2/24", "10.0.0.1>10.0.0.2 10.1.0.1>10.1.0.2"},
		"fewer cards":           {"a 10.0.0.1/24; b 10.1.0.1/24", "a 10.1.0.2/24", "10.1.0.1>10.1.0.2"},
		"container bridge":      {"d 172.17.0.1/16; a 10.0.0.1/24", "d 172.17.0.1/16; a 10.0.0.2/24", "10.0.0.1>10.0.0.2"},
		"two addresses":         {"a fd00::1/64 10.0.0.1/24 10.8.0.1/24", "a fd00::2/64 10.0.0.2/24 10.8.0.2/24", "10.0.0.1>10.0.0.2 (10.8.0.1>10.8.0.2) (fd00::1>fd00::2)"},
		"one subnet":            {"a 10.0.0.1/24; b 10.0.0.11/24", "b 10.0.0.12/24; a 10.0.0.2/24", "10.0.0.1>10.0.0.2 10.0.0.11>10.0.0.12 (10.0.0.1>10.0.0.12) (10.0.0.11>10.0.0.2)"},
		"one card for two":      {"a 10.0.0.1/24", "a 10.0.0.2/24; b 10.0.0.12/24", "10.0.0.1>10.0.0.2 10.0.0.1>10.0.0.12"},
		"routed":                {"a 10.0.1.1/24; b 10.1.1.1/24", "b 10.1.2.1/24; a 10.0.2.1/24", "10.0.1.1>10.0.2.1 10.1.1.1>10.1.2.1 (10.0.1.1>10.1.2.1) (10.1.1.1>10.0.2.1)"},
		"fastest first":         {"a 10.0.0.1/24 1000; b 10.1.0.1/24 25000", "a 10.0.0.2/24 1000; b 10.1.0.2/24 25000", "10.1.0.1>10.1.0.2 10.0.0.1>10.0.0.2"},
		"one machine":           {"a 10.0.0.1/24", "a 10.0.0.1/24", ""},
		"no common family":      {"a 10.0.0.1/24", "a fd00::2/64", ""},
	} {
		var got []string
		for _, p := range pair(host(test.a), host(test.b)) {
			got = append(got, fmt.Sprintf([]string{"%v>%v", "(%v>%v)"}[count(p.spare)], p.ends[0].address, p.ends[1].address))
		}
		if strings.Join(got, " ") != test.want || CanPair(host(test.a), host(test.b)) != (test.want != "") {
			t.Errorf("%s: got %v, want %s", name, got, test.want)
		}
	}
}

func TestChoosing(t *testing.T) {
	all := host("a 10.0.0.1/24 10.8.0.1/24; b 10.1.0.1/24; down").Interfaces
	for choice, want := range map[string]string{
		"":               "a [10.0.0.1/24 10.8.0.1/24], b [10.1.0.1/24]",
		"b":              "b [10.1.0.1/24]",
		"10.8.0.0/16, b": "a [10.8.0.1/24], b [10.1.0.1/24]",
		"10.1.0.77/24,":  "b [10.1.0.1/24]",
		"down":           "",
	} {
		if chosen, err := choose(all, choice); err != nil || listCards(chosen) != want {
			t.Errorf("%q chose %s (%v), want %s", choice, listCards(chosen), err, want)
		}
	}
}
