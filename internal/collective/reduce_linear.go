package collective

// The linear reduction: the root receives every vector at once, and then
// combines them in rank order. It suits short vectors and few ranks.
//
// Cost: α + (p-2) o + (p-1) n(β + γ).
var reduceLinear = algorithm{
	name: "linear",
	fits: func(q problem) bool { return q.times(q.ranks-1) <= maxHoardedBytes },
	cost: func(q problem) effort {
		p, all := q.ranks, q.times(q.ranks-1)
		return effort{rounds: 1, posts: p - 2, bytes: all, reduced: all, messages: p - 1, allBytes: all, allReduced: all}
	},
	build: func(b builder) {
		if b.Rank != b.Root {
			b.send(b.Root, b.src)
			return
		}
		operand := func(rank int) region {
			if rank == b.Root {
				return b.src
			}
			return b.scratch((rank-b.Root-1+b.Size)%b.Size*b.bytes(), b.bytes())
		}
		for distance := 1; distance < b.Size; distance++ {
			b.recv(b.ahead(distance), operand(b.ahead(distance)))
		}
		b.fence()
		total := operand(0)
		for rank := 1; rank < b.Size; rank++ {
			out := b.dst
			if rank < b.Root {
				out = total // dst may still hold the root's operand
			}
			b.reduce(out, total, operand(rank))
			total = out
		}
	},
}
