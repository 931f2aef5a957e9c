package collective

import "slices"

// Rabenseifner's allreduce (2004): reduce-scatter by recursive halving, then
// allgather by retracing those rounds. It keeps rank order, so it is the
// long-vector algorithm for functions that do not commute.
//
// Cost, with q the largest power of two in p: 2 lg q α + (q-1)/q n(2β + γ),
// and 2α + 2nβ + nγ more if q < p.
var allreduceRabenseifner = algorithm{
	name: "Rabenseifner",
	cost: func(q problem) effort {
		cube := newHypercube(q.ranks, 0)
		corners, extra := cube.corners, cube.pairRounds()
		return effort{
			rounds:     2 * (cube.dimensions + extra),
			bytes:      q.part(2*(corners-1+extra*corners), corners),
			reduced:    q.part(corners-1+extra*corners, corners),
			messages:   2 * (corners*cube.dimensions + cube.pairs),
			allBytes:   q.times(2 * (q.ranks - 1)),
			allReduced: q.times(q.ranks - 1),
		}
	},
	build: func(b builder) {
		cube := newHypercube(b.Size, 0)
		partner, paired := cube.partner(b.Rank)
		if cube.sitsOut(b.Rank) {
			b.delegateAllreduce(partner)
			return
		}
		rounds := b.halvings(cube, make([]halving, 0, maxDepth))
		b.halvingReduceScatter(cube, rounds, b.dst)
		for _, round := range slices.Backward(rounds) {
			b.exchange(round.peer, round.kept.of(b.dst), round.peer, round.given.of(b.dst))
			b.fence()
		}
		if paired {
			b.send(partner, b.dst)
		}
	},
}
