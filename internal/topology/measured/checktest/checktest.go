// Package checktest makes up the output of a check, for tests.
package checktest

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"testing"

	"github.com/manyrail/manyrail/internal/check"
)

// Stalled is the rate of a rail that is up, but could not be timed. A rate of 0 is that of a dead one.
const Stalled = -1

// Rates gives the MB/s between two hosts, of which a is the earlier, through their cards of one number.
type Rates func(a, b, card int) float64

// Text is a check of hosts that all have cards eth0, eth1 and so on.
func Text(hosts []string, cards int, rates Rates) []byte {
	report := check.Report{Version: check.Version, Kind: check.Kind, Hosts: hosts, Rails: []*check.Rail{}}
	for a := range hosts {
		for b := a + 1; b < len(hosts); b++ {
			for card := range cards {
				rail, rate := &check.Rail{State: check.Up, Verdict: check.OK}, rates(a, b, card)
				if rate == 0 {
					rail.State, rail.Verdict = check.Down, check.Dead
				}
				for i, host := range []int{a, b} {
					address := netip.AddrFrom4([4]byte{10, 0, byte(card), byte(host + 1)})
					rail.Ends[i] = check.End{Host: hosts[host], Card: fmt.Sprint("eth", card), Address: address, MTU: 1500, SendRate: max(rate, 0)}
				}
				report.Rails = append(report.Rails, rail)
			}
		}
	}
	text, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		panic(err)
	}
	return text
}

// File saves Text as check.json, and returns its path.
func File(t testing.TB, hosts []string, cards int, rates Rates) string {
	path := filepath.Join(t.TempDir(), "check.json")
	if err := os.WriteFile(path, Text(hosts, cards, rates), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// Numbered names hosts as a classic network does.
func Numbered(count int) (hosts []string) {
	for i := range count {
		hosts = append(hosts, fmt.Sprint(i))
	}
	return hosts
}

// Cards is the Rates of hosts with one card each, of these speeds, on one switch.
func Cards(speeds ...float64) Rates {
	return func(a, b, _ int) float64 { return min(speeds[a], speeds[b]) }
}

// Racks holds pairs in different racks, each of so many hosts, to a rate.
func (r Rates) Racks(size int, between float64) Rates {
	return func(a, b, card int) float64 {
		if a/size != b/size {
			return min(r(a, b, card), between)
		}
		return r(a, b, card)
	}
}

// Pair gives two hosts another rate.
func (r Rates) Pair(first, second int, rate float64) Rates {
	return func(a, b, card int) float64 {
		if a == first && b == second {
			return rate
		}
		return r(a, b, card)
	}
}
