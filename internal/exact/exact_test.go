package exact

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// sumOfParts adds the parts' states, as ranks do.
func sumOfParts[T Float](parts ...[]T) T {
	total := Sum[T](new(Storage), nil)
	var storage Storage
	for _, part := range parts {
		for i, word := range Sum(&storage, part) {
			total[i] += word
		}
	}
	return Round[T](total)
}

func reference[T Float](terms []T) T {
	sum := new(big.Float).SetPrec(2300).SetFloat64(float64(terms[0]))
	for _, x := range terms[1:] {
		sum.Add(sum, big.NewFloat(float64(x)))
	}
	if isSingle[T]() {
		single, _ := sum.Float32()
		return T(single)
	}
	double, _ := sum.Float64()
	return T(double)
}

// randomTerms draws from a band of exponents. Sparse fractions make ties, and
// negated repeats make the leading bits cancel.
func randomTerms[T Float](random *rand.Rand, count int) []T {
	limit := specialExponent[T]()
	width := []uint64{1, 3, 60, limit}[random.IntN(4)]
	lowest := []uint64{0, limit - width, random.Uint64N(limit - width + 1)}[random.IntN(3)]
	sparse, cancel, oneSign := random.IntN(2) == 0, random.IntN(2) == 0, random.IntN(3) == 0
	var terms []T
	for len(terms) < count {
		fraction := random.Uint64N(1 << fractionBits[T]())
		if sparse {
			fraction &= 1 | 1<<(fractionBits[T]()-1)
		}
		x := fromBits[T]((lowest+random.Uint64N(width))<<fractionBits[T]() | fraction)
		if !oneSign && random.IntN(2) == 0 {
			x = -x
		}
		if terms = append(terms, x); cancel && random.IntN(count) > 1 {
			terms = append(terms, -x)
		}
	}
	random.Shuffle(len(terms), func(i, j int) { terms[i], terms[j] = terms[j], terms[i] })
	return terms
}

func matchesReference[T Float](t *testing.T) {
	for seed := range uint64(6000) {
		random := rand.New(rand.NewPCG(seed, 0))
		count := 1 + random.IntN(8)
		if seed%40 == 0 {
			count = 1 + random.IntN(8000)
		}
		terms := randomTerms[T](random, count)
		cut := random.IntN(len(terms) + 1)
		want := reference(terms)
		for _, got := range []T{sumOfParts(terms), sumOfParts(terms[cut:], nil, terms[:cut])} {
			if toBits(got) != toBits(want) {
				t.Fatalf("seed %d: %d terms sum to %x, want %x", seed, len(terms), float64(got), float64(want))
			}
		}
	}
}

func TestSumsMatchBigFloats(t *testing.T) {
	t.Run("float32", matchesReference[float32])
	t.Run("float64", matchesReference[float64])
}

func edges[T Float](t *testing.T, largest, smallest, epsilon T) {
	inf, negativeZero := T(math.Inf(1)), T(math.Copysign(0, -1))
	nan := sumOfParts([]T{T(math.NaN())})
	if nan == nan {
		t.Fatalf("a NaN sums to %v", nan)
	}
	halfStep := (largest - fromBits[T](toBits(largest)-1)) / 2
	for _, test := range []struct {
		terms []T
		want  T
	}{
		{[]T{negativeZero, negativeZero}, negativeZero},
		{[]T{negativeZero, 0}, 0},
		{[]T{-1, 1, negativeZero}, 0},
		{[]T{smallest, smallest, smallest}, 3 * smallest},
		{[]T{largest, largest, -largest}, largest},
		{[]T{largest, smallest, -largest}, smallest},
		{[]T{largest, halfStep}, inf},
		{[]T{largest, halfStep, -smallest}, largest},
		{[]T{-largest, -largest}, -inf},
		{[]T{1, epsilon / 2}, 1},
		{[]T{1 + epsilon, epsilon / 2}, 1 + 2*epsilon},
		{[]T{1, epsilon / 2, smallest}, 1 + epsilon}, // rounding twice would give 1
		{[]T{inf, -largest, -largest}, inf},
		{[]T{-inf, 1}, -inf},
		{[]T{inf, -inf}, nan},
		{[]T{inf, -nan}, nan},
		{slices.Repeat([]T{inf}, 4096), inf},
		{slices.Repeat([]T{largest}, 1<<16), inf},
	} {
		padded := append(slices.Repeat([]T{negativeZero}, minBinnedTerms), test.terms...)
		apart := slices.Collect(slices.Chunk(test.terms, 1))
		for how, got := range map[string]T{"whole": sumOfParts(test.terms), "binned": sumOfParts(padded), "apart": sumOfParts(apart...)} {
			if toBits(got) != toBits(test.want) {
				t.Errorf("%v, %s: got %v, want %v", test.terms[:min(len(test.terms), 3)], how, got, test.want)
			}
		}
	}
	if got := sumOfParts[T](); toBits(got) != 0 {
		t.Errorf("no terms sum to %v", got)
	}
}

func TestEdges(t *testing.T) {
	t.Run("float32", func(t *testing.T) { edges[float32](t, math.MaxFloat32, math.SmallestNonzeroFloat32, 0x1p-23) })
	t.Run("float64", func(t *testing.T) { edges(t, math.MaxFloat64, math.SmallestNonzeroFloat64, 0x1p-52) })
}

func TestStatesOfTheMostRanksDoNotOverflow(t *testing.T) {
	const ranks = 1 << 31
	for _, term := range []float64{-math.SmallestNonzeroFloat64, 1 - 0x1p-53, -math.MaxFloat64} {
		state := Sum(new(Storage), []float64{term})
		for i := range state {
			state[i] *= ranks
		}
		if got := Round[float64](state); got != term*ranks {
			t.Errorf("%v on every rank sums to %v, want %v", term, got, term*ranks)
		}
	}
}

func TestNothingAllocates(t *testing.T) {
	storage, terms := new(Storage), make([]float64, 2*minBinnedTerms)
	if n := testing.AllocsPerRun(5, func() { Round[float64](Sum(storage, terms)) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func benchmark[T Float](b *testing.B) {
	for _, count := range []int{1, minBinnedTerms - 1, minBinnedTerms, 100_000} {
		storage, terms := new(Storage), make([]T, count)
		for i := range terms {
			terms[i] = T(rand.NormFloat64())
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				Round[T](Sum(storage, terms))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/term")
		})
	}
}

func BenchmarkFloat32(b *testing.B) { benchmark[float32](b) }
func BenchmarkFloat64(b *testing.B) { benchmark[float64](b) }
