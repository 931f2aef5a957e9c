package signature

// The operations that are not polynomial, each with its simplifications.

import (
	"math"
	"slices"
)

// atom works out at once what has only constant arguments.
func atom(o op, args ...*expr) *expr {
	var values [3]float64
	for i, argument := range args {
		var known bool
		if values[i], known = argument.constant(); !known {
			e := &expr{op: o, args: args}
			if o == opInverse || o == opLog2 || o == opPower && args[1].has(fractional) {
				e.traits = fractional
			}
			return bounded(seal(e))
		}
	}
	result := apply(o, values[0], values[1], values[2])
	if math.IsNaN(result) || math.IsInf(result, 0) {
		return data
	}
	return number(result)
}

// floor returns a number that e is never below. With trusting, no parameter is negative.
func (e *expr) floor(trusting bool) float64 {
	none := math.Inf(-1)
	switch e.op {
	case opPolynomial:
		total := 0.0
		for _, t := range e.terms {
			least := t.coefficient
			for _, factor := range t.factors {
				if low := factor.floor(trusting); t.coefficient > 0 && low >= 0 {
					least *= low
				} else if t.coefficient > 0 || !factor.has(truthful) {
					return none
				}
			}
			total += least
		}
		return total
	case opVariable:
		if e.equals(ranks) || e.equals(threads) {
			return 1
		} else if e.has(provisional) || e.has(signed) && !trusting {
			return none
		}
		return 0
	case opPositive, opZero, opUntil:
		return 0
	case opSide:
		return 1
	case opMax:
		return max(e.args[0].floor(trusting), e.args[1].floor(trusting))
	case opMin, opPick:
		return min(e.args[len(e.args)-2].floor(trusting), e.args[len(e.args)-1].floor(trusting))
	case opQuotient, opCeiling, opRemainder, opInverse, opPower, opAnd, opXor, opSum:
		if !slices.ContainsFunc(e.args, func(a *expr) bool { return a.floor(trusting) < 0 }) {
			return 0
		}
	}
	return none
}

func positive(e *expr) *expr {
	switch {
	case e.floor(false) > 0 || e.equals(ranksAbove):
		return one
	case scale(e, -1).floor(false) >= 0:
		return zero
	case e.op == opMax && e.args[0].is(0):
		return positive(e.args[1])
	case e.op == opRemainder && e.args[0].has(counting) && e.floor(true) >= 0:
		return not(equal(e, zero))
	}
	return atom(opPositive, e)
}

var ranksAbove = subtract(ranks, rank)

func less(a, b *expr) *expr { return positive(subtract(b, a)) }

func atMost(a, b *expr) *expr {
	if a.has(fractional) || b.has(fractional) {
		return not(less(b, a))
	}
	return less(a, add(b, one))
}

func equal(a, b *expr) *expr {
	if a.op == opText && b.op == opText && !a.equals(b) {
		return zero
	}
	difference, opposite := subtract(a, b), subtract(b, a)
	if difference.floor(false) > 0 || opposite.floor(false) > 0 {
		return zero
	}
	if terms := difference.expanded(); len(terms) > 0 && terms[len(terms)-1].coefficient < 0 {
		difference = opposite
	}
	return atom(opZero, difference)
}

// isTruth reports whether e is made of truth values alone.
func (e *expr) isTruth() bool {
	return !slices.ContainsFunc(e.expanded(), func(t term) bool {
		return math.Abs(t.coefficient) > 1 || slices.ContainsFunc(t.factors, func(factor *expr) bool { return !factor.has(truthful) })
	})
}

func pick(condition, a, b *expr) *expr {
	if condition.is(1) || a.equals(b) {
		return a
	} else if condition.is(0) {
		return b
	}
	a, b = a.given(condition), b.given(not(condition))
	if difference := subtract(a, b); difference.isTruth() {
		return add(b, multiply(condition, difference))
	}
	return atom(opPick, condition, a, b)
}

func (e *expr) given(condition *expr) *expr {
	if e.op == opPick && e.args[0].equals(condition) {
		return e.args[1]
	} else if e.op == opPick && e.args[0].equals(not(condition)) {
		return e.args[2]
	}
	return e
}

func least(a, b *expr) *expr {
	if a.op == opMin && slices.ContainsFunc(a.args, b.equals) {
		return a
	} else if subtract(a, b).floor(false) >= 0 {
		return b
	} else if subtract(b, a).floor(false) >= 0 {
		return a
	}
	return atom(opMin, a, b)
}

func greatest(a, b *expr) *expr {
	if subtract(a, b).floor(false) >= 0 {
		return a
	} else if subtract(b, a).floor(false) >= 0 {
		return b
	}
	return atom(opMax, a, b)
}

// clamp is for counts, which parameters do not make negative by their sign alone.
func clamp(e *expr) *expr {
	if e.floor(true) >= 0 {
		return e
	}
	return greatest(zero, e)
}

func inverse(e *expr) *expr {
	if e.op == opInverse {
		return e.args[0]
	} else if len(e.terms) != 1 {
		return atom(opInverse, e)
	}
	result := number(1 / e.terms[0].coefficient)
	for _, factor := range e.terms[0].factors {
		result = multiply(result, inverse(factor))
	}
	return result
}

// exactly returns a / b if that is whole by its form, and otherwise nil.
func exactly(a, b *expr) *expr {
	if len(b.expanded()) != 1 || b.has(fractional) {
		return nil
	}
	if ratio := divide(a, b); !ratio.has(fractional) {
		return ratio
	}
	return nil
}

// rounded divides, as opQuotient or opCeiling says.
func rounded(o op, a, b *expr) *expr {
	if ratio := exactly(a, b); ratio != nil {
		return ratio
	}
	return atom(o, a, b)
}

func quotient(a, b *expr) *expr { return rounded(opQuotient, a, b) }
func ceiling(a, b *expr) *expr  { return rounded(opCeiling, a, b) }

func remainder(a, b *expr) *expr {
	if exactly(a, b) != nil {
		return zero
	}
	return atom(opRemainder, a, b)
}
