package collective

// The dissemination barrier (Hensgen, Finkel and Manber, 1988): in round k each
// rank signals the one 2ᵏ ahead. It has the fewest rounds, but p lg p messages.
//
// Cost: lg p α.
var barrierDissemination = algorithm{
	name: "dissemination",
	cost: func(q problem) effort {
		return effort{rounds: lg(q.ranks), messages: q.ranks * lg(q.ranks)}
	},
	build: func(b builder) {
		for distance := 1; distance < b.Size; distance *= 2 {
			b.send(b.ahead(distance), nothing)
			b.recv(b.ahead(-distance), nothing)
			b.fence()
		}
	},
}
