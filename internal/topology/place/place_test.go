package place

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// withoutLattices is the general method alone.
func withoutLattices(p Problem, mostSites int, anneals bool) []int {
	m := newMachine(p.Network, linkLengths(p.Network, p.BySpeed), p.Hosts, mostSites)
	s := solver{machine: m, graph: TrafficGraph(p.Traffic.Ranks, p.Traffic.Flows)}
	if s.addDescents(); anneals {
		s.addAnneals()
	}
	return m.nodesOf(s.candidates[0].hostOf)
}

func TestDescentsReachKnownOptima(t *testing.T) {
	for _, c := range []struct {
		pattern, network string
		slots            int
		hops             float64 // over all pairs of ranks that talk
	}{
		{"stencil:8x8", "torus:4x4x4", 1, 128},
		{"butterfly:128", "hypercube:7", 1, 448},
		{"openstencil:8x8", "mesh:8x8", 1, 112},
		{"stencil:8x8", "tree:4x4x4", 1, 2*128 + 2*64 + 2*32},
		{"ring:75", "tree:3x5x5", 1, 2*75 + 2*15 + 2*3},
		{"ring:54", "fattree:6", 1, 2*54 + 2*18 + 2*6},
		{"stencil:8x8", "torus:4x4", 4, 64},
		{"ring:8", "tree:4x4", 4, 2 * 2},
	} {
		p := named(t, c.pattern+",shuffle", c.network, c.slots)
		if got := hopBytes(t, p, withoutLattices(p, mostTableSites, false)); got != 2*c.hops {
			t.Errorf("%s on %s: %v hop-bytes, want %v", c.pattern, c.network, got, 2*c.hops)
		}
	}
}

// scattered joins ranks that are near each other in a plane, with unequal bytes.
func scattered(ranks int) *traffic.Matrix {
	random, points := rand.New(rand.NewPCG(1, 1)), make([]complex128, ranks)
	var flows []traffic.Flow
	for a := range points {
		points[a] = complex(random.Float64(), random.Float64())
		for b, other := range points[:a] {
			if gap := points[a] - other; real(gap)*real(gap)+imag(gap)*imag(gap) < 3/float64(ranks) {
				flows = append(flows, traffic.Flow{From: int32(a), To: int32(b), Bytes: fewBytes(random)})
			}
		}
	}
	return traffic.New("scattered", ranks, flows)
}

