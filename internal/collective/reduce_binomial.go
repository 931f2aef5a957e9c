package collective

import "slices"

// The binomial-tree reduction, in rank order for any root. The root receives
// lg p whole vectors, so this suits short ones.
//
// Cost: lg p (α + nβ + nγ).
var reduceBinomial = algorithm{
	name: "binomial",
	cost: func(q problem) effort {
		p := q.ranks
		return effort{
			rounds: lg(p), bytes: q.times(lg(p)), reduced: q.times(lg(p)),
			messages: p - 1, allBytes: q.times(p - 1), allReduced: q.times(p - 1),
		}
	},
	build: func(b builder) {
		total := b.dst
		if b.Rank != b.Root {
			total = b.reserve(b.bytes())
		}
		parent, children := b.tree(b.Root, make([]branch, 0, maxDepth))
		partial := b.src
		for _, child := range slices.Backward(children) {
			b.recvReduce(child.peer, total, partial)
			b.fence()
			partial = total
		}
		if b.Rank != b.Root {
			b.send(parent.peer, partial)
		}
	},
}
