package collective

// The binomial-tree broadcast: the ranks that hold the vector double in each
// round. The root sends it lg p times, so this suits short vectors.
//
// Cost: lg p (α + nβ).
var bcastBinomial = algorithm{
	name: "binomial",
	cost: func(p int, n float64) cost {
		rounds := float64(lg(p))
		return cost{latencies: rounds, sentBytes: rounds * n, messages: float64(p - 1)}
	},
	build: func(b builder) {
		parent, children := b.tree(b.Root, make([]branch, 0, maxDepth))
		if b.Rank != b.Root {
			b.recv(parent.peer, b.dst())
			b.fence()
		}
		for _, child := range children {
			b.send(child.peer, b.dst())
		}
	},
}
