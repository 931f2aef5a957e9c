package exact

import (
	"math"
	"slices"
	"unsafe"
)

const (
	// minBinnedTerms is where bins repay the time to clear and empty them.
	minBinnedTerms = 512
	// maxUncarriedTerms keeps a digit, which gains under 2³² a term, from overflowing.
	maxUncarriedTerms = 1 << 30
)

// Sum returns the state of the sum of terms, in storage. Its length depends on
// T alone. Up to 2³¹ states, added element by element, are the state of the sum
// of all their terms.
func Sum[T Float](storage *Storage, terms []T) []int64 {
	state := storage[:counters+specialExponent[T]()/digitBits+spareDigits]
	clear(state)
	if slices.ContainsFunc(terms, func(x T) bool { return toBits(x) != signBit[T]() }) {
		state[otherTerms] = 1
	} else if len(terms) > 0 {
		state[onlyNegativeZeros] = 1
	}
	for len(terms) > 0 {
		batch := terms[:min(len(terms), maxUncarriedTerms)]
		terms = terms[len(batch):]
		var finite bool
		if len(batch) < minBinnedTerms {
			finite = addEach(state[counters:], batch)
		} else {
			finite = addBinned(state[counters:], batch)
		}
		if !finite {
			noteSpecials(state, batch)
		}
		carry(state[counters:])
	}
	return state
}

// split returns a float's sign and exponent as one number, and its significand.
func split(bits uint64, fractionBits uint, exponentMask uint64) (scale, significand uint64) {
	scale = bits >> fractionBits
	// This is 0 for a subnormal and otherwise 1, with no branch for zeros to mispredict.
	leadingBit := -(scale & exponentMask) >> 63
	return scale, bits&(1<<fractionBits-1) | leadingBit<<fractionBits
}

// addScaled adds a significand, or a sum of some that share a scale. It
// reports whether they were finite; if not, the digits no longer matter.
func addScaled[T Float](digits []int64, scale, significand uint64) bool {
	exponent := scale & specialExponent[T]()
	position := max(exponent, 1) - 1
	shift := position % digitBits
	sign := 1 - 2*int64(scale/(specialExponent[T]()+1))
	upper := significand >> (digitBits - shift)
	three := digits[position/digitBits:][:3]
	three[0] += sign * int64(significand<<shift&digitMask)
	three[1] += sign * int64(upper&digitMask)
	three[2] += sign * int64(upper>>digitBits)
	return exponent != specialExponent[T]()
}

func addEach[T Float](digits []int64, terms []T) (finite bool) {
	finite = true
	for _, x := range terms {
		scale, significand := split(toBits(x), fractionBits[T](), specialExponent[T]())
		finite = addScaled[T](digits, scale, significand) && finite
	}
	return finite
}

// bins hold a sum of significands for each sign and exponent.
type bins [1 << 12]uint64

// addBinned costs one addition to memory for each term. A bin goes into the
// digits only when it is half full, which takes a thousand terms at least.
func addBinned[T Float](digits []int64, terms []T) (finite bool) {
	var sums bins
	finite = true
	for {
		added := fillBins(&sums, terms)
		if added == len(terms) {
			break
		}
		full := toBits(terms[added-1]) >> fractionBits[T]()
		finite = addScaled[T](digits, full, sums[full]) && finite
		sums[full], terms = 0, terms[added:]
	}
	for scale, sum := range sums[:2*(specialExponent[T]()+1)] {
		if sum != 0 {
			finite = addScaled[T](digits, uint64(scale), sum) && finite
		}
	}
	return finite
}

// fillBins returns how many terms it added before it ran out of them, or a bin
// became half full. Kept apart from its caller, it holds its variables in registers.
//
//go:noinline
func fillBins[T Float](sums *bins, terms []T) int {
	for i, x := range terms {
		// The formats are spelled out, as generic helpers would add loads to this loop.
		var scale, significand uint64
		if unsafe.Sizeof(x) == 4 {
			scale, significand = split(uint64(math.Float32bits(float32(x))), 23, 1<<8-1)
		} else {
			scale, significand = split(math.Float64bits(float64(x)), 52, 1<<11-1)
		}
		sum := sums[scale] + significand
		sums[scale] = sum
		if int64(sum) < 0 {
			return i + 1
		}
	}
	return len(terms)
}

func noteSpecials[T Float](state []int64, terms []T) {
	infinity := fromBits[T](specialExponent[T]() << fractionBits[T]())
	for _, x := range terms {
		switch {
		case x != x:
			state[nans] = 1
		case x == infinity:
			state[positiveInfinities] = 1
		case x == -infinity:
			state[negativeInfinities] = 1
		}
	}
}
