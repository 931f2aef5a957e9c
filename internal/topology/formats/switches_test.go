package formats

import (
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/topology/measured/checktest"
)

func TestMarkingSwitchesKeepsWhatACheckFound(t *testing.T) {
	// Only c has both of its cards alive.
	rates := func(a, b, card int) float64 {
		if b == 2 && card == a || b == 3 && card == 0 && a != 1 {
			return 100
		}
		return 0
	}
	n, _, err := ReadNetwork(checktest.File(t, []string{"a", "b", "c", "d"}, 2, rates), Options{Switches: "d"})
	if err != nil {
		t.Fatal(err)
	}
	if !n.IsMeasured || n.HostsForward || !slices.Equal(n.PartedHosts(), [][2]int{{0, 1}}) {
		t.Errorf("%s: measured is %t, hosts forward is %t, and %v are parted", describe(n), n.IsMeasured, n.HostsForward, n.Parted)
	}
}
