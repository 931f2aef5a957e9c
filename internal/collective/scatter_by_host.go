package collective

// Scatter by host: Gather by host, backwards.
var scatterByHost = hierarchy{
	localSeconds: gatherByHost.localSeconds,
	build: func(b builder, amongLeaders *algorithm) {
		packed, bundled := b.rootedPacking(b.src)
		if b.Rank == b.Root {
			b.pack(packed, b.src)
		}
		if b.leads() {
			amongLeaders.build(b.leaders(bundled, packed))
		}
		if b.Rank != b.Root {
			b.fence()
		}
		b.deal(bundled)
	},
}
