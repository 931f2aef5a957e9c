package collective

// Allgather by host: each leader collects its members' blocks, the leaders
// exchange those bundles, and each broadcasts the lot. Ranks unpack it
// themselves, since only they know their offsets.
var allgatherByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 {
		return gatherLinear.estimate(q.local(Gather, members, q.bytes)).seconds +
			q.localSeconds(Bcast, members, q.times(q.ranks)) + q.packingSeconds()
	},
	build: func(b builder, amongLeaders *algorithm) {
		packed := b.packing(b.dst)
		bundled := b.bundleSpan().of(packed)
		b.collect(bundled)
		if b.leads() {
			amongLeaders.build(b.leaders(packed, bundled))
			b.fence()
		}
		b.locally(Bcast, packed, packed)
		b.unpack(b.dst, packed)
	},
}
