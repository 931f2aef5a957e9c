package collective

// The chain broadcast: each rank passes the vector to the next. Cut into
// segments, it keeps all links busy, and each carries the vector just once.
//
// Cost, in s segments: (p-2+s)(α + n/s β).
var bcastChain = algorithm{
	name:        "chain",
	neighbourly: true,
	cost: func(q problem) effort {
		hops := q.ranks - 1
		return effort{rounds: hops, relays: hops - 1, bytes: q.times(hops), messages: hops, allBytes: q.times(hops)}
	},
	build: func(b builder) {
		if b.Rank != b.Root {
			b.recv(b.ahead(-1), b.dst)
			b.fence()
		}
		if b.ahead(1) != b.Root {
			b.send(b.ahead(1), b.dst)
		}
	},
}
