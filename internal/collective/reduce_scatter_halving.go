package collective

// Recursive halving (Thakur, Rabenseifner and Gropp, 2005): neighbours in a
// hypercube swap half of the blocks that they have left. The farthest meet
// first, so that each ends with its own block, and the function must commute.
//
// Cost: lg p α + (p-1) n(β + γ) + nγ, and 2α + pn(β + γ) + nβ more if p is not a
// power of two.
var reduceScatterHalving = algorithm{
	name:        "recursive halving",
	reorders:    true,
	unsegmented: true,
	cost: func(q problem) effort {
		p, cube := q.ranks, newHypercube(q.ranks, 0)
		extra := cube.pairRounds()
		path := q.mostInDoublings() + q.times(extra*(p+1))
		return effort{
			rounds: cube.dimensions + 2*extra, bytes: path, reduced: path + q.bytes,
			messages: cube.corners*cube.dimensions + 2*cube.pairs,
			allBytes: q.times(p*(p-1) + cube.pairs), allReduced: q.times(p*(p-1) + cube.corners),
		}
	},
	build: func(b builder) {
		cube, whole := newHypercube(b.Size, 0), b.shares.between(0, b.Size)
		partner, paired := cube.partner(b.Rank)
		if cube.sitsOut(b.Rank) {
			b.send(partner, whole.of(b.src))
			b.fence()
			b.recv(partner, b.dst)
			return
		}
		// half is the shares of the corners that agree with a rank's from a dimension up.
		half := func(rank, dimension int) span {
			first := cube.corner(rank) >> dimension << dimension
			return b.shares.between(cube.firstRank(first), cube.firstRank(first+1<<dimension))
		}
		touched := whole
		if !paired {
			touched = half(b.Rank, cube.dimensions-1)
		}
		work, partial := b.reserveFor(touched), b.src
		if paired {
			b.recvReduce(partner, whole.of(work), whole.of(partial))
			b.fence()
			partial = work
		}
		for dimension := cube.dimensions - 1; dimension >= 0; dimension-- {
			peer, kept := cube.neighbour(b.Rank, dimension), half(b.Rank, dimension)
			b.recvReduce(peer, kept.of(work), kept.of(partial))
			b.send(peer, half(peer, dimension).of(partial))
			b.fence()
			partial = work
		}
		if paired {
			b.send(partner, b.shares.of(partner).of(work))
		}
		b.copy(b.dst, b.shares.of(b.Rank).of(work))
	},
}
