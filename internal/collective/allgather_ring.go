package collective

// The ring allgather: each rank passes on the block that it last received. It
// needs no Scratch, but its rounds grow with p, so it suits long blocks.
//
// Cost: (p-1)(α + nβ) + nγ.
var allgatherRing = algorithm{
	name:        "ring",
	neighbourly: true,
	cost: func(q problem) effort {
		p := q.ranks
		return effort{
			rounds: p - 1, bytes: mul(q.largest, float64(p-1)), reduced: q.largest,
			messages: p * (p - 1), allBytes: q.times(p * (p - 1)), allReduced: q.times(p),
		}
	},
	build: func(b builder) {
		outgoing := b.src
		for round := range b.Size - 1 {
			incoming := b.shares.of(b.ahead(-1 - round)).of(b.dst)
			b.exchange(b.ahead(1), outgoing, b.ahead(-1), incoming)
			if round == 0 {
				b.copy(b.shares.of(b.Rank).of(b.dst), outgoing)
			}
			b.fence()
			outgoing = incoming
		}
	},
}
