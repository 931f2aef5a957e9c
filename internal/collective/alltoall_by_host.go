package collective

// Alltoall by host: members send all their blocks to their leader, the leaders
// swap one message for each pair of hosts, and each sends its members their
// results. That saves messages but no bytes, so it is for short blocks.
var alltoallByHost = hierarchy{
	localSeconds: func(q problem, members int) float64 {
		// A leader moves each block by a step of its own, which is as dear as this many bytes.
		const stepBytes = 64
		moved := mul(max(q.bytes, stepBytes), float64(members*q.ranks))
		if moved > maxHoardedBytes {
			return never
		}
		rows := gatherLinear.estimate(q.local(Gather, members, q.times(q.ranks))).seconds
		return mul(2, rows+mul(moved, q.model.PerReducedByte))
	},
	build: func(b builder, amongLeaders *algorithm) {
		members, leader := b.bundle()
		row := b.blocks(0, b.Size)
		if !b.leads() {
			b.send(members[leader], row.of(b.src))
			b.fence()
			b.recv(members[leader], row.of(b.dst))
			return
		}
		tableBytes := len(members) * row.length()
		rows, outbox, inbox := b.reserve(tableBytes), b.reserve(tableBytes), b.reserve(tableBytes)
		rowOf := func(member int, own region) region {
			if member == leader {
				return row.of(own)
			}
			return b.blocks(member*b.Size, (member+1)*b.Size).of(rows)
		}
		for member := 1; member < len(members); member++ {
			b.recv(members[member], rowOf(member, b.src))
		}
		b.fence()

		// A message holds its blocks by receiver, and for each of those by sender.
		for i, receiver := range b.bundles().order {
			for member := range members {
				b.copy(b.block(i*len(members)+member).of(outbox), b.block(receiver).of(rowOf(member, b.src)))
			}
		}
		leaders := b.leaders(inbox, outbox)
		leaders.shares.count *= len(members)
		amongLeaders.build(leaders)
		b.fence()
		next := 0
		for _, senders := range b.bundles().members {
			for member := range members {
				for _, sender := range senders {
					b.copy(b.block(sender).of(rowOf(member, b.dst)), b.block(next).of(inbox))
					next++
				}
			}
		}
		for member := 1; member < len(members); member++ {
			b.send(members[member], rowOf(member, b.dst))
		}
	},
}
