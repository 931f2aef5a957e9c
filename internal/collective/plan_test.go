package collective

import (
	"fmt"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/schedule"
)

func TestChoice(t *testing.T) {
	const long = 16 << 20
	for _, test := range []struct {
		kind        Kind
		size, bytes int
		commutes    bool
		want        *algorithm
	}{
		{Barrier, 16, 0, false, &barrierDissemination},
		{Barrier, 1024, 0, false, &barrierTree},
		{Bcast, 8, 8, false, &bcastBinomial},
		{Bcast, 2, long, false, &bcastBinomial},
		{Bcast, 8, long, false, &bcastScatterAllgather},
		{Reduce, 8, 8, true, &reduceBinomial},
		{Reduce, 8, long, true, &reduceRabenseifner},
		{Reduce, 7, long, true, &reduceRing},
		{Reduce, 7, long, false, &reduceRabenseifner},
		{Allreduce, 3, 8, true, &allreduceRecursiveDoubling},
		{Allreduce, 8, 8, true, &allreduceRecursiveDoubling},
		{Allreduce, 8, long, true, &allreduceRabenseifner},
		{Allreduce, 7, long, true, &allreduceRing},
		{Allreduce, 7, long, false, &allreduceRabenseifner},
		{Allgather, 2, 8, false, &allgatherRing},
		{Allgather, 8, 8, false, &allgatherBruck},
		{Allgather, 8, long, false, &allgatherRing},
		{Alltoall, 3, 8, false, &alltoallPairwise},
		{Alltoall, 16, 8, false, &alltoallBruck},
		{Alltoall, 16, long, false, &alltoallPairwise},
	} {
		call := Call{Kind: test.kind, Size: test.size, Count: test.bytes / 8, ElemBytes: 8, Commutes: test.commutes}
		if got := cheapest(call); got != test.want {
			t.Errorf("%+v: chose %s, want %s", call, got.name, test.want.name)
		}
	}
}

func TestSmallestAllreduceIsTwoSteps(t *testing.T) {
	s := schedule.Schedule{Steps: make([]schedule.Step, 5), ScratchBytes: 99}
	Plan(&s, Call{Kind: Allreduce, Size: 2, Count: 1, ElemBytes: 8, Commutes: true, OnArrival: true})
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
		{Call{Kind: Allreduce, Size: 8, InPlace: true, OnArrival: true}, 0},
		{Call{Kind: Allreduce, Size: 7, InPlace: true, OnArrival: true}, 0},
		{Call{Kind: Allreduce, Size: 7}, 0},
		{Call{Kind: Allreduce, Size: 7, InPlace: true}, n / 7},
		{Call{Kind: Allgather, Size: 7}, 0},
		{Call{Kind: Alltoall, Size: 7}, 0},
		{Call{Kind: Alltoall, Size: 7, InPlace: true}, n},
	} {
		test.call.Count, test.call.ElemBytes, test.call.Commutes = n/8, 8, true
		for rank, s := range newJob(Plan, test.call, nil).schedules {
			if s.ScratchBytes > test.want {
				t.Errorf("%+v: rank %d takes %d bytes, want at most %d", test.call, rank, s.ScratchBytes, test.want)
			}
		}
	}
}

func TestPlanDoesNotAllocate(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		var s schedule.Schedule
		for rank := range 21 {
			call := Call{Kind: kind, Rank: rank, Size: 21, Root: 3, Count: 100, ElemBytes: 8, Commutes: true}
			if n := testing.AllocsPerRun(10, func() { Plan(&s, call); a.plan(&s, call) }); n > 0 {
				t.Fatalf("rank %d: %v allocations", rank, n)
			}
		}
	})
}

func TestKindString(t *testing.T) {
	const want = "Barrier Bcast Reduce Allreduce Allgather Alltoall Kind(6)"
	if got := fmt.Sprint(Barrier, Bcast, Reduce, Allreduce, Allgather, Alltoall, Kind(6)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkPlan(b *testing.B) {
	for kind := range Kind(len(algorithms)) {
		for _, size := range []int{2, 64} {
			b.Run(fmt.Sprintf("%v/%d", kind, size), func(b *testing.B) {
				var s schedule.Schedule
				for b.Loop() {
					Plan(&s, Call{Kind: kind, Size: size, Count: 1, ElemBytes: 8, Commutes: true, OnArrival: true})
				}
			})
		}
	}
}