func TestAnnealingGainsAndRepeats(t *testing.T) {
	p := named(t, "ring:3", "torus:4x3x3", 1)
	p.Traffic = scattered(36)
	first := Ranks(p).NodeOfRank
	if got, plain := hopBytes(t, p, first), hopBytes(t, p, withoutLattices(p, mostTableSites, false)); got >= plain {
		t.Errorf("%v hop-bytes, and %v without annealing", got, plain)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if again := Ranks(p).NodeOfRank; !slices.Equal(first, again) {
		t.Errorf("one CPU gives %v, and more give %v", again, first)
	}
}

func TestEstimatesCostLittle(t *testing.T) {
	p := named(t, "ring:3", "torus:12x12", 1)
	p.Traffic = scattered(144)
	exact, estimated := hopBytes(t, p, withoutLattices(p, mostTableSites, false)), hopBytes(t, p, withoutLattices(p, 64, false))
	if estimated > 1.1*exact {
		t.Errorf("%v hop-bytes with estimated distances, and %v with exact ones", estimated, exact)
	}
	wantNote(t, named(t, "ring:9", "torus:3x3", 1).solve(4, searchedFlows), "estimated")
}

func wantNote(t *testing.T, got Placement, words string) {
	t.Helper()
	if len(got.Notes) != 1 || !strings.Contains(got.Notes[0], words) {
		t.Errorf("the notes are %q, want one with %q", got.Notes, words)
	}
}

func TestSmallJobOnLargeMachine(t *testing.T) {
	p := named(t, "stencil:4x4,shuffle", "tree:10x10x16", 1)
	for rank := range p.Traffic.Ranks {
		p.Start = append(p.Start, 100*rank)
	}
	got := Ranks(p)
	if cost := hopBytes(t, p, got.NodeOfRank); cost != 2*2*32 {
		t.Errorf("%v hop-bytes: the job is not on one switch", cost)
	}
	wantNote(t, got, "of the 1600 hosts")
}

func TestDenseTrafficKeepsItsHeavyFlows(t *testing.T) {
	p, background := named(t, "butterfly:64,shuffle", "hypercube:6", 1), named(t, "alltoall:64", "hypercube:6", 1)
	flows := slices.Clone(background.Traffic.Flows)
	for _, flow := range p.Traffic.Flows {
		flows = append(flows, traffic.Flow{From: flow.From, To: flow.To, Bytes: 1000})
	}
	p.Traffic = traffic.New("dense", 64, flows)
	got := p.solve(mostTableSites, 0)
	if cost, want := hopBytes(t, p, got.NodeOfRank), 64*6*1000+64*64*3.0; cost != want {
		t.Errorf("%v hop-bytes, want %v", cost, want)
	}
	wantNote(t, got, "2048 of 4032")
}

// oneSwitch has a host for each speed.
func oneSwitch(t *testing.T, gbps ...float64) *network.Network {
	var b network.Builder
	for host := range gbps {
		b.Node(strconv.Itoa(host))
	}
	for host, speed := range gbps {
		b.Join(host, b.Switch("switch"), speed)
	}
	n, err := b.Build("one switch")
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestLengthsIgnoreNoise(t *testing.T) {
	got := linkLengths(oneSwitch(t, 9.1, 10, 5, 4.6, 9.7, 1e-6), true)
	if want := []int32{4, 4, 8, 8, 4, mostLength}; !slices.Equal(got, want) {
		t.Errorf("lengths %v, want %v", got, want)
	}
}

func TestSlowHosts(t *testing.T) {
	for slow := range 5 {
		gbps := []float64{9.5, 10, 9.8, 9.6, 9.9}
		gbps[slow] = 5
		p := named(t, "stencil:4x4,shuffle", "ring:3", 1)
		p.Network, p.BySpeed = oneSwitch(t, gbps...), true
		p.Hosts = allHosts(p.Network, 4)
		p.Start = slotNodes(p.Hosts)[:16]
		if got := Ranks(p).NodeOfRank; slices.Contains(got, slow) || hopBytes(t, p, got) != 2*2*16 {
			t.Errorf("with host %d slow and spare: %v", slow, got)
		}

		p.Hosts, p.Start = allHosts(p.Network, 1), []int{0, 1, 2, 3, 4}
		p.Traffic = traffic.New("chain", 5, []traffic.Flow{{From: 0, To: 1, Bytes: 9}, {From: 1, To: 2, Bytes: 1}, {From: 3, To: 4, Bytes: 9}})
		if got := Ranks(p).NodeOfRank; got[2] != slow {
			t.Errorf("host %d is slow, and the quiet rank is on %d", slow, got[2])
		}
	}
}

func TestUniformTraffic(t *testing.T) {
	p := named(t, "alltoall:6", "ring:3", 2)
	p.Start = []int{2, 1, 0, 0, 1, 2}
	if got := Ranks(p).NodeOfRank; !slices.Equal(got, p.Start) {
		t.Errorf("on a full machine the start became %v", got)
	}
	p.Hosts = allHosts(p.Network, 3)
	if got := hopBytes(t, p, Ranks(p).NodeOfRank); got != 2*3*3 {
		t.Errorf("with spare slots: %v hop-bytes, want two full hosts", got)
	}
}

func TestTies(t *testing.T) {
	n := oneSwitch(t, 10, 10, 1)
	p := Problem{Network: n, Traffic: traffic.New("pair", 2, []traffic.Flow{{From: 0, To: 1, Bytes: 1}})}
	s := solver{machine: newMachine(n, linkLengths(n, false), allHosts(n, 1), mostTableSites), graph: TrafficGraph(2, p.Traffic.Flows)}
	s.add([]int32{0, 2}, []int32{0, 1}, []int32{1, 0})
	for _, c := range []struct{ start, want []int32 }{{[]int32{0, 2}, []int32{0, 1}}, {[]int32{1, 0}, []int32{1, 0}}} {
		if got := p.winner(&s, c.start); !slices.Equal(got, c.want) {
			t.Errorf("from %v the winner is %v, want %v", c.start, got, c.want)
		}
	}
}

func BenchmarkRanks(b *testing.B) {
	for _, c := range []struct {
		pattern, network string
		slots            int
	}{
		{"64", "torus:4x4x4", 1},
		{"4096", "torus:16x16x16", 1},
		{"4096", "hypercube:12", 1},
		{"4096", "dragonfly:4", 4},
		{"star:4096", "torus:16x16x16", 1},
		{"alltoall:4096", "torus:16x16x17", 1},
		{"16", "torus:50x50x40", 1},
		{"40960", "torus:32x32x40", 1},
		{"40960", "fattree:56", 1},
	} {
		b.Run(c.pattern+" on "+c.network, func(b *testing.B) {
			var p Problem
			if ranks, err := strconv.Atoi(c.pattern); err == nil {
				p = named(b, "ring:3", c.network, c.slots)
				p.Traffic = scattered(ranks)
			} else {
				p = named(b, c.pattern, c.network, c.slots)
			}
			p.Start = slotNodes(p.Hosts)[:p.Traffic.Ranks]
			var got Placement
			for b.Loop() {
				got = Ranks(p)
			}
			b.ReportMetric(hopBytes(b, p, got.NodeOfRank)/p.Traffic.Bytes(), "hops")
		})
	}
}
