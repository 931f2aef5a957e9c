package collective

import "math"

// hierarchy performs a collective on two levels. The ranks of a bundle (a host,
// or a run of consecutive ranks on one) deal with their leader in shared memory,
// and only the leaders use the network. A bundle's leader is its lowest rank, or
// the root.
type hierarchy struct {
	// localSeconds is the time of the phases in shared memory, in a bundle of so
	// many members. It is infinite if they would take too much memory.
	localSeconds func(q problem, members int) float64
	build        func(b builder, amongLeaders *algorithm)
}

// hierarchies is nil where leaders could not know their members' counts.
var hierarchies = [len(algorithms)]*hierarchy{
	Barrier:       &allreduceByHost,
	Bcast:         &bcastByHost,
	Reduce:        &reduceByHost,
	Allreduce:     &allreduceByHost,
	Allgather:     &allgatherByHost,
	Alltoall:      &alltoallByHost,
	Gather:        &gatherByHost,
	Scatter:       &scatterByHost,
	Allgatherv:    &allgatherByHost,
	ReduceScatter: &reduceScatterByHost,
	Scan:          &scanByHost,
	Exscan:        &scanByHost,
}

var never = math.Inf(1)

// amongLeaders is the part of a problem that crosses the network.
func (q problem) amongLeaders(bundles *partition) problem {
	leaders := q
	leaders.ranks, leaders.sharers = len(bundles.members), bundles.mostOnHost
	if q.kind.hasShares() {
		leaders.bytes, leaders.largest = q.part(q.ranks, leaders.ranks), q.mostIn(bundles.largest)
	}
	switch q.kind {
	case Alltoall:
		return leaders.scaled(float64(bundles.largest))
	case Scan:
		leaders.kind = Exscan
	}
	return leaders
}

// local is a collective among the members of one bundle.
func (q problem) local(kind Kind, members int, bytes float64) problem {
	return problem{kind: kind, ranks: members, bytes: bytes, largest: bytes, commutes: q.commutes, model: q.model}
}

func (q problem) localSeconds(kind Kind, members int, bytes float64) float64 {
	_, seconds := cheapest(q.local(kind, members, bytes))
	return seconds
}

// packingSeconds is the time to copy all the shares once.
func (q problem) packingSeconds() float64 { return mul(q.times(q.ranks), q.model.PerReducedByte) }

// bundle returns the rank's bundle, and the place of its leader there.
func (b *builder) bundle() (members []int, leader int) {
	bundles := b.bundles()
	mine := bundles.bundleOf[b.Rank]
	if bundles.bundleOf[b.Root] == mine {
		leader = bundles.indexOf[b.Root]
	}
	return bundles.members[mine], leader
}

func (b *builder) leads() bool {
	members, leader := b.bundle()
	return members[leader] == b.Rank
}

// locally performs a collective on vectors within the rank's bundle, rooted at
// its leader, by the cheapest algorithm.
func (b *builder) locally(kind Kind, dst, src region) {
	members, leader := b.bundle()
	inner := *b
	inner.Kind, inner.Rank, inner.Size, inner.Root = kind, b.bundles().indexOf[b.Rank], len(members), leader
	inner.Count = src.Length / max(b.ElemBytes, 1)
	inner.group, inner.far, inner.dst, inner.src = group{members, members[leader]}, false, dst, src
	if len(members) == 1 {
		inner.alone()
		return
	}
	q := problem{commutes: b.Commutes, model: b.Model}
	a, _ := cheapest(q.local(kind, len(members), float64(src.Length)))
	a.build(inner)
}

// reduceLocally combines the bundle's inputs, and returns where its leader has
// the total: in place, unless the leader is alone.
func (b *builder) reduceLocally(place, input region) region {
	if members, _ := b.bundle(); len(members) == 1 {
		return input
	}
	b.locally(Reduce, place, input)
	b.fence()
	return place
}

// reserveAtLeader returns Scratch that only a leader may use.
func (b *builder) reserveAtLeader(length int) region {
	if !b.leads() {
		return nothing
	}
	return b.reserve(length)
}

// leaders returns a builder for a collective among the leaders.
func (b *builder) leaders(dst, src region) builder {
	bundles, inner := b.bundles(), *b
	inner.Rank, inner.Size, inner.Root = bundles.bundleOf[b.Rank], len(bundles.members), bundles.bundleOf[b.Root]
	inner.group, inner.shares.bundles, inner.dst, inner.src = group{bundles.firsts, b.Root}, bundles, dst, src
	return inner
}

// packing returns a place for all shares, bundle after bundle. That is the
// buffer itself if they lie so already, which no other rank need know.
func (b *builder) packing(buffer region) region {
	order := b.bundles().order
	if all, ok := b.shares.packed(order); ok {
		return all.of(buffer)
	}
	return b.reserve(b.shares.lengthOfRanks(order))
}

func (b *builder) pack(packed, buffer region) {
	at := 0
	for _, rank := range b.bundles().order {
		share := b.shares.of(rank)
		b.copy(span{at, at + share.length()}.of(packed), share.of(buffer))
		at += share.length()
	}
}

func (b *builder) unpack(buffer, packed region) {
	at := 0
	for _, rank := range b.bundles().order {
		share := b.shares.of(rank)
		b.copy(share.of(buffer), span{at, at + share.length()}.of(packed))
		at += share.length()
	}
}

// bundleSpan is where the shares of the rank's bundle lie, once all are packed.
func (b *builder) bundleSpan() span {
	packed := b.shares
	packed.bundles = b.bundles()
	return packed.of(packed.bundles.bundleOf[b.Rank])
}

// collect brings the members' shares to their leader, end to end in bundled.
func (b *builder) collect(bundled region) {
	members, leader := b.bundle()
	if b.leads() {
		b.copy(b.forOthers(members, bundled, b.recv), b.src)
	} else {
		b.send(members[leader], b.src)
	}
	b.fence()
}

// deal undoes collect.
func (b *builder) deal(bundled region) {
	members, leader := b.bundle()
	if !b.leads() {
		b.recv(members[leader], b.dst)
		return
	}
	own := b.forOthers(members, bundled, b.send)
	if b.Kind == Scatter && b.Rank == b.Root {
		own = b.shares.of(b.Rank).of(b.src) // in place, this is dst, and may not be written
	}
	b.copy(b.dst, own)
}

// forOthers begins a transfer of each other member's part of bundled, and returns the rank's own.
func (b *builder) forOthers(members []int, bundled region, transfer func(int, region)) (own region) {
	at := 0
	for _, rank := range members {
		part := span{at, at + b.shares.length(rank)}.of(bundled)
		if rank == b.Rank {
			own = part
		} else {
			transfer(rank, part)
		}
		at += part.Length
	}
	return own
}
