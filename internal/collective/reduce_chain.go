package collective

// The chain reduction: each rank adds its vector and passes the sum on, around
// the ring to the root. Cut into segments, it keeps all links busy, and each
// carries the vector just once. The function must commute.
//
// Cost, in s segments: (p-2+s)(α + n/s (β + γ)).
var reduceChain = algorithm{
	name:        "chain",
	reorders:    true,
	neighbourly: true,
	cost: func(q problem) effort {
		e := bcastChain.cost(q)
		e.reduced, e.allReduced = e.bytes, e.bytes
		return e
	},
	build: func(b builder) {
		partial := b.src
		if b.ahead(-1) != b.Root {
			partial = b.dst
			if b.Rank != b.Root {
				partial = b.scratch(0, b.bytes())
			}
			b.recvReduce(b.ahead(-1), partial, b.src)
			b.fence()
		}
		if b.Rank != b.Root {
			b.send(b.ahead(1), partial)
		}
	},
}
