package collective

// algorithm is one way to perform a collective among two or more ranks.
type algorithm struct {
	name string
	// reorders says that operands are combined out of rank order.
	reorders bool
	// neighbourly says that each rank sends only to the next.
	neighbourly bool
	// unsegmented says that shares must lie end to end, which their segments do not.
	unsegmented bool
	// evenShares says that shares must be equal, which those of hosts are not.
	evenShares bool
	// fits, if not nil, rules out problems for reasons that the cost does not show, such as memory.
	fits func(problem) bool
	cost func(problem) effort
	// build takes its builder by value, which keeps it off the heap. It may
	// leave transfers in flight, but no deferred reduction, and in a Bcast no receive.
	build func(builder)
}

// algorithms lists the candidates for each collective. The first wins a tie.
var algorithms = [...][]*algorithm{
	Barrier:       {&barrierDissemination, &barrierTree, &allreduceStar},
	Bcast:         {&bcastBinomial, &bcastFlat, &bcastScatterAllgather, &bcastChain},
	Reduce:        {&reduceBinomial, &reduceLinear, &reduceRabenseifner, &reduceRing, &reduceChain},
	Allreduce:     {&allreduceRecursiveDoubling, &allreduceRabenseifner, &allreduceRing, &allreduceStar},
	Allgather:     {&allgatherRing, &allgatherBruck, &allgatherDirect},
	Alltoall:      {&alltoallPairwise, &alltoallBruck},
	Gather:        {&gatherLinear, &gatherBinomial},
	Gatherv:       {&gatherLinear},
	Scatter:       {&scatterLinear, &scatterBinomial},
	Scatterv:      {&scatterLinear},
	Allgatherv:    {&allgatherRing, &allgatherBruck, &allgatherDirect},
	Alltoallv:     {&alltoallPairwise},
	ReduceScatter: {&reduceScatterRing, &reduceScatterPairwise, &reduceScatterHalving, &reduceScatterDoubling},
	Scan:          {&scanRecursiveDoubling, &scanChain},
	Exscan:        {&scanRecursiveDoubling, &scanChain},
}

const (
	// maxHoardedBytes bounds the Scratch in which a rank holds many ranks' data
	// only to save rounds.
	maxHoardedBytes = 256 << 10
	// maxFanOut bounds the peers with which every rank deals at once.
	maxFanOut = 64
)

func (a *algorithm) solves(q problem) bool {
	return (q.commutes || !a.reorders) && (a.fits == nil || a.fits(q))
}

// cheapest chooses among the algorithms alone, with no regard to hosts or strands.
func cheapest(q problem) (best *algorithm, seconds float64) {
	for _, a := range algorithms[q.kind] {
		if !a.solves(q) {
			continue
		}
		if s := a.estimate(q).seconds; best == nil || s < seconds {
			best, seconds = a, s
		}
	}
	return best, seconds
}
