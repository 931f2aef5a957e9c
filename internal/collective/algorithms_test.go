package collective

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/schedule"
	"pgregory.net/rapid"
)

func forEachAlgorithm(t *testing.T, test func(*testing.T, Kind, *algorithm)) {
	for kind, candidates := range algorithms {
		for _, a := range candidates {
			t.Run(Kind(kind).String()+"/"+a.name, func(t *testing.T) { test(t, Kind(kind), a) })
		}
	}
}

// verify checks a call as given, and again with InPlace and OnArrival drawn for
// each rank, which must change neither a message nor a bit of the result.
func verify(plan planner, call Call, blocks []Blocks, random *rand.Rand) error {
	uniform, mixed := newJob(plan, call, blocks, nil), newJob(plan, call, blocks, random)
	want, err := uniform.check(random)
	if err != nil {
		return fmt.Errorf("%+v: %w", call, err)
	}
	got, err := mixed.check(random)
	if err != nil {
		return fmt.Errorf("%+v, mixed: %w", call, err)
	}
	for rank := range call.Size {
		if !slices.Equal(mixed.output(rank, got), uniform.output(rank, want)) && !uniform.keepsBlock(rank) && !mixed.keepsBlock(rank) {
			return fmt.Errorf("%+v: the order of combining changed", mixed.calls[rank])
		}
		if !slices.Equal(messages(mixed.schedules[rank]), messages(uniform.schedules[rank])) {
			return fmt.Errorf("%+v: the messages changed", mixed.calls[rank])
		}
		for strand := range mixed.schedules[rank].Strands() {
			if err := checkThrift(mixed.schedules[rank].Strand(strand)); err != nil {
				return fmt.Errorf("%+v: %w", mixed.calls[rank], err)
			}
		}
	}
	return nil
}

type message struct{ to, bytes int }

func messages(s schedule.Schedule) []message {
	var sent []message
	for _, step := range s.Steps {
		if step.Kind == schedule.Send {
			sent = append(sent, message{step.Peer, step.A.Length})
		}
	}
	return sent
}

// checkThrift finds steps that do nothing.
func checkThrift(steps []schedule.Step) error {
	inFlight := false
	for i, step := range steps {
		var needless bool
		switch step.Kind {
		case schedule.Fence:
			needless, inFlight = !inFlight || i == len(steps)-1, false
		case schedule.Copy:
			needless = step.Out.Length == 0 || step.Out == step.A
		case schedule.Reduce:
			needless = step.Out.Length == 0
		default:
			inFlight = true
		}
		if needless {
			return fmt.Errorf("step %d %+v is needless", i, step)
		}
	}
	return nil
}

// draw makes a call for an algorithm, with all that the caller leaves open drawn at random.
func draw(kind Kind, c choice, size, count int, random *rand.Rand) (Call, []Blocks) {
	call := Call{
		Kind: kind, Size: size, Count: count, ElemBytes: 12, Commutes: c.algorithm.reorders || random.IntN(2) == 0,
		InPlace: random.IntN(2) == 0, OnArrival: random.IntN(2) == 0, Model: cost.Default(0, float64(1+3*random.IntN(2))),
	}
	if isRooted(kind) {
		call.Root = random.IntN(size)
	}
	// A call by host needs at least two bundles.
	for call.Layout = randomLayout(size, random); c.byHost && call.Layout.Hosts() == 1; {
		call.Layout = randomLayout(size, random)
	}
	blocks := randomBlocks(&call, random)
	return call, blocks
}

// variants lists the ways in which choose may use an algorithm.
func variants(kind Kind, a *algorithm, size int) []choice {
	all := []choice{{a, false, 1}}
	if segmentable(kind) && !a.unsegmented {
		all = append(all, choice{a, false, 2}, choice{a, false, 8})
	}
	if hierarchies[kind] != nil && !a.evenShares && size > 1 {
		all = append(all, choice{a, true, 1})
		if segmentable(kind) {
			all = append(all, choice{a, true, 8})
		}
	}
	return all
}

