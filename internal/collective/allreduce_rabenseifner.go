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
	cost: func(p int, n float64) cost {
		cube := newHypercube(p, 0)
		q, extra := cube.corners, cube.pairRounds()
		return cost{
			latencies:    float64(2 * (cube.dimensions + extra)),
			sentBytes:    share(n, 2*(q-1+extra*q), q),
			reducedBytes: share(n, q-1+extra*q, q),
			messages:     float64(2 * (q*cube.dimensions + cube.pairs)),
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
		b.halvingReduceScatter(cube, rounds, b.dst())
		for _, round := range slices.Backward(rounds) {
			b.recv(round.peer, round.given.of(b.dst()))
			b.send(round.peer, round.kept.of(b.dst()))
			b.fence()
		}
		if paired {
			b.send(partner, b.dst())
		}
	},
}
