package collective

// ahead is the rank at a distance around the ring, from -Size to Size.
func (c *Call) ahead(distance int) int {
	rank := c.Rank + distance
	if rank < 0 {
		return rank + c.Size
	}
	if rank >= c.Size {
		return rank - c.Size
	}
	return rank
}

// ringReduceScatter passes each piece once around the ring, adding every rank's
// input, so that it ends at the rank of its own number. place says where to
// keep the piece that arrives in a round. It returns the rank's finished piece.
func (b *builder) ringReduceScatter(pieceOf func(rank int) span, place func(round int, piece span) region) region {
	partial := pieceOf(b.ahead(-1)).of(b.src)
	for round := range b.Size - 1 {
		piece := pieceOf(b.ahead(-2 - round))
		out := place(round, piece)
		b.recvReduce(b.ahead(-1), out, piece.of(b.src))
		b.send(b.ahead(1), partial)
		b.fence()
		partial = out
	}
	return partial
}
