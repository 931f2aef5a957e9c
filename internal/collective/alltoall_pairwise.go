package collective

// Pairwise exchange: the ranks meet as in a round-robin tournament, and swap
// blocks. Each block travels once, in a message of its own, so this suits long
// blocks. A swap replaces just the block that it sends, which allows a call in
// place to work with little Scratch.
//
// Cost: (p-1)(α + nβ) + nγ.
var alltoallPairwise = algorithm{
	name: "pairwise",
	cost: func(p int, n float64) cost {
		rounds := float64(p - 1)
		return cost{latencies: rounds, sentBytes: rounds * n, reducedBytes: n, messages: float64(p * (p - 1))}
	},
	build: func(b builder) {
		window := pairwiseWindow
		if b.InPlace {
			window = min(window, max(1, pairwiseScratchBytes/max(b.bytes(), 1)))
		}
		open := 0
		for round := range tournamentRounds(b.Size) {
			peer := opponent(b.Rank, b.Size, round)
			if peer == b.Rank {
				continue
			}
			if open == window {
				b.fence()
				open = 0
			}
			outgoing := b.block(peer).of(b.input())
			if b.InPlace {
				saved := scratch(open*b.bytes(), b.bytes())
				b.copy(saved, outgoing)
				outgoing = saved
			}
			b.exchange(peer, outgoing, peer, b.block(peer).of(b.dst()))
			open++
		}
		b.copy(b.block(b.Rank).of(b.dst()), b.block(b.Rank).of(b.input()))
	},
}

const (
	// pairwiseWindow is the swaps in flight: enough to hide a late peer, and too
	// few to flood one.
	pairwiseWindow = 8
	// pairwiseScratchBytes narrows the window of a call in place, down to one swap.
	pairwiseScratchBytes = 1 << 20
)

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
