package collective

// The ring allreduce (Patarasuk and Yuan, 2009): reduce-scatter, then allgather,
// around a ring. It sends the fewest bytes for any p, but its rounds grow with
// p, and the function must commute.
//
// Cost: 2(p-1) α + (p-1)/p n(2β + γ).
var allreduceRing = algorithm{
	name:     "ring",
	reorders: true,
	cost: func(p int, n float64) cost {
		return cost{
			latencies:    float64(2 * (p - 1)),
			sentBytes:    share(n, 2*(p-1), p),
			reducedBytes: share(n, p-1, p),
			messages:     float64(2 * p * (p - 1)),
		}
	},
	build: func(b builder) {
		b.ringReduceScatter(func(_ int, piece span) region { return piece.of(b.dst()) })
		for round := range b.Size - 1 {
			b.recv(b.ahead(-1), b.piece(b.ahead(-1-round)).of(b.dst()))
			b.send(b.ahead(1), b.piece(b.ahead(-round)).of(b.dst()))
			b.fence()
		}
	},
}
