package collective

import "github.com/manyrail/manyrail/internal/schedule"

// algorithm is one way to perform a collective among two or more ranks.
type algorithm struct {
	name string
	// reorders says that operands are combined out of rank order.
	reorders bool
	// cost is given only what all ranks agree on, so that they choose alike.
	cost func(ranks int, bytes float64) cost
	// build takes its builder by value, which keeps it off the heap.
	build func(builder)
}

// algorithms lists the candidates for each collective. The first wins a tie.
var algorithms = [...][]*algorithm{
	Barrier:   {&barrierDissemination, &barrierTree},
	Bcast:     {&bcastBinomial, &bcastScatterAllgather},
	Reduce:    {&reduceBinomial, &reduceRabenseifner, &reduceRing},
	Allreduce: {&allreduceRecursiveDoubling, &allreduceRabenseifner, &allreduceRing},
	Allgather: {&allgatherRing, &allgatherBruck},
	Alltoall:  {&alltoallPairwise, &alltoallBruck},
}

// Plan overwrites s with the schedule for call, which must be valid. It reuses
// the storage of s.Steps, and allocates nothing once that has grown.
func Plan(s *schedule.Schedule, call Call, _ Blocks) {
	cheapest(call).plan(s, call)
}

// Seconds is how long the call's Model expects Plan's schedules to take.
func Seconds(call Call, _ Blocks) float64 {
	return defaultModel.seconds(cheapest(call).cost(call.Size, float64(call.bytes())))
}

func cheapest(call Call) *algorithm {
	var best *algorithm
	var bestSeconds float64
	for _, candidate := range algorithms[call.Kind] {
		if candidate.reorders && !call.Commutes {
			continue
		}
		seconds := defaultModel.seconds(candidate.cost(call.Size, float64(call.bytes())))
		if best == nil || seconds < bestSeconds {
			best, bestSeconds = candidate, seconds
		}
	}
	return best
}

func (a *algorithm) plan(s *schedule.Schedule, call Call) {
	*s = schedule.Schedule{Steps: s.Steps[:0]}
	b := builder{Call: call, out: s}
	switch {
	case call.Size > 1:
		a.build(b)
	case call.Kind != Barrier && call.Kind != Bcast:
		b.copy(b.dst(), b.input())
	}
	// The end of a schedule waits as a Fence does.
	if last := len(s.Steps) - 1; last >= 0 && s.Steps[last].Kind == schedule.Fence {
		s.Steps = s.Steps[:last]
	}
}
