package collective

// The flat broadcast: the root sends to every rank at once. In shared memory
// they copy from its buffer side by side, so there it suits any length.
//
// Cost: α + (p-2) o + (p-1) nβ, less (p-2) nβ in shared memory.
var bcastFlat = algorithm{
	name: "flat",
	cost: func(q problem) effort {
		p := q.ranks
		return effort{rounds: 1, posts: p - 2, bytes: q.bytes, fanned: q.times(p - 2), messages: p - 1, allBytes: q.times(p - 1)}
	},
	build: func(b builder) {
		if b.Rank != b.Root {
			b.recv(b.Root, b.dst)
			b.fence()
			return
		}
		for distance := 1; distance < b.Size; distance++ {
			b.send(b.ahead(distance), b.dst)
		}
	},
}
