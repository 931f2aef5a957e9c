package collective

import "slices"

// The binomial-tree gather: each rank sends its parent the blocks of its whole
// subtree, in one message. It suits short blocks.
//
// Cost: lg p α + (p-1) nβ + nγ.
var gatherBinomial = algorithm{
	name: "binomial",
	fits: func(q problem) bool { return q.times(q.ranks/2) <= maxHoardedBytes },
	cost: func(q problem) effort {
		p := q.ranks
		return effort{
			rounds: lg(p), bytes: q.times(p - 1), reduced: q.bytes,
			messages: p - 1, allBytes: q.times(treeHops(p)), allReduced: q.times(p / 2),
		}
	},
	build: func(b builder) {
		parent, children := b.tree(b.Root, make([]branch, 0, maxDepth))
		if len(children) == 0 {
			b.send(parent.peer, b.src)
			return
		}
		all := b.dst
		if b.Rank != b.Root {
			all = b.reserveFor(b.shares.between(parent.lo, parent.hi))
		}
		for _, child := range slices.Backward(children) {
			b.recv(child.peer, b.shares.between(child.lo, child.hi).of(all))
		}
		b.copy(b.shares.of(b.Rank).of(all), b.src)
		if b.Rank != b.Root {
			b.fence()
			b.send(parent.peer, b.shares.between(parent.lo, parent.hi).of(all))
		}
	},
}
