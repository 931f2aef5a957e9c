package collective

import "math/bits"

// hypercube fits the ranks onto a power of two of corners, in rank order. The
// first corners hold two neighbours each: one stands in for both, and the
// other only gives its input and, if it needs one, takes the result.
type hypercube struct {
	dimensions, corners int
	pairs               int // corners with two ranks
	favoured            int // a rank that is sure to stand in for its pair
}

func newHypercube(ranks, favoured int) hypercube {
	dimensions := bits.Len(uint(ranks)) - 1
	return hypercube{
		dimensions: dimensions,
		corners:    1 << dimensions,
		pairs:      ranks - 1<<dimensions,
		favoured:   favoured,
	}
}

func (h hypercube) corner(rank int) int { return max(rank/2, rank-h.pairs) }

// rank is the rank that acts for a corner.
func (h hypercube) rank(corner int) int {
	if corner >= h.pairs {
		return corner + h.pairs
	}
	return 2*corner + h.favoured%2
}

// firstRank is the lowest rank on a corner.
func (h hypercube) firstRank(corner int) int { return corner + min(corner, h.pairs) }

// partner is the other rank on the same corner, if there is one.
func (h hypercube) partner(rank int) (int, bool) { return rank ^ 1, rank < 2*h.pairs }

func (h hypercube) sitsOut(rank int) bool { return h.rank(h.corner(rank)) != rank }

// neighbour is the rank across a dimension. Taken from dimension 0 upwards,
// neighbours hold the results of adjacent runs of ranks.
func (h hypercube) neighbour(rank, dimension int) int {
	return h.rank(h.corner(rank) ^ 1<<dimension)
}

// pairRounds is the rounds that it takes to merge the pairs, or to part them.
func (h hypercube) pairRounds() int { return min(h.pairs, 1) }

// halving is one round of recursive halving: the rank goes on with the kept
// half of its span, and the peer with the given half.
type halving struct {
	peer        int
	kept, given span
}

// halvings appends the rank's rounds to storage, one for each dimension.
func (c *Call) halvings(cube hypercube, storage []halving) []halving {
	whole := span{0, c.bytes()}
	for dimension := range cube.dimensions {
		mid := whole.lo + whole.length()/max(c.ElemBytes, 1)/2*c.ElemBytes
		round := halving{cube.neighbour(c.Rank, dimension), span{whole.lo, mid}, span{mid, whole.hi}}
		if round.peer < c.Rank {
			round.kept, round.given = round.given, round.kept
		}
		storage = append(storage, round)
		whole = round.kept
	}
	return storage
}

// halvingReduceScatter adds the partner's input, if any, and then leaves the
// result for the last kept span in the vector work. Without a partner it
// touches only the first kept span of work.
func (b *builder) halvingReduceScatter(cube hypercube, rounds []halving, work region) {
	partial := b.src
	if partner, ok := cube.partner(b.Rank); ok {
		b.recvReduce(partner, work, partial)
		b.fence()
		partial = work
	}
	for _, round := range rounds {
		b.recvReduce(round.peer, round.kept.of(work), round.kept.of(partial))
		b.send(round.peer, round.given.of(partial))
		b.fence()
		partial = work
	}
}

// delegateAllreduce is all that a rank does which sits out an Allreduce.
func (b *builder) delegateAllreduce(partner int) {
	b.send(partner, b.src)
	if b.src == b.dst {
		b.fence()
	}
	b.recv(partner, b.dst)
}
