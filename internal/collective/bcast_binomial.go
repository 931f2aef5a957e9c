package collective

// The binomial-tree broadcast: the ranks that hold the vector double in each
// round. The root sends it lg p times, so this suits short vectors.
//
// Cost: lg p (α + nβ).
var bcastBinomial = algorithm{
	name: "binomial",
	cost: func(q problem) effort {
		p := q.ranks
		return effort{rounds: lg(p), bytes: q.times(lg(p)), messages: p - 1, allBytes: q.times(p - 1)}
	},
	build: func(b builder) {
		parent, children := b.tree(b.Root, make([]branch, 0, maxDepth))
		if b.Rank != b.Root {
			b.recv(parent.peer, b.dst)
			b.fence()
		}
		for _, child := range children {
			b.send(child.peer, b.dst)
		}
	},
}
