package cuts

import (
	"math/big"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/networktest"
)

func TestKnownValues(t *testing.T) {
	table, err := os.ReadFile("../../../../shared/data/networks/known-values.tsv")
	if err != nil {
		t.Skip(err)
	}
	exactly := func(text string) Bound {
		fraction, _ := new(big.Rat).SetString(text)
		value, _ := fraction.Float64()
		return Bound{value, value}
	}
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(line, "\t")
		if line[0] == '#' || fields[0] == "network" {
			continue
		}
		name := fields[0]
		if i := strings.IndexAny(name, "0123456789"); i >= 0 {
			name = name[:i] + ":" + name[i:]
		}
		for _, n := range []*network.Network{networktest.Classic(t, name), shuffled(t, networktest.Classic(t, name))} {
			c := Find(n, betweenness(n))
			checkCuts(t, n, c)
			if c.Bisection.Bound != exactly(fields[5]) || c.Isoperimetric.Bound != exactly(fields[6]) {
				t.Errorf("%s: %v and %v, want %s and %s", name, c.Bisection.Bound, c.Isoperimetric.Bound, fields[5], fields[6])
			}
			for i, want := range strings.Split(fields[8], ",") {
				if want != "-" && c.Profile[i] != (Boundary{i + 1, exactly(want)}) {
					t.Errorf("%s: %+v, want %s", name, c.Profile[i], want)
				}
			}
		}
	}
}

func TestExactFigures(t *testing.T) {
	for _, test := range []struct {
		name          string
		isShuffled    bool
		bisection     float64
		isoperimetric float64
	}{
		{"hypercube:11", false, 1024, 1},
		{"mesh:7x5x3", false, 15 + 3 + 1, 1. / 3},
		{"mesh:4x9x3", false, 12 + 3, 1. / 4},
		{"torus:5x5x5", false, 2 * (25 + 5 + 1), 1},
		{"torus:2x6x5", false, 20, 2. / 3},
		{"mesh:9x7x4", true, 28 + 4 + 1, 1. / 4},
		{"torus:7x5", true, 12, 2. / 3},
		{"ring:301", true, 2, 2. / 150},
		{"path:301", true, 1, 1. / 150},
		{"complete:41", true, 20 * 21, 21},
		{"star:100", true, 50, 1},
		{"tree:3x10", true, 6, 0.1},
		{"fattree:12", true, 216, 1},
		{"fattree:3,40,12", true, 60, 0.25},
		{"dragonfly:3,4,1", true, 8, 0.25},
	} {
		n := networktest.Classic(t, test.name)
		if test.isShuffled {
			n = shuffled(t, n)
		}
		c := Find(n, nil)
		checkCuts(t, n, c)
		if c.Bisection.Bound != (Bound{test.bisection, test.bisection}) || c.Isoperimetric.Bound != (Bound{test.isoperimetric, test.isoperimetric}) {
			t.Errorf("%s: %v and %v, want %v and %v", test.name, c.Bisection.Bound, c.Isoperimetric.Bound, test.bisection, test.isoperimetric)
		}
	}
}

func TestSearchAloneReachesTheTheorem(t *testing.T) {
	for _, name := range []string{"torus:10x8x6", "torus:7x7x7", "mesh:21x15", "mesh:9x6x5", "hypercube:8"} {
		want, n := Find(networktest.Classic(t, name), nil), shuffled(t, networktest.Classic(t, name))
		p := networkProfile(n, nil, reduction.enclose, fullWork)
		best := thinnest(p.upper)
		bisection, each := p.bound(p.half()).Upper, p.bound(best).Upper/float64(best)
		if bisection != want.Bisection.Lower || each != want.Isoperimetric.Lower {
			t.Errorf("%s: found %v and %v, want %v and %v", name, bisection, each, want.Bisection.Lower, want.Isoperimetric.Lower)
		}
	}
}

func TestSmallNetworksAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := drawNetwork(t)
		c := Find(n, nil)
		checkCuts(t, n, c)
		for i, want := range bruteForce(n)[1:] {
			if c.Profile[i] != (Boundary{i + 1, Bound{float64(want), float64(want)}}) {
				t.Fatalf("%+v, want %d", c.Profile[i], want)
			}
		}
	})
}

func TestManyPieces(t *testing.T) {
	triangles := shuffled(t, slices.Repeat([]*network.Network{networktest.Classic(t, "ring:3")}, 1001)...)
	c := Find(triangles, betweenness(triangles))
	checkCuts(t, triangles, c)
	if c.Bisection.Bound != (Bound{2, 2}) || c.Isoperimetric.Bound != (Bound{}) {
		t.Errorf("1,001 triangles: %v and %v", c.Bisection.Bound, c.Isoperimetric.Bound)
	}

	// The lone hosts fill up one half, so the torus is cut 50 to 14.
	n := shuffled(t, append(slices.Repeat([]*network.Network{networktest.Classic(t, "path:1")}, 36), networktest.Classic(t, "torus:8x8"))...)
	c = Find(n, betweenness(n))
	checkCuts(t, n, c)
	if c.Bisection.Bound != (Bound{16, 16}) {
		t.Errorf("a torus and lone hosts: %v", c.Bisection.Bound)
	}
}

func TestOneHostHasNoCuts(t *testing.T) {
	if c := Find(networktest.Classic(t, "tree:1"), nil); !reflect.DeepEqual(c, Cuts{}) {
		t.Errorf("%+v", c)
	}
}

func TestSpeedOfTheWitness(t *testing.T) {
	var b network.Builder
	for host := range 6 {
		b.AddCables(b.Node(strconv.Itoa(host)), b.Switch("leaf"+strconv.Itoa(host/3)), 1, 10)
	}
	b.AddCables(b.Switch("leaf0"), b.Switch("leaf1"), 2, 40)
	if cut := Find(networktest.Build(t, &b), nil).Bisection; cut.Cables != 2 || cut.Gbps != 80 || len(cut.Switches) != 1 {
		t.Errorf("%+v", cut)
	}
}

func TestAroundAndHalve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := drawNetwork(t)
		half, inside := len(n.Hosts)/2, Halve(n)
		want := bruteForce(n)[half]
		checkWitness(t, n, inside, half, want)
		if got := BoundariesOf(n).Around(slices.DeleteFunc(slices.Clone(n.Hosts), func(host int) bool { return !inside[host] })); int64(got) != want {
			t.Fatalf("%d cables around the half, want %d", got, want)
		}
	})
}

func TestHalveAndGrowOnALargerNetwork(t *testing.T) {
	n := shuffled(t, networktest.Classic(t, "hypercube:7"))
	checkWitness(t, n, Halve(n), 64, 64)
	checkWitness(t, n, setOf(BoundariesOf(n).GrowFrom(5)[:16], len(n.Nodes)), 16, 16*3)
}

func BenchmarkFind(b *testing.B) {
	for _, name := range []string{"torus:22x22x21", "debruijn:13", "fattree:34", "dragonfly:7", "torus:46x46x47", "dragonfly:12"} {
		b.Run(name, func(b *testing.B) {
			n := shuffled(b, networktest.Classic(b, name))
			for b.Loop() {
				Find(n, nil)
			}
		})
	}
}
