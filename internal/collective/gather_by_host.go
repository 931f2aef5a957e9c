package collective

// Gather by host: each leader collects its members' blocks, and the root gathers
// those bundles. That saves messages but no bytes, so it is for short blocks.
var gatherByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 {
		if q.times(q.ranks) > maxHoardedBytes {
			return never
		}
		return gatherLinear.estimate(q.local(Gather, members, q.bytes)).seconds + q.packingSeconds()
	},
	build: func(b builder, amongLeaders *algorithm) {
		packed, bundled := b.rootedPacking(b.dst)
		b.collect(bundled)
		if b.leads() {
			amongLeaders.build(b.leaders(packed, bundled))
		}
		if b.Rank == b.Root {
			b.fence()
			b.unpack(b.dst, packed)
		}
	},
}

// rootedPacking returns the root's place for all shares, and a leader's for its bundle's.
func (b *builder) rootedPacking(buffer region) (packed, bundled region) {
	if b.Rank != b.Root {
		return nothing, b.reserveAtLeader(b.bundleSpan().length())
	}
	packed = b.packing(buffer)
	return packed, b.bundleSpan().of(packed)
}
