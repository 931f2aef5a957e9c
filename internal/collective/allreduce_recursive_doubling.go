package collective

// Recursive doubling: neighbours in a hypercube swap whole vectors, and both
// combine them in rank order, so their bits are equal. It has the fewest
// rounds, and suits short vectors.
//
// Cost, with q the largest power of two in p: lg q (α + nβ + nγ), and
// 2α + 2nβ + nγ more if q < p.
var allreduceRecursiveDoubling = algorithm{
	name: "recursive doubling",
	cost: func(q problem) effort {
		cube := newHypercube(q.ranks, 0)
		rounds, swaps := cube.dimensions+2*cube.pairRounds(), cube.corners*cube.dimensions
		return effort{
			rounds:     rounds,
			bytes:      q.times(rounds),
			reduced:    q.times(cube.dimensions + cube.pairRounds()),
			messages:   swaps + 2*cube.pairs,
			allBytes:   q.times(swaps + 2*cube.pairs),
			allReduced: q.times(swaps + cube.pairs),
		}
	},
	build: func(b builder) {
		cube := newHypercube(b.Size, 0)
		partner, paired := cube.partner(b.Rank)
		if cube.sitsOut(b.Rank) {
			b.delegateAllreduce(partner)
			return
		}
		// A round cannot write what it sends, so results alternate between two
		// buffers, by the number of rounds left, and end in Dst.
		buffers := [2]region{b.dst, b.scratch(0, b.bytes())}
		partial := b.src
		if paired {
			out := buffers[cube.dimensions%2]
			b.recvReduce(partner, out, partial)
			b.fence()
			partial = out
		}
		for dimension := range cube.dimensions {
			peer, out := cube.neighbour(b.Rank, dimension), buffers[(cube.dimensions-1-dimension)%2]
			b.send(peer, partial)
			if out == partial {
				b.recvStaged(peer, out, peer < b.Rank)
			} else {
				b.recvReduce(peer, out, partial)
			}
			b.fence()
			partial = out
		}
		if paired {
			b.send(partner, b.dst)
		}
	},
}
