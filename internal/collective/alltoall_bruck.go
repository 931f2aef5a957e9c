package collective

import "math/bits"

// Bruck's alltoall (Bruck and others, 1997): a block whose rank is d ahead hops
// 2ᵏ ranks in round k if d has bit k set. Blocks travel up to lg p times, so it
// suits short ones. A block is packed straight from where it last arrived,
// which saves the usual rotations and unpacking.
//
// Cost, with h ≈ p/2 lg p the hops of one rank's blocks: lg p α + h nβ + (h+p) nγ.
var alltoallBruck = algorithm{
	name:       "Bruck",
	evenShares: true,
	cost: func(q problem) effort {
		p, hops := q.ranks, 0
		for round := range lg(p) {
			hops += hoppers(p, round)
		}
		return effort{
			rounds: lg(p), bytes: q.times(hops), reduced: q.times(hops + p),
			messages: p * lg(p), allBytes: q.times(p * hops), allReduced: q.times(p * (hops + p)),
		}
	},
	build: func(b builder) {
		// Scratch holds the outgoing message, of which round 0 has the longest,
		// and then each round's incoming one.
		outbox := b.scratch(0, hoppers(b.Size, 0)*b.bytes())
		inboxes := make([]region, 0, maxDepth)
		locate := func(distance int) region {
			travelled := distance & (1<<len(inboxes) - 1)
			if travelled == 0 {
				return b.block(b.ahead(distance)).of(b.src)
			}
			lastHop := bits.Len(uint(travelled)) - 1
			return b.block(hoppers(distance, lastHop)).of(inboxes[lastHop])
		}

		used := outbox.Length
		for round := range lg(b.Size) {
			hop, packed := 1<<round, 0
			for distance := hop; distance < b.Size; distance = (distance + 1) | hop {
				b.copy(b.block(packed).of(outbox), locate(distance))
				packed++
			}
			inbox := b.scratch(used, packed*b.bytes())
			b.send(b.ahead(hop), b.blocks(0, packed).of(outbox))
			b.recv(b.ahead(-hop), inbox)
			b.fence()
			inboxes, used = append(inboxes, inbox), used+inbox.Length
		}
		for distance := range b.Size {
			b.copy(b.block(b.ahead(-distance)).of(b.dst), locate(distance))
		}
	},
}

// hoppers counts the distances below limit that hop in the given round.
func hoppers(limit, round int) int {
	hop := 1 << round
	return limit/(2*hop)*hop + max(0, limit%(2*hop)-hop)
}
