package collective

// The ring reduction: reduce-scatter around a ring, then each rank sends its
// piece to the root. The function must commute. Unlike Rabenseifner's, it loses
// no bandwidth when p is not a power of two, but its rounds grow with p.
//
// Cost: 2(p-1) α + (p-1)/p n(2β + γ).
var reduceRing = algorithm{
	name:     "ring",
	reorders: true,
	cost: func(p int, n float64) cost {
		return cost{
			latencies:    float64(2 * (p - 1)),
			sentBytes:    share(n, 2*(p-1), p),
			reducedBytes: share(n, p-1, p),
			messages:     float64((p + 1) * (p - 1)),
		}
	},
	build: func(b builder) {
		if b.Rank != b.Root {
			// One slot fills while the other is sent.
			slotBytes := b.piece(0).length()
			finished := b.ringReduceScatter(func(round int, piece span) region {
				return scratch(round%2*slotBytes, piece.length())
			})
			b.send(b.Root, finished)
			return
		}
		b.ringReduceScatter(func(_ int, piece span) region { return piece.of(b.dst()) })
		for distance := 1; distance < b.Size; distance++ {
			peer := b.ahead(distance)
			b.recv(peer, b.piece(peer).of(b.dst()))
		}
	},
}
