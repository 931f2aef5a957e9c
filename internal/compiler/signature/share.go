package signature

// How often a condition holds in a loop that communicates. One such as step%k == 0 may guard much, and seldom, so its trips are counted.

import (
	"fmt"
	"slices"
)

// averageShares spares a caller the walk through all trips, if only conditions depend on the counter.
func (x *runner) averageShares(steps []Step, counter, trips *expr) []Step {
	steps = foldSilent(steps)
	needed := false
	Walk(steps, func(s Step) {
		if _, isBranch := s.(*Branch); !isBranch {
			needed = needed || slices.ContainsFunc(formulasOf(s), func(f *Formula) bool { return amountOf(*f).uses(counter) })
		}
	})
	Walk(steps, func(s Step) {
		if b, ok := s.(*Branch); ok && !needed {
			test := amountOf(b.Share)
			share := divide(hits(test, counter, trips), trips)
			if b.Share = share; !test.uses(counter) {
				b.Share = test
			} else if samplesRemainder(share) && !samplesRemainder(test) && typical(trips) > samples {
				x.result.doubt(Doubt{Site: b.Site, What: fmt.Sprintf("how often this condition holds is estimated from %d trips of its loop", samples)})
			}
		}
	})
	return steps
}

func samplesRemainder(e *expr) (found bool) {
	e.rewrite(func(sum *expr) *expr {
		if sum.op == opSum {
			sum.args[1].rewrite(func(part *expr) *expr {
				found = found || (part.op == opRemainder || part.op == opAnd) && part.uses(sum.args[0])
				return nil
			})
		}
		return nil
	})
	return found
}

// hits counts the trips in which a condition holds.
func hits(condition, counter, trips *expr) *expr {
	var counts []*expr
	for _, t := range condition.expanded() {
		count := sumOver(polynomial(t), counter, trips)
		for i, factor := range t.factors {
			rest := polynomial(product(t.coefficient, without(t.factors, i)))
			if periodic := periodicHits(factor, counter, trips); periodic != nil && !rest.uses(counter) {
				count = multiply(rest, periodic)
			} else if factor.op == opPositive && rest.uses(counter) {
				if stride, start, ok := affine(factor.args[0], counter); ok && stride.is(1) {
					from := clamp(subtract(one, start))
					count = hits(rest.replace(counter, add(counter, from)), counter, clamp(subtract(trips, from)))
					break
				}
			}
		}
		counts = append(counts, count)
	}
	return add(counts...)
}

// periodicHits counts the trips in which (counter + start) % period == wanted. It returns nil for another test.
func periodicHits(test, counter, trips *expr) *expr {
	if test.op != opZero || periodOf(test.args[0], counter) == nil {
		return nil
	}
	terms := test.args[0].expanded()
	t := terms[slices.IndexFunc(terms, func(t term) bool { return polynomial(t).uses(counter) })]
	stride, start, _ := affine(t.factors[0].args[0], counter)
	period, wanted := t.factors[0].args[1], scale(subtract(polynomial(t), test.args[0]), 1/t.coefficient)
	// Counting down, the last trip has the least number.
	if stride.is(-1) {
		start = subtract(add(start, one), trips)
	}
	from, possible := subtract(start, wanted), one
	if !wanted.is(0) {
		possible = multiply(atMost(zero, wanted), less(wanted, period))
	}
	if from.is(1) {
		return multiply(possible, quotient(trips, period))
	}
	return multiply(possible, subtract(ceiling(add(from, trips), period), ceiling(from, period)))
}
