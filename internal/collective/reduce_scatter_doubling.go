package collective

// Reduce-scatter by recursive doubling: an Allreduce, of which each rank keeps
// its block. It serves short blocks whose function does not commute.
//
// Cost: that of the Allreduce of pn bytes, and nγ.
var reduceScatterDoubling = algorithm{
	name:        "recursive doubling",
	unsegmented: true,
	fits:        func(q problem) bool { return q.times(q.ranks) <= maxHoardedBytes },
	cost: func(q problem) effort {
		e := allreduceRecursiveDoubling.cost(q.scaled(float64(q.ranks)))
		e.reduced += q.bytes
		e.allReduced += q.times(q.ranks)
		return e
	},
	build: func(b builder) {
		whole := b.shares.between(0, b.Size)
		total := b.reserveFor(whole)
		all := b
		all.Count, all.src, all.dst = whole.length()/max(b.ElemBytes, 1), whole.of(b.src), whole.of(total)
		allreduceRecursiveDoubling.build(all)
		b.fence()
		b.copy(b.dst, b.shares.of(b.Rank).of(total))
	},
}
