package collective

import "slices"

// Rabenseifner's reduction (2004): reduce-scatter by recursive halving, then
// gather by retracing those rounds towards the root. It keeps rank order.
//
// Cost, with q the largest power of two in p: 2 lg q α + (q-1)/q n(2β + γ),
// and α + nβ + nγ more if q < p.
var reduceRabenseifner = algorithm{
	name: "Rabenseifner",
	fits: gainsBySpreading,
	cost: func(q problem) effort {
		cube := newHypercube(q.ranks, 0)
		corners, extra := cube.corners, cube.pairRounds()
		return effort{
			rounds:     2*cube.dimensions + extra,
			bytes:      q.part(2*(corners-1)+extra*corners, corners),
			reduced:    q.part(corners-1+extra*corners, corners),
			messages:   corners*cube.dimensions + q.ranks - 1,
			allBytes:   q.part(2*(q.ranks-1)+cube.dimensions, 2),
			allReduced: q.times(q.ranks - 1),
		}
	},
	build: func(b builder) {
		cube := newHypercube(b.Size, b.Root)
		partner, paired := cube.partner(b.Rank)
		if cube.sitsOut(b.Rank) {
			b.send(partner, b.src)
			return
		}
		rounds := b.halvings(cube, make([]halving, 0, maxDepth))
		work := b.dst
		if b.Rank != b.Root {
			// Only the span that is touched takes up Scratch.
			touched := rounds[0].kept
			if paired {
				touched = span{0, b.bytes()}
			}
			work = b.reserveFor(touched)
		}
		b.halvingReduceScatter(cube, rounds, work)

		awayFromRoot := cube.corner(b.Rank) ^ cube.corner(b.Root)
		for dimension, round := range slices.Backward(rounds) {
			if awayFromRoot&(1<<dimension) != 0 {
				b.fence()
				b.send(round.peer, round.kept.of(work))
				return
			}
			b.recv(round.peer, round.given.of(work))
		}
	},
}

// gainsBySpreading rules out sharing the work of a Reduce between two hosts: the
// root would receive no less, and half the vector would cross the network twice.
func gainsBySpreading(q problem) bool { return !q.far || q.ranks > 2 }