func TestEveryVariant(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		t.Parallel()
		random := rand.New(rand.NewPCG(1, 1))
		for size := 1; size <= thinned(17, 7); size++ {
			for _, c := range variants(kind, a, size) {
				for _, count := range []int{0, 3, 9, 2*size + 3} {
					call, blocks := draw(kind, c, size, count, random)
					if err := verify(c.plan, call, blocks, random); err != nil {
						t.Fatalf("by host %v, %d segments, hosts %v: %v", c.byHost, c.segments, call.Layout.hosts.members, err)
					}
				}
			}
		}
	})
}

func TestEveryRankCount(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		t.Parallel()
		if kind == Allgather && a != &allgatherBruck || kind == Alltoall && a == &alltoallPairwise {
			return // the form with Blocks takes the same path
		}
		random := rand.New(rand.NewPCG(2, 2))
		for size := 1; size <= 130; size += thinned(1, 43) {
			count := size + 7
			if kind.hasShares() {
				count = 1
			}
			choices := []choice{{a, false, 1}}
			if byHost := (choice{a, true, 1}); size%3 == 0 && slices.Contains(variants(kind, a, size), byHost) {
				choices = append(choices, byHost)
			}
			for _, c := range choices {
				call, blocks := draw(kind, c, size, count, random)
				if _, err := newJob(c.plan, call, blocks, random).check(random); err != nil {
					t.Fatalf("%+v, by host %v: %v", call, c.byHost, err)
				}
			}
		}
	})
}

func TestEveryRoot(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		random := rand.New(rand.NewPCG(3, 3))
		for size := 2; size <= thinned(13, 6) && isRooted(kind); size++ {
			for root := range size {
				c := choice{a, false, 1}
				call, _ := draw(kind, c, size, 0, random)
				call.Root, call.Count = root, size+2
				blocks := randomBlocks(&call, random)
				if err := verify(c.plan, call, blocks, random); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}

// Huge elements reach the long-message paths with little data to simulate.
func TestRandomCalls(t *testing.T) {
	for kind := range Kind(len(algorithms)) {
		t.Run(kind.String(), rapid.MakeCheck(func(t *rapid.T) {
			call := Call{
				Kind:      kind,
				Size:      rapid.IntRange(1, thinned(24, 8)).Draw(t, "size"),
				Count:     rapid.IntRange(0, 40).Draw(t, "count"),
				ElemBytes: rapid.SampledFrom([]int{1, 8, 24, 4096, 100_000, 1 << 20}).Draw(t, "elemBytes"),
				Commutes:  rapid.Bool().Draw(t, "commutes"),
				InPlace:   rapid.Bool().Draw(t, "inPlace"),
				OnArrival: rapid.Bool().Draw(t, "onArrival"),
				Model: cost.Default(
					rapid.SampledFrom([]float64{25e6, 2.5e9}).Draw(t, "railRate"),
					rapid.SampledFrom([]float64{1, 4}).Draw(t, "ranksPerCPU")),
			}
			if isRooted(kind) {
				call.Root = rapid.IntRange(0, call.Size-1).Draw(t, "root")
			}
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			call.Layout = randomLayout(call.Size, random)
			blocks := randomBlocks(&call, random)
			if err := verify(Plan, call, blocks, random); err != nil {
				t.Fatal(err)
			}
		}))
	}
}

// Ranks that disagree on a call are found out by the messages that they exchange.
func TestEmptyCallsConnectAllRanks(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		const size = 11
		random := rand.New(rand.NewPCG(4, 4))
		for _, c := range variants(kind, a, size) {
			call, blocks := draw(kind, c, size, 0, random)
			j := newJob(c.plan, call, blocks, nil)
			connected := map[int]bool{0: true}
			for range size {
				for rank, s := range j.schedules {
					for _, m := range messages(s) {
						if connected[rank] || connected[m.to] {
							connected[rank], connected[m.to] = true, true
						}
					}
				}
			}
			want := size
			if kind == Alltoallv {
				want = 1
			}
			if len(connected) != want {
				t.Errorf("%+v connects %d ranks, want %d", c, len(connected), want)
			}
		}
	})
}
