package collective

// Van de Geijn's broadcast (Barnett and others, 1994): scatter the pieces down
// a binomial tree, then pass them around a ring. Its rounds grow with p, so it
// suits long vectors. The root's buffer is only read.
//
// Cost: (lg p + p-1) α + 2 (p-1)/p nβ.
var bcastScatterAllgather = algorithm{
	name: "scatter-allgather",
	cost: func(q problem) effort {
		p := q.ranks
		return effort{
			rounds: lg(p) + p - 1, bytes: q.part(2*(p-1), p),
			messages: p * (p - 1), allBytes: q.part(treeHops(p)+(p-1)*(p-1), p),
		}
	},
	build: func(b builder) {
		parent, children := b.tree(b.Root, make([]branch, 0, maxDepth))
		if b.Rank != b.Root {
			b.recv(parent.peer, b.pieces(parent.lo, parent.hi).of(b.dst))
			b.fence()
		}
		for _, child := range children {
			b.send(child.peer, b.pieces(child.lo, child.hi).of(b.dst))
			b.fence() // the next send would share the link with this more urgent one
		}
		for round := range b.Size - 1 {
			if b.Rank != b.Root {
				b.recv(b.ahead(-1), b.piece(b.ahead(-1-round)).of(b.dst))
			}
			if b.ahead(1) != b.Root {
				b.send(b.ahead(1), b.piece(b.ahead(-round)).of(b.dst))
			}
			b.fence()
		}
	},
}
