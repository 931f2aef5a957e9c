package collective

// The linear gather: each rank sends its block straight to its place at the
// root. It suits long blocks, and those whose lengths only the root knows.
//
// Cost: α + (p-2) o + (p-1) nβ + nγ.
var gatherLinear = algorithm{
	name: "linear",
	cost: func(q problem) effort {
		p, all := q.ranks, q.times(q.ranks-1)
		return effort{rounds: 1, posts: p - 2, bytes: all, reduced: q.bytes, messages: p - 1, allBytes: all, allReduced: q.bytes}
	},
	build: func(b builder) {
		if b.Rank != b.Root {
			b.send(b.Root, b.src)
			return
		}
		for distance := 1; distance < b.Size; distance++ {
			b.recv(b.ahead(distance), b.shares.of(b.ahead(distance)).of(b.dst))
		}
		b.copy(b.shares.of(b.Rank).of(b.dst), b.src)
	},
}
