package collective

// The direct allgather: each rank sends its block to every other, all at once.
// It waits only once, so it suits a few ranks, above all if they share CPUs.
//
// Cost: α + 2(p-2) o + (p-1) nβ + nγ.
var allgatherDirect = algorithm{
	name: "direct",
	fits: func(q problem) bool { return q.ranks <= maxFanOut },
	cost: func(q problem) effort {
		p := q.ranks
		received := q.mostIn(p - 1)
		return effort{
			rounds: 1, posts: 2 * (p - 2), bytes: received, reduced: q.largest,
			fanned:   mul(q.largest, float64(p-1)) - received,
			messages: p * (p - 1), allBytes: q.times(p * (p - 1)), allReduced: q.times(p),
		}
	},
	build: func(b builder) {
		for distance := 1; distance < b.Size; distance++ {
			from := b.ahead(-distance)
			b.exchange(b.ahead(distance), b.src, from, b.shares.of(from).of(b.dst))
		}
		b.copy(b.shares.of(b.Rank).of(b.dst), b.src)
	},
}
