package signature

// Finding and replacing the variables of an expression.

import "slices"

// with is an atom like e, of other arguments.
func (e *expr) with(args []*expr) *expr {
	switch e.op {
	case opLoad:
		return bounded(seal(&expr{op: opLoad, name: e.name, args: args, traits: loaded}))
	case opPositive:
		return positive(args[0])
	case opZero:
		return equal(args[0], zero)
	case opPick:
		return pick(args[0], args[1], args[2])
	case opMin:
		return least(args[0], args[1])
	case opMax:
		if args[0].is(0) {
			return clamp(args[1])
		}
		return greatest(args[0], args[1])
	case opQuotient, opCeiling:
		return rounded(e.op, args[0], args[1])
	case opRemainder:
		return remainder(args[0], args[1])
	case opInverse:
		return inverse(args[0])
	case opPower:
		if args[1].is(0) {
			return one
		}
	case opSum:
		return sumOver(args[1], args[0], args[2])
	}
	return atom(e.op, args...)
}

// rewrite replaces each part of e for which change gives something, from the outside in.
func (e *expr) rewrite(change func(*expr) *expr) *expr {
	if changed := change(e); changed != nil {
		return changed
	}
	var parts []*expr
	same := true
	for part := range e.parts {
		parts = append(parts, part.rewrite(change))
		same = same && parts[len(parts)-1] == part
	}
	if same {
		return e
	} else if e.op != opPolynomial {
		return e.with(parts)
	}
	terms := make([]*expr, len(e.terms))
	for i, t := range e.terms {
		terms[i], parts = multiply(number(t.coefficient), parts[:len(t.factors)]...), parts[len(t.factors):]
	}
	return add(terms...)
}

// replace puts something else in the place of an atom.
func (e *expr) replace(old, with *expr) *expr {
	return e.rewrite(func(part *expr) *expr {
		if part.equals(old) {
			return with
		} else if part.mask&old.mask != old.mask {
			return part
		}
		return nil
	})
}

func (e *expr) binds(v *expr) bool { return (e.op == opSum || e.op == opUntil) && e.args[0].equals(v) }

func (e *expr) uses(v *expr) bool {
	if e.mask&v.mask == 0 || e.binds(v) {
		return false
	}
	for part := range e.parts {
		if part.uses(v) {
			return true
		}
	}
	return e.equals(v)
}

// variables returns those that have one of some traits.
func (e *expr) variables(t traits) (found []*expr) {
	e.rewrite(func(part *expr) *expr {
		if !part.has(t) {
			return part
		} else if part.op == opVariable && !slices.ContainsFunc(found, part.equals) {
			found = append(found, part)
		}
		return nil
	})
	return found
}
