package collective

// The pairwise reduce-scatter (Thakur, Rabenseifner and Gropp, 2005): in round k
// each rank sends the one k ahead its block. Operands thus arrive in falling
// order, first from the ranks below and then from those above; a total for each
// side keeps rank order. It suits long blocks.
//
// Cost: (p-1)(α + nβ + nγ).
var reduceScatterPairwise = algorithm{
	name: "pairwise",
	cost: reduceScatterRing.cost,
	build: func(b builder) {
		below, above := b.shares.of(b.Rank).of(b.src), nothing
		if b.Rank < b.Size-1 {
			above = b.reserve(b.dst.Length)
		}
		for distance := 1; distance < b.Size; distance++ {
			switch from := b.ahead(-distance); {
			case from < b.Rank:
				b.recvCombined(from, b.dst, below, true)
				below = b.dst
			case from == b.Size-1:
				b.recv(from, above)
			default:
				b.recvCombined(from, above, above, true)
			}
			b.send(b.ahead(distance), b.shares.of(b.ahead(distance)).of(b.src))
			b.fence()
		}
		if b.Rank < b.Size-1 {
			b.reduce(b.dst, below, above)
		}
	},
}
