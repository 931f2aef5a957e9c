package manyrail

import (
	"cmp"
	"math"
	"reflect"
)

// LogicalAnd is a && b, for [AllreduceFunc] and its kin: whether all ranks gave true.
func LogicalAnd(a, b bool) bool { return a && b }

// LogicalOr is a || b, for [AllreduceFunc] and its kin: whether any rank gave true.
func LogicalOr(a, b bool) bool { return a || b }

// LogicalXor is a != b, for [AllreduceFunc] and its kin: whether an odd number of ranks gave true.
func LogicalXor(a, b bool) bool { return a != b }

// Loc is a value and where it was found, such as a rank or a place in an array.
type Loc[T cmp.Ordered] struct {
	Value T
	Index int
}

// MinLoc returns the one with the lesser Value, and of equals the one with the
// lower Index. It is for [AllreduceFunc] and its kin. As with [Min], a NaN wins
// over any number, and −0 is less than +0. All NaNs count as equal.
func MinLoc[T cmp.Ordered](a, b Loc[T]) Loc[T] {
	switch {
	case a.Value < b.Value:
		return a
	case b.Value < a.Value:
		return b
	}
	return breakTie(a, b, true)
}

// MaxLoc returns the one with the greater Value, and of equals the one with the
// lower Index. It is for [AllreduceFunc] and its kin. As with [Max], a NaN wins
// over any number, and +0 is greater than −0. All NaNs count as equal.
func MaxLoc[T cmp.Ordered](a, b Loc[T]) Loc[T] {
	switch {
	case a.Value > b.Value:
		return a
	case b.Value > a.Value:
		return b
	}
	return breakTie(a, b, false)
}

// breakTie chooses between values of which neither is less than the other.
func breakTie[T cmp.Ordered](a, b Loc[T], negativeZeroWins bool) Loc[T] {
	var zero T
	aWins := a.Index <= b.Index
	switch {
	case isNaN(a.Value) != isNaN(b.Value):
		aWins = isNaN(a.Value)
	case a.Value == zero && hasSignBit(a.Value) != hasSignBit(b.Value):
		aWins = hasSignBit(a.Value) == negativeZeroWins
	}
	if aWins {
		return a
	}
	return b
}

func isNaN[T cmp.Ordered](x T) bool { return x != x }

func hasSignBit[T cmp.Ordered](x T) bool {
	v := reflect.ValueOf(x)
	return v.CanFloat() && math.Signbit(v.Float())
}
