package spmd

import (
	"math/rand"
	randv2 "math/rand/v2"
)

// Rand and RandV2 stand for the functions of math/rand and math/rand/v2.
// Their seed is new in each run, and the same on all ranks.
var (
	Rand   *rand.Rand
	RandV2 *randv2.Rand
)

func shareSeed() {
	Rand = rand.New(globalSource{rand.NewSource(share(rand.Int63)).(rand.Source64)})
	RandV2 = randv2.New(randv2.NewPCG(Rand.Uint64(), Rand.Uint64()))
}

// globalSource heeds Seed only when [rand.Seed] would, which depends on GODEBUG.
type globalSource struct{ rand.Source64 }

func (s globalSource) Seed(seed int64) {
	//lint:ignore SA1019 the program has called it
	rand.Seed(seed)
	if rand.Int63() == rand.NewSource(seed).Int63() {
		s.Source64.Seed(seed)
	}
}

// RandN stands for [randv2.N].
func RandN[T Integer](n T) T {
	if n <= 0 {
		panic("invalid argument to N")
	}
	return T(RandV2.Uint64N(uint64(n)))
}
