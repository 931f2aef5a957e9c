package measured

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/manyrail/manyrail/internal/topology/measured/checktest"
	"github.com/manyrail/manyrail/internal/topology/network"
)

var cards = checktest.Cards

func even(_, _, _ int) float64 { return 100 }

// links lists a network's links, with their MB/s.
func links(n *network.Network) string {
	var words []string
	for _, link := range n.Links {
		words = append(words, fmt.Sprintf("%s/%s=%.4g", n.Nodes[link.A].Name, n.Nodes[link.B].Name, link.Gbps/gbpsPerMBps))
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func TestNetwork(t *testing.T) {
	const twoRacks = "0/rack1=100 1/rack1=100 2/rack1=100 3/rack2=100 4/rack2=100 5/rack2=100"
	for _, c := range []struct {
		name         string
		hosts, cards int
		rates        checktest.Rates
		links        string
		warning      string
	}{
		{"a slow card", 3, 1, cards(100, 25, 100), "0/eth0=100 1/eth0=25 2/eth0=100", ""},
		{"a dead host", 3, 1, cards(0, 100, 100), "1/eth0=100 2/eth0=100", "f: no live rail leads to 0"},
		{"all dead", 2, 1, cards(0, 0), "", "f: no live rail leads to 0, 1"},
		{"a stalled card", 3, 1, cards(100, 100, checktest.Stalled), "0/eth0=100 1/eth0=100 2/eth0=1", ""},
		{"a dead card of two", 3, 2, func(a, b, card int) float64 {
			return []checktest.Rates{cards(100, 100, 0), cards(50, 50, 50)}[card](a, b, 0)
		},
			"0/eth0=100 0/eth1=50 1/eth0=100 1/eth1=50 2/eth1=50", ""},
		{"one slow pair", 4, 1, cards(100, 100, 100, 100).Pair(0, 1, 10), "0/eth0=100 1/eth0=100 2/eth0=100 3/eth0=100", ""},
		{"one dead pair", 3, 1, cards(100, 100, 100).Pair(0, 1, 0), "0/eth0=100 1/eth0=100 2/eth0=100", "f: no live rail joins 0 and 1"},
		{"two racks", 6, 1, checktest.Rates(even).Racks(3, 30), twoRacks + " rack1/eth0=30 eth0/rack2=30", ""},
		{"two racks apart", 6, 1, checktest.Rates(even).Racks(3, 0), twoRacks, "f: no live rail joins 0 and 3, 0 and 4, 0 and 5, 1 and 3, 1 and 4, and 4 more"},
		{"a slow card does not join racks", 6, 1, cards(10, 100, 100, 100, 100, 100).Racks(3, 30),
			strings.Replace(twoRacks, "100", "10", 1) + " rack1/eth0=30 eth0/rack2=30", ""},
	} {
		n, warnings, err := Network("f", checktest.Text(checktest.Numbered(c.hosts), c.cards, c.rates))
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		got := strings.NewReplacer("net-eth0-", "", "net-", "").Replace(links(n))
		if !sameWords(got, c.links) || strings.Join(warnings, "\n") != c.warning || !n.IsMeasured || n.HostsForward || len(n.Hosts) != c.hosts {
			t.Errorf("%s: got %s with %q, want %s with %q", c.name, got, warnings, c.links, c.warning)
		}
	}
}

func sameWords(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.FieldsSeq(a)), slices.Sorted(strings.FieldsSeq(b)))
}

func TestASwitchTakesNoHostsName(t *testing.T) {
	n, _, err := Network("f", checktest.Text([]string{"net-eth0", "net-eth0-2"}, 1, even))
	if err != nil || len(n.Hosts) != 2 || n.Switches() != 1 {
		t.Errorf("%+v, %v", n, err)
	}
}

// Whatever the rates, hosts that talked have a path, and living ones that did not are Parted.
func TestEveryPairIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hosts, cards := checktest.Numbered(rapid.IntRange(2, 7).Draw(t, "hosts")), rapid.IntRange(1, 2).Draw(t, "cards")
		talked, isAlive := map[[2]int]bool{}, map[int]bool{}
		n, _, err := Network("f", checktest.Text(hosts, cards, func(a, b, _ int) float64 {
			rate := rapid.SampledFrom([]float64{0, 10, 100}).Draw(t, "rate")
			if rate > 0 {
				talked[[2]int{a, b}], isAlive[a], isAlive[b] = true, true, true
			}
			return rate
		}))
		if err != nil {
			t.Fatal(err)
		}
		search := n.NewSearch()
		for a := range hosts {
			search.From(a)
			for b := a + 1; b < len(hosts); b++ {
				hasPath, didTalk := search.Hops[b] != network.Unreached, talked[[2]int{a, b}]
				areAlive, areParted := isAlive[a] && isAlive[b], slices.Contains(n.Parted, [2]string{hosts[a], hosts[b]})
				if didTalk && !hasPath || hasPath && !areAlive || areParted != (areAlive && !didTalk) {
					t.Fatalf("%d and %d in %s, with %v parted", a, b, links(n), n.Parted)
				}
			}
		}
	})
}

func TestBadChecks(t *testing.T) {
	good := string(checktest.Text([]string{"a", "b"}, 2, even))
	change := func(old, new string) string { return strings.Replace(good, old, new, 1) }
	for text, want := range map[string]string{
		"":                                       "f: this is not a check's output",
		"FROM TO":                                "f: this is not a check's output",
		`{"version": 1, "kind": "profile"}`:      `f: this is not a check's output, as it lacks "hosts" or "rails"`,
		good[:100]:                               "f:10: the file is damaged or cut short",
		change(`"version": 1`, `"version": 2`):   "f: the file has version 2",
		change(`1500`, `"big"`):                  "f:15: in a check's output, rails.ends.mtu cannot be this string",
		change(`"b"`, `"a"`):                     `f:6: hosts[1]: the name "a" is empty or comes twice`,
		change(`"host": "b"`, `"host": "c"`):     `f:9: rails[0]: the host "c" is not among "hosts"`,
		change(`"host": "b"`, `"host": "a"`):     `f:9: rails[0]: both its ends are on "a"`,
		change(`: 100`, `: -100`):                "f:9: rails[0]: -100 MB/s cannot be a rate",
		change(`"up"`, `"sideways"`):             `f:9: rails[0]: its state is "sideways"`,
		change(`"10.0.0.1"`, `"here"`):           "f: the check is damaged",
		`{"hosts": ["a"], "rails": [null]}`:      "f:1: rails[0]: it is null",
		strings.ReplaceAll(good, ": 100", ": 0"): "f: rails are up, but none has a rate",
		`{"rails": [], "hosts": [""` + strings.Repeat(`,""`, mostHosts) + "]}": "f: the check has 2049 hosts",
	} {
		if _, _, err := Network("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
