package place

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/manyrail/manyrail/internal/topology/network"
	"github.com/manyrail/manyrail/internal/topology/networktest"
	"github.com/manyrail/manyrail/internal/topology/route"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// named puts a pattern on all hosts of a classic network.
func named(t testing.TB, pattern, name string, slots int) Problem {
	t.Helper()
	flows, err := traffic.Pattern(pattern)
	if err != nil {
		t.Fatal(err)
	}
	n := networktest.Classic(t, name)
	return Problem{Network: n, Traffic: flows, Hosts: allHosts(n, slots)}
}

func allHosts(n *network.Network, slots int) (hosts []Host) {
	for _, node := range n.Hosts {
		hosts = append(hosts, Host{node, slots})
	}
	return hosts
}

// hopBytes fails unless the placement is within the slots.
func hopBytes(t rapid.TB, p Problem, nodeOfRank []int) float64 {
	t.Helper()
	free := make([]int, len(p.Network.Nodes))
	for _, host := range p.Hosts {
		free[host.Node] = host.Slots
	}
	for rank, node := range nodeOfRank {
		if free[node]--; free[node] < 0 {
			t.Fatalf("node %d has no slot for rank %d", node, rank)
		}
	}
	if len(nodeOfRank) != p.Traffic.Ranks {
		t.Fatalf("%d of %d ranks are placed", len(nodeOfRank), p.Traffic.Ranks)
	}
	return route.Traffic(p.Network, p.Traffic, nodeOfRank).HopBytes
}

// drawProblem has unequal slots on some hosts of a random network, and a random start.
func drawProblem(t *rapid.T, mostHosts, mostRanks int, bytes func(*rand.Rand) float64) Problem {
	p := Problem{Network: networktest.Draw(t, 20)}
	random, hops := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), networktest.Distances(p.Network)
	mostSlots := 1 + random.IntN(3)
	for _, node := range p.Network.Hosts {
		isCutOff := slices.ContainsFunc(p.Hosts, func(h Host) bool { return hops[h.Node][node] == networktest.Far })
		if len(p.Hosts) == 0 || len(p.Hosts) < mostHosts && !isCutOff && random.IntN(5) > 0 {
			p.Hosts = append(p.Hosts, Host{node, 1 + random.IntN(mostSlots)})
		}
	}
	slots := slotNodes(p.Hosts)
	random.Shuffle(len(slots), func(i, j int) { slots[i], slots[j] = slots[j], slots[i] })
	ranks := min(max(len(slots)-random.IntN(3), 1), mostRanks)
	flows := make([]traffic.Flow, random.IntN(4*ranks))
	for i := range flows {
		flows[i] = traffic.Flow{From: random.Int32N(int32(ranks)), To: random.Int32N(int32(ranks)), Bytes: bytes(random)}
	}
	p.Traffic, p.Start = traffic.New("random", ranks, flows), slots[:ranks]
	return p
}

func fewBytes(random *rand.Rand) float64 { return float64(1 + random.IntN(100)) }

// everyPlacement calls visit with each, as indices into the problem's hosts.
func everyPlacement(p Problem, visit func(hostOf []int32)) {
	hostOf, used := make([]int32, p.Traffic.Ranks), make([]int, len(p.Hosts))
	var place func(rank int)
	place = func(rank int) {
		if rank == len(hostOf) {
			visit(hostOf)
			return
		}
		for i, host := range p.Hosts {
			if used[i]++; used[i] <= host.Slots {
				hostOf[rank] = int32(i)
				place(rank + 1)
			}
			used[i]--
		}
	}
	place(0)
}

func TestTinyJobsGetTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 6, 6, fewBytes)
		m := newMachine(p.Network, linkLengths(p.Network, false), p.Hosts, mostTableSites)
		graph, hops, least := TrafficGraph(p.Traffic.Ranks, p.Traffic.Flows), networktest.Distances(p.Network), math.Inf(1)
		floor := m.leastCost(graph)
		everyPlacement(p, func(hostOf []int32) {
			sum := 0.0
			for _, flow := range p.Traffic.Flows {
				sum += flow.Bytes * float64(hops[p.Hosts[hostOf[flow.From]].Node][p.Hosts[hostOf[flow.To]].Node])
			}
			least = min(least, sum)
			if cost := m.cost(graph, hostOf); cost < floor {
				t.Fatalf("%v costs %d, below the bound of %d", hostOf, cost, floor)
			}
		})
		if got := hopBytes(t, p, Ranks(p).NodeOfRank); got != least {
			t.Fatalf("%v hop-bytes, want %v", got, least)
		}
	})
}

func TestNeverWorseThanTheStart(t *testing.T) {
	anyBytes := func(random *rand.Rand) float64 { return math.Pow(10, 39*random.Float64()-9) }
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 20, 14, anyBytes)
		mostSites := rapid.SampledFrom([]int{2, mostTableSites}).Draw(t, "sites in a table")
		for range 2 { // the second start is hard to beat
			before := hopBytes(t, p, p.Start)
			p.Start = p.solve(mostSites, searchedFlows).NodeOfRank
			if after := hopBytes(t, p, p.Start); after > before*(1+1e-14) {
				t.Fatalf("hop-bytes rose from %v to %v", before, after)
			}
		}
	})
}

func TestTrueCostIsHopBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 20, 40, fewBytes)
		for _, mostSites := range []int{2, mostTableSites} {
			m := newMachine(p.Network, linkLengths(p.Network, false), p.Hosts, mostSites)
			got := m.trueCost(p.Traffic.Flows, m.hostsOn(p.Start, len(p.Network.Nodes)), math.Inf(1))
			if want := hopBytes(t, p, p.Start); got != want {
				t.Fatalf("with a table of up to %d sites: %v, want %v", mostSites, got, want)
			}
		}
	})
}

func TestDistancesWithLengths(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, 20, 1, fewBytes)
		n := p.Network
		lengths := rapid.SliceOfN(rapid.SampledFrom([]int32{4, 4, 5, 40}), len(n.Links), len(n.Links)).Draw(t, "lengths")
		m := newMachine(n, lengths, p.Hosts, mostTableSites)
		for a, from := range p.Hosts {
			want := filled(len(n.Nodes), networktest.Far)
			want[from.Node] = 0
			for range n.Nodes { // Bellman and Ford
				for node := range n.Nodes {
					for _, arc := range n.Arcs(node) {
						if node == from.Node || n.Forwards(node) {
							want[arc.To] = min(want[arc.To], want[node]+lengths[arc.Link])
						}
					}
				}
			}
			for b, to := range p.Hosts {
				if got := m.between(int32(a), int32(b)); got != want[to.Node] {
					t.Fatalf("from %d to %d: %d, want %d", from.Node, to.Node, got, want[to.Node])
				}
			}
		}
	})
}
