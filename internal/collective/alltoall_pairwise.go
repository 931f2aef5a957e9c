package collective

// Pairwise exchange: the ranks meet as in a round-robin tournament, and swap
// blocks. Each block travels once, in a message of its own. Short blocks are all
// posted at once, and long ones a window at a time. A swap replaces just the
// block that it sends, which allows a call in place to work with little Scratch.
//
// Cost, in w windows: w α + 2(p-1-w) o + (p-1) nβ + nγ.
var alltoallPairwise = algorithm{
	name: "pairwise",
	cost: func(q problem) effort {
		p, swaps := q.ranks, maxFanOut
		if q.bytes*maxFanOut > windowBytes {
			swaps = max(minWindowSwaps, int(windowBytes/q.bytes))
		}
		windows := (p - 2 + swaps) / swaps
		return effort{
			rounds: windows, posts: 2 * (p - 1 - windows), bytes: q.times(p - 1), reduced: q.bytes,
			messages: p * (p - 1), allBytes: q.times(p * (p - 1)), allReduced: q.times(p),
		}
	},
	build: func(b builder) {
		inPlace, keepsEmpty := b.src == b.dst, b.Kind != Alltoallv
		swaps, bytes := 0, 0
		for round := range tournamentRounds(b.Size) {
			peer := opponent(b.Rank, b.Size, round)
			outgoing, incoming := b.swapped(peer)
			length := max(outgoing.Length, incoming.Length)
			if peer == b.Rank || length == 0 && !keepsEmpty {
				continue
			}
			// Ranks may close their windows at different rounds: the earliest
			// unfinished swap is always open at both its ends.
			if swaps == maxFanOut || bytes+length > windowBytes && (inPlace || swaps >= minWindowSwaps) {
				b.fence()
				swaps, bytes = 0, 0
			}
			if inPlace {
				saved := b.scratch(bytes, length)
				b.copy(saved, outgoing)
				outgoing = saved
			}
			switch {
			case keepsEmpty || outgoing.Length > 0 && incoming.Length > 0:
				b.exchange(peer, outgoing, peer, incoming)
			case outgoing.Length > 0:
				b.send(peer, outgoing)
			default:
				b.recv(peer, incoming)
			}
			swaps, bytes = swaps+1, bytes+length
		}
		outgoing, incoming := b.swapped(b.Rank)
		b.copy(incoming, outgoing)
	},
}

const (
	// windowBytes closes a window, and so bounds the Scratch of a call in place.
	windowBytes = 1 << 20
	// minWindowSwaps is enough to hide a late peer, and too few to flood one.
	minWindowSwaps = 8
)

// swapped returns the blocks that go to a peer and come from it.
func (b *builder) swapped(peer int) (outgoing, incoming region) {
	share := b.shares.of(peer)
	if b.Kind == Alltoallv {
		return share.of(b.src), elements(b.incoming[peer], b.ElemBytes).of(b.dst)
	}
	return share.of(b.src), share.of(b.dst)
}

// tournamentRounds is always odd: an odd number of ranks take turns to rest.
func tournamentRounds(ranks int) int { return (ranks - 1) | 1 }

// opponent pairs the ranks by the circle method. A rank that rests meets itself.
func opponent(rank, ranks, round int) int {
	circle := tournamentRounds(ranks)
	switch {
	case rank == circle:
		return round
	case rank == round && circle < ranks:
		return circle
	}
	return (2*round - rank + circle) % circle
}
