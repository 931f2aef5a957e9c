package collective

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/schedule"
)

func TestSmallestAllreduceIsTwoSteps(t *testing.T) {
	s := schedule.Schedule{Steps: make([]schedule.Step, 5), ScratchBytes: 99}
	Plan(&s, onOneHost(Call{Kind: Allreduce, Size: 2, Count: 1, ElemBytes: 8, Commutes: true, OnArrival: true}), Blocks{})
	in := func(space schedule.Space) region { return region{Space: space, Length: 8} }
	want := []schedule.Step{
		{Kind: schedule.Send, Peer: 1, A: in(schedule.Src)},
		{Kind: schedule.RecvReduce, Peer: 1, Out: in(schedule.Dst), A: in(schedule.Src), B: in(schedule.Arrival)},
	}
	if !slices.Equal(s.Steps, want) || s.ScratchBytes != 0 {
		t.Errorf("got %+v, want %+v and no Scratch", s, want)
	}
}

func TestLongCallsNeedLittleScratch(t *testing.T) {
	const n = 56 << 20
	for _, test := range []struct {
		call Call
		want int
	}{
		{Call{Kind: Bcast, Size: 7}, 0},
		{Call{Kind: Reduce, Size: 8, OnArrival: true}, n / 2},
		{Call{Kind: Reduce, Size: 7, OnArrival: true}, 2 * n / 7},
		{Call{Kind: Gather, Size: 7}, 0},
		{Call{Kind: Scatter, Size: 7}, 0},
		{Call{Kind: ReduceScatter, Size: 7, OnArrival: true}, 2 * n},
		{Call{Kind: Allreduce, Size: 8, InPlace: true, OnArrival: true}, 0},
		{Call{Kind: Allreduce, Size: 7, InPlace: true, OnArrival: true}, 0},
		{Call{Kind: Allreduce, Size: 7}, 0},
		{Call{Kind: Allreduce, Size: 7, InPlace: true}, n / 7},
		{Call{Kind: Allgather, Size: 7}, 0},
		{Call{Kind: Alltoall, Size: 7}, 0},
		{Call{Kind: Alltoall, Size: 7, InPlace: true}, n},
	} {
		test.call.Count, test.call.ElemBytes, test.call.Commutes = n/8, 8, true
		for rank, s := range plainJob(Plan, test.call).schedules {
			if s.ScratchBytes > test.want {
				t.Errorf("%+v: rank %d takes %d bytes, want at most %d", test.call, rank, s.ScratchBytes, test.want)
			}
		}
	}
}

func TestPipelinesNeedAFewSegmentsOfScratch(t *testing.T) {
	for kind := range Kind(len(algorithms)) {
		for _, layout := range []*Layout{blocked(4, 1), blocked(4, 3), roundRobin(4, 3)} {
			if !segmentable(kind) {
				continue
			}
			call := longCall(kind, layout, 512<<20, fast)
			for rank, s := range plainJob(Plan, call).schedules {
				if limit := 4 * schedule.MaxStrands * maxSegmentBytes; s.ScratchBytes > limit {
					t.Errorf("%v: rank %d of %d takes %d bytes, want at most %d", kind, rank, call.Size, s.ScratchBytes, limit)
				}
			}
		}
	}
}

func TestLongCallsCrossTheNetworkOnce(t *testing.T) {
	const n = 48 << 20
	ragged := NewLayout([]int{0, 0, 0, 0, 1, 2, 2, 3})
	for _, layout := range []*Layout{blocked(2, 4), blocked(4, 1), blocked(6, 4), roundRobin(3, 4), ragged} {
		hosts := layout.Hosts()
		for kind, crossings := range map[Kind]int{
			Bcast: hosts - 1, Reduce: hosts - 1, Allreduce: 2 * (hosts - 1), Allgather: hosts - 1, Allgatherv: hosts - 1,
			ReduceScatter: hosts - 1, Scan: len(layout.runs.members) - 1, Exscan: len(layout.runs.members) - 1,
		} {
			for _, model := range []*cost.Model{slow, fast} {
				call, crossed := longCall(kind, layout, n, model), 0
				for rank, s := range plainJob(Plan, call).schedules {
					for _, m := range messages(s) {
						if layout.HostOf(rank) != layout.HostOf(m.to) {
							crossed += m.bytes
						}
					}
				}
				if crossed > crossings*n {
					t.Errorf("%v on %v at %g s/B: %.2f vectors cross, want %d",
						kind, layout.hosts.members, model.Far.PerByte, float64(crossed)/n, crossings)
				}
			}
		}
	}
}

func TestPlanDoesNotAllocate(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		const size = 21
		var s schedule.Schedule
		random := rand.New(rand.NewPCG(5, 5))
		for _, c := range variants(kind, a, size) {
			call, blocks := draw(kind, c, size, 10_000, random)
			for call.Rank = 0; call.Rank < size; call.Rank += thinned(1, 7) {
				mine := blocks[call.Rank]
				if n := testing.AllocsPerRun(5, func() { Plan(&s, call, mine); c.plan(&s, call, mine) }); n > 0 {
					t.Fatalf("%+v, rank %d: %v allocations", c, call.Rank, n)
				}
			}
		}
	})
}

func TestKindString(t *testing.T) {
	const want = "Barrier Alltoall Gatherv Exscan Kind(15)"
	if got := fmt.Sprint(Barrier, Alltoall, Gatherv, Exscan, Exscan+1); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkPlan(b *testing.B) {
	for kind := range Kind(len(algorithms)) {
		for _, size := range []int{2, 64} {
			b.Run(fmt.Sprintf("%v/%d", kind, size), func(b *testing.B) {
				var s schedule.Schedule
				call := onOneHost(Call{Kind: kind, Size: size, Count: 1, ElemBytes: 8, Commutes: true, OnArrival: true})
				blocks := evenBlocks(&call)
				for b.Loop() {
					Plan(&s, call, blocks[0])
				}
			})
		}
	}
}
