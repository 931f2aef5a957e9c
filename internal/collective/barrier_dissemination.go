package collective

// The dissemination barrier (Hensgen, Finkel and Manber, 1988): in round k each
// rank signals the one 2ᵏ ahead. It has the fewest rounds, but p lg p messages.
//
// Cost: lg p α.
var barrierDissemination = algorithm{
	name: "dissemination",
	cost: func(p int, _ float64) cost {
		return cost{latencies: float64(lg(p)), messages: float64(p * lg(p))}
	},
	build: func(b builder) {
		for distance := 1; distance < b.Size; distance *= 2 {
			b.send(b.ahead(distance), nothing)
			b.recv(b.ahead(-distance), nothing)
			b.fence()
		}
	},
}
