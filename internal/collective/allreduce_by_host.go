package collective

// Allreduce by host: reduce to each leader, allreduce among the leaders, and
// broadcast from each. With nothing to combine, it is a Barrier.
var allreduceByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 {
		return q.localSeconds(Reduce, members, q.bytes) + q.localSeconds(Bcast, members, q.bytes)
	},
	build: func(b builder, amongLeaders *algorithm) {
		total := b.reduceLocally(b.dst, b.src)
		if b.leads() {
			amongLeaders.build(b.leaders(b.dst, total))
			b.fence()
		}
		b.locally(Bcast, b.dst, b.dst)
	},
}
