package collective

// Reduce by host: to each leader, and then among the leaders.
var reduceByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 { return q.localSeconds(Reduce, members, q.bytes) },
	build: func(b builder, amongLeaders *algorithm) {
		place := b.dst
		if b.Rank != b.Root {
			place = b.reserveAtLeader(b.bytes())
		}
		total := b.reduceLocally(place, b.src)
		if b.leads() {
			amongLeaders.build(b.leaders(b.dst, total))
		}
	},
}
