package collective

import "slices"

// The binomial-tree reduction, in rank order for any root. The root receives
// lg p whole vectors, so this suits short ones.
//
// Cost: lg p (α + nβ + nγ).
var reduceBinomial = algorithm{
	name: "binomial",
	cost: func(p int, n float64) cost {
		rounds := float64(lg(p))
		return cost{latencies: rounds, sentBytes: rounds * n, reducedBytes: rounds * n, messages: float64(p - 1)}
	},
	build: func(b builder) {
		total := b.dst()
		if b.Rank != b.Root {
			total, b.stagingOffset = scratch(0, b.bytes()), b.bytes()
		}
		parent, children := b.tree(b.Root, make([]branch, 0, maxDepth))
		partial := b.input()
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
