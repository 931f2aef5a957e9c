package collective

// The scans by recursive doubling (Hillis and Steele, 1986): in round k each rank
// sends the one 2ᵏ above the total of the 2ᵏ ranks up to itself. It has the
// fewest rounds, and suits short vectors.
//
// Cost: lg p (α + nβ + nγ). An Exscan keeps two totals, for up to twice the γ.
var scanRecursiveDoubling = algorithm{
	name: "recursive doubling",
	cost: func(q problem) effort {
		p, rounds := q.ranks, lg(q.ranks)
		messages := p*rounds - (1<<rounds - 1)
		reduced, allReduced := rounds, messages+1
		if q.kind == Exscan {
			reduced, allReduced = max(1, 2*rounds-2), messages
			for distance := 1; 3*distance < p; distance *= 2 {
				allReduced += p - 3*distance
			}
		}
		return effort{
			rounds: rounds, bytes: q.times(rounds), reduced: q.times(reduced),
			messages: messages, allBytes: q.times(messages), allReduced: q.times(allReduced),
		}
	},
	build: func(b builder) {
		exclusive := b.Kind == Exscan
		arrived, inclusive, partial := b.reserve(b.bytes()), b.dst, b.src
		if exclusive {
			inclusive = b.reserve(b.bytes())
		}
		for distance := 1; distance < b.Size; distance *= 2 {
			if b.Rank+distance < b.Size {
				b.send(b.Rank+distance, partial)
			}
			if b.Rank < distance {
				continue
			}
			b.recv(b.Rank-distance, arrived)
			b.fence()
			if !exclusive || b.Rank+2*distance < b.Size {
				b.reduce(inclusive, arrived, partial)
				partial = inclusive
			}
			if exclusive && distance == 1 {
				b.copy(b.dst, arrived)
			} else if exclusive {
				b.reduce(b.dst, arrived, b.dst)
			}
		}
		if !exclusive {
			b.copy(b.dst, partial)
		}
	},
}
