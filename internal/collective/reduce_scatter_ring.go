package collective

// The ring reduce-scatter: each block goes once around the ring, and every rank
// adds to it. It suits long blocks, and the function must commute.
//
// Cost: (p-1)(α + nβ + nγ).
var reduceScatterRing = algorithm{
	name:        "ring",
	reorders:    true,
	neighbourly: true,
	cost: func(q problem) effort {
		p := q.ranks
		path, all := mul(q.largest, float64(p-1)), q.times(p*(p-1))
		return effort{rounds: p - 1, bytes: path, reduced: path, messages: p * (p - 1), allBytes: all, allReduced: all}
	},
	build: func(b builder) {
		slotBytes := 0
		for rank := range b.Size {
			slotBytes = max(slotBytes, b.shares.length(rank))
		}
		// One slot fills while the other is sent.
		slots := b.reserve(min(b.Size-2, 2) * slotBytes)
		b.ringReduceScatter(b.shares.of, func(round int, share span) region {
			if round == b.Size-2 {
				return b.dst
			}
			start := round % 2 * slotBytes
			return span{start, start + share.length()}.of(slots)
		})
	},
}
