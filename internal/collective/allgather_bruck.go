package collective

// Bruck's allgather (Bruck and others, 1997): each rank collects the blocks from
// its own onwards, doubling them in each round, then rotates them into place.
// The rotation copies the whole result, so it suits short blocks.
//
// Cost: lg p α + (p-1) nβ + (p+1) nγ.
var allgatherBruck = algorithm{
	name: "Bruck",
	cost: func(q problem) effort {
		p, rotating := q.ranks, q.ranks
		if q.kind == Allgather {
			rotating-- // rank 0 collects in place
		}
		return effort{
			rounds: lg(p), bytes: q.mostInDoublings(), reduced: q.times(p + 1),
			messages: p * lg(p), allBytes: q.times(p * (p - 1)), allReduced: q.times(p*rotating + p),
		}
	},
	build: func(b builder) {
		rotated := b.scratch(0, 0)
		if b.Rank == 0 && b.shares.endToEnd() {
			rotated = b.dst
		}
		own := span{0, b.src.Length}.of(rotated)
		filled := own.Length
		for held := 1; held < b.Size; held *= 2 {
			sent, received := 0, 0
			for distance := range min(held, b.Size-held) {
				sent += b.shares.length(b.ahead(distance))
				received += b.shares.length(b.ahead(held + distance))
			}
			outgoing := span{0, sent}.of(rotated)
			if held == 1 {
				outgoing = b.src
			}
			b.send(b.ahead(-held), outgoing)
			b.recv(b.ahead(held), span{filled, filled + received}.of(rotated))
			if held == 1 {
				b.copy(own, b.src)
			}
			b.fence()
			filled += received
		}
		at := 0
		for distance := range b.Size {
			share := b.shares.of(b.ahead(distance))
			b.copy(share.of(b.dst), span{at, at + share.length()}.of(rotated))
			at += share.length()
		}
	},
}
