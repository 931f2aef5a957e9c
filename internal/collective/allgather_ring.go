package collective

// The ring allgather: each rank passes on the block that it last received. It
// needs no Scratch, but its rounds grow with p, so it suits long blocks.
//
// Cost: (p-1)(α + nβ) + nγ.
var allgatherRing = algorithm{
	name: "ring",
	cost: func(p int, n float64) cost {
		rounds := float64(p - 1)
		return cost{latencies: rounds, sentBytes: rounds * n, reducedBytes: n, messages: float64(p * (p - 1))}
	},
	build: func(b builder) {
		outgoing := b.ownBlock()
		for round := range b.Size - 1 {
			incoming := b.block(b.ahead(-1 - round)).of(b.dst())
			b.exchange(b.ahead(1), outgoing, b.ahead(-1), incoming)
			if round == 0 {
				b.copy(b.block(b.Rank).of(b.dst()), outgoing)
			}
			b.fence()
			outgoing = incoming
		}
	},
}
