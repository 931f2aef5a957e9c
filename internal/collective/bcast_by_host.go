package collective

// Bcast by host: among the leaders, and then from each, while it still passes
// the vector on to other hosts.
var bcastByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 { return q.localSeconds(Bcast, members, q.bytes) },
	build: func(b builder, amongLeaders *algorithm) {
		if b.leads() {
			amongLeaders.build(b.leaders(b.dst, b.dst))
		}
		b.locally(Bcast, b.dst, b.dst)
	},
}
