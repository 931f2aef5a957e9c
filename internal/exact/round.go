package exact

import (
	"math/bits"
	"slices"
)

// Round returns the T nearest to a state's sum, and of two the even one. It
// uses the state up.
func Round[T Float](state []int64) T {
	infinity := specialExponent[T]() << fractionBits[T]()
	switch positive, negative := state[positiveInfinities] > 0, state[negativeInfinities] > 0; {
	case state[nans] > 0 || positive && negative:
		return fromBits[T](infinity | 1<<(fractionBits[T]()-1))
	case positive:
		return fromBits[T](infinity)
	case negative:
		return fromBits[T](signBit[T]() | infinity)
	case state[onlyNegativeZeros] > 0 && state[otherTerms] == 0:
		return fromBits[T](signBit[T]())
	}
	digits := state[counters:]
	carry(digits)
	var sign uint64
	last := len(digits) - 1
	if digits[last] < 0 {
		sign = signBit[T]()
		for i := range digits {
			digits[i] = -digits[i]
		}
		carry(digits)
	}
	if digits[last] != 0 {
		return fromBits[T](sign | infinity)
	}
	return fromBits[T](sign | min(encode(digits, int(fractionBits[T]())), infinity))
}

// encode returns the exponent and fraction of the float nearest to a positive
// number. The significand is added to the exponent's field, so that its leading
// bit, and any carry from rounding, raise the exponent as they should.
func encode(digits []int64, fractionBits int) uint64 {
	top := len(digits) - 1
	for top > 0 && digits[top] == 0 {
		top--
	}
	dropped := top*digitBits + bits.Len64(uint64(digits[top])) - (fractionBits + 1)
	if dropped <= 0 {
		return bitsFrom(digits, 0)
	}
	halves := bitsFrom(digits, dropped-1)
	significand := halves >> 1
	if halves&1 != 0 && (significand&1 != 0 || anyBitBelow(digits, dropped-1)) {
		significand++
	}
	return uint64(dropped)<<fractionBits + significand
}

// bitsFrom returns the 64 bits that start at a position.
func bitsFrom(digits []int64, position int) uint64 {
	three, shift := digits[position/digitBits:][:3], position%digitBits
	return uint64(three[0])>>shift | uint64(three[1])<<(digitBits-shift) | uint64(three[2])<<(2*digitBits-shift)
}

func anyBitBelow(digits []int64, position int) bool {
	whole := position / digitBits
	return digits[whole]&(1<<(position%digitBits)-1) != 0 ||
		slices.ContainsFunc(digits[:whole], func(digit int64) bool { return digit != 0 })
}
