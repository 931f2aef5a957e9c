package collective

import "github.com/manyrail/manyrail/internal/schedule"

// ReduceScatter by host: reduce the whole vector to each leader, reduce-scatter
// the bundles among the leaders, and deal out each bundle's blocks.
var reduceScatterByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 {
		return q.packingSeconds() + q.localSeconds(Reduce, members, q.times(q.ranks)) +
			scatterLinear.estimate(q.local(Scatter, members, q.bytes)).seconds
	},
	build: func(b builder, amongLeaders *algorithm) {
		packed := b.packing(b.src)
		b.pack(packed, b.src)
		place := packed
		if packed.Space != schedule.Scratch {
			place = b.reserveAtLeader(packed.Length)
		}
		total := b.reduceLocally(place, packed)
		bundled := b.bundleSpan().of(place)
		if b.leads() {
			amongLeaders.build(b.leaders(bundled, total))
			b.fence()
		}
		b.deal(bundled)
	},
}
