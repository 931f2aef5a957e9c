package collective

// The binomial-tree scatter: each rank receives the blocks of its whole subtree,
// in one message. It suits short blocks.
//
// Cost: lg p α + (p-1) nβ + nγ.
var scatterBinomial = algorithm{
	name: "binomial",
	fits: gatherBinomial.fits,
	cost: gatherBinomial.cost,
	build: func(b builder) {
		parent, children := b.tree(b.Root, make([]branch, 0, maxDepth))
		if len(children) == 0 {
			b.recv(parent.peer, b.dst)
			return
		}
		all := b.src
		if b.Rank != b.Root {
			subtree := b.shares.between(parent.lo, parent.hi)
			all = b.reserveFor(subtree)
			b.recv(parent.peer, subtree.of(all))
			b.fence()
		}
		for _, child := range children {
			b.send(child.peer, b.shares.between(child.lo, child.hi).of(all))
		}
		b.copy(b.dst, b.shares.of(b.Rank).of(all))
	},
}
