package cuts

import (
	"testing"

	"github.com/manyrail/manyrail/internal/topology/networktest"
)

func TestBoundariesNeedTheLinksOnlyOnce(t *testing.T) {
	n := networktest.Classic(t, "hypercube:4")
	b := BoundariesOf(n)
	n.Links = nil
	for from := range n.Hosts {
		var square []int
		for _, node := range b.GrowFrom(from)[:4] {
			square = append(square, int(node))
		}
		if cables := b.Around(square); cables != 8 {
			t.Errorf("%d cables leave %v, want 8", cables, square)
		}
	}
}
