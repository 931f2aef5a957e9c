package collective

// The chain scans: each rank adds its vector to the total of those below, and
// passes that up. Cut into segments, it keeps all links busy, and each carries
// the vector just once.
//
// Cost, in s segments: (p-2+s)(α + n/s (β + γ)).
var scanChain = algorithm{
	name:        "chain",
	neighbourly: true,
	cost: func(q problem) effort {
		e := reduceChain.cost(q)
		if q.kind == Exscan {
			e.reduced, e.allReduced = q.times(q.ranks-2), q.times(q.ranks-2)
		} else {
			e.allReduced = q.times(q.ranks)
		}
		return e
	},
	build: func(b builder) {
		switch last := b.Rank == b.Size-1; {
		case b.Rank == 0:
			b.send(1, b.src)
			if b.Kind == Scan {
				b.copy(b.dst, b.src)
			}
		case b.Kind == Scan:
			b.recvReduce(b.Rank-1, b.dst, b.src)
			b.fence()
			if !last {
				b.send(b.Rank+1, b.dst)
			}
		case last:
			b.recv(b.Rank-1, b.dst)
		default:
			inclusive, input := b.scratch(0, b.bytes()), b.src
			if input == b.dst {
				b.copy(inclusive, input)
				input = inclusive
			}
			b.recv(b.Rank-1, b.dst)
			b.fence()
			b.reduce(inclusive, b.dst, input)
			b.send(b.Rank+1, inclusive)
		}
	},
}
