// Package exact adds floats with no rounding until the end.
//
// Every finite float is a whole multiple of the smallest one, so a sum is one
// long integer. Its digits are 32 bits wide but kept in int64s, which leaves
// room to add 2³¹ such sums digit by digit, in any order, before carrying.
package exact

import (
	"math"
	"unsafe"
)

// Float is the types that can be summed.
type Float interface{ ~float32 | ~float64 }

// A state opens with counts of what its digits cannot express.
const (
	nans = iota
	positiveInfinities
	negativeInfinities
	// A sum is −0 only if all its terms are. These two count the states that
	// have such terms alone, and those that have any other.
	onlyNegativeZeros
	otherTerms
	counters
)

const (
	digitBits = 32
	digitMask = 1<<digitBits - 1
	// spareDigits follows the digit where the largest float starts: a word
	// added there spans three, and one more takes the carries.
	spareDigits = 4
	maxDigits   = (1<<11-1)/digitBits + spareDigits
)

// Storage has room for the state of a sum of either type.
type Storage [counters + maxDigits]int64

// The format of T. The compiler reduces each of these to a constant.

func isSingle[T Float]() bool { return unsafe.Sizeof(T(0)) == 4 }

func fractionBits[T Float]() uint {
	if isSingle[T]() {
		return 23
	}
	return 52
}

// specialExponent marks infinities and NaNs, and is also the exponent's mask.
func specialExponent[T Float]() uint64 {
	if isSingle[T]() {
		return 1<<8 - 1
	}
	return 1<<11 - 1
}

func signBit[T Float]() uint64 { return (specialExponent[T]() + 1) << fractionBits[T]() }

func toBits[T Float](x T) uint64 {
	if isSingle[T]() {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(float64(x))
}

func fromBits[T Float](bits uint64) T {
	if isSingle[T]() {
		return T(math.Float32frombits(uint32(bits)))
	}
	return T(math.Float64frombits(bits))
}

// carry leaves every digit from 0 to digitMask, but for the last, which has the sign.
func carry(digits []int64) {
	var over int64
	last := len(digits) - 1
	for i, digit := range digits[:last] {
		digit += over
		digits[i], over = digit&digitMask, digit>>digitBits
	}
	digits[last] += over
}
