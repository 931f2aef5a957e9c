package collective

// Bruck's allgather (Bruck and others, 1997): each rank collects the blocks from
// its own onwards, doubling them in each round, then rotates them into place.
// The rotation copies the whole result, so it suits short blocks.
//
// Cost: lg p α + (p-1) nβ + (p+1) nγ.
var allgatherBruck = algorithm{
	name: "Bruck",
	cost: func(p int, n float64) cost {
		return cost{
			latencies:    float64(lg(p)),
			sentBytes:    float64(p-1) * n,
			reducedBytes: float64(p+1) * n,
			messages:     float64(p * lg(p)),
		}
	},
	build: func(b builder) {
		rotated := scratch(0, b.Size*b.bytes())
		if b.Rank == 0 {
			rotated = b.blocks(0, b.Size).of(b.dst())
		}
		b.send(b.ahead(-1), b.ownBlock())
		b.recv(b.ahead(1), b.block(1).of(rotated))
		b.copy(b.block(0).of(rotated), b.ownBlock())
		b.fence()
		for held := 2; held < b.Size; held *= 2 {
			count := min(held, b.Size-held)
			b.send(b.ahead(-held), b.blocks(0, count).of(rotated))
			b.recv(b.ahead(held), b.blocks(held, held+count).of(rotated))
			b.fence()
		}
		wrap := b.Size - b.Rank
		b.copy(b.blocks(b.Rank, b.Size).of(b.dst()), b.blocks(0, wrap).of(rotated))
		b.copy(b.blocks(0, b.Rank).of(b.dst()), b.blocks(wrap, b.Size).of(rotated))
	},
}
