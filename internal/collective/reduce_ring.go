package collective

// The ring reduction: reduce-scatter around a ring, then each rank sends its
// piece to the root. The function must commute. Unlike Rabenseifner's, it loses
// no bandwidth when p is not a power of two, but its rounds grow with p.
//
// Cost: p α + (p-2) o + (p-1)/p n(2β + γ).
var reduceRing = algorithm{
	name:     "ring",
	reorders: true,
	fits:     gainsBySpreading,
	cost: func(q problem) effort {
		p := q.ranks
		return effort{
			rounds: p, posts: p - 2, bytes: q.part(2*(p-1), p), reduced: q.part(p-1, p),
			messages: (p + 1) * (p - 1), allBytes: q.part((p+1)*(p-1), p), allReduced: q.times(p - 1),
		}
	},
	build: func(b builder) {
		if b.Rank != b.Root {
			// One slot fills while the other is sent.
			slotBytes := b.piece(0).length()
			finished := b.ringReduceScatter(b.piece, func(round int, piece span) region {
				return b.scratch(round%2*slotBytes, piece.length())
			})
			b.send(b.Root, finished)
			return
		}
		b.ringReduceScatter(b.piece, func(_ int, piece span) region { return piece.of(b.dst) })
		for distance := 1; distance < b.Size; distance++ {
			peer := b.ahead(distance)
			b.recv(peer, b.piece(peer).of(b.dst))
		}
	},
}
