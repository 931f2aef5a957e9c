package collective

// The scans by host: each run of ranks reduces to its first, and those leaders
// find what precedes each run by an Exscan. Each leader puts that before its own
// input, and the run scans alone.
var scanByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 {
		return q.localSeconds(Reduce, members, q.bytes) + q.localSeconds(q.kind, members, q.bytes)
	},
	build: func(b builder, amongLeaders *algorithm) {
		place, prefix := b.reserveAtLeader(b.bytes()), b.reserveAtLeader(b.bytes())
		total, input := b.reduceLocally(place, b.src), b.src
		if b.leads() {
			leaders := b.leaders(prefix, total)
			leaders.Kind = Exscan
			amongLeaders.build(leaders)
			b.fence()
		}
		if b.leads() && b.Rank > 0 {
			b.reduce(place, prefix, input)
			input = place
			if b.Kind == Exscan {
				b.copy(b.dst, prefix)
			}
		}
		b.locally(b.Kind, b.dst, input)
	},
}
