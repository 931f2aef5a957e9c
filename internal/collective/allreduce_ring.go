package collective

// The ring allreduce (Patarasuk and Yuan, 2009): reduce-scatter, then allgather,
// around a ring. It sends the fewest bytes for any p, but its rounds grow with
// p, and the function must commute.
//
// Cost: 2(p-1) α + (p-1)/p n(2β + γ).
var allreduceRing = algorithm{
	name:        "ring",
	reorders:    true,
	neighbourly: true,
	cost: func(q problem) effort {
		p := q.ranks
		return effort{
			rounds: 2 * (p - 1), bytes: q.part(2*(p-1), p), reduced: q.part(p-1, p),
			messages: 2 * p * (p - 1), allBytes: q.times(2 * (p - 1)), allReduced: q.times(p - 1),
		}
	},
	build: func(b builder) {
		b.ringReduceScatter(b.piece, func(_ int, piece span) region { return piece.of(b.dst) })
		for round := range b.Size - 1 {
			b.exchange(b.ahead(1), b.piece(b.ahead(-round)).of(b.dst), b.ahead(-1), b.piece(b.ahead(-1-round)).of(b.dst))
			b.fence()
		}
	},
}
