package collective

// The linear scatter: the root sends each block straight to its rank. It suits
// long blocks, and those whose lengths only the root knows.
//
// Cost: α + (p-2) o + (p-1) nβ + nγ, less (p-2) nβ in shared memory.
var scatterLinear = algorithm{
	name: "linear",
	cost: func(q problem) effort {
		e := gatherLinear.cost(q)
		e.bytes, e.fanned = q.bytes, q.times(q.ranks-2)
		return e
	},
	build: func(b builder) {
		if b.Rank != b.Root {
			b.recv(b.Root, b.dst)
			return
		}
		for distance := 1; distance < b.Size; distance++ {
			b.send(b.ahead(distance), b.shares.of(b.ahead(distance)).of(b.src))
		}
		b.copy(b.dst, b.shares.of(b.Rank).of(b.src))
	},
}
