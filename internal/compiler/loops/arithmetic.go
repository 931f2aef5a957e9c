package loops

// The operations that build an Expr, each with its simplifications.

import (
	"go/token"
	"slices"
)

// fold is build, but leaves the Go compiler no constant that it could find too large for a type.
func fold(e Expr, args ...*Expr) *Expr {
	if !slices.ContainsFunc(args, func(arg *Expr) bool { return arg.Op != Constant }) {
		switch e.Op {
		case Least:
			return constant(min(args[0].Value, args[1].Value))
		case Greatest:
			return constant(max(args[0].Value, args[1].Value))
		case Convert:
			return args[0]
		}
	}
	return build(e, args...)
}

func add(a, b *Expr) *Expr      { return binary(a, token.ADD, b) }
func subtract(a, b *Expr) *Expr { return binary(a, token.SUB, b) }
func multiply(a, b *Expr) *Expr { return binary(a, token.MUL, b) }
func and(a, b *Expr) *Expr      { return binary(a, token.LAND, b) }
func or(a, b *Expr) *Expr       { return binary(a, token.LOR, b) }

func binary(a *Expr, op token.Token, b *Expr) *Expr {
	switch {
	case a.Op == Constant && b.Op == Constant:
		if value := compute(a.Value, op, b.Value); opposite[op] == 0 {
			return constant(value)
		} else if value != 0 {
			return always
		}
		return never
	case op == token.LAND && (a == never || b == always), op == token.LOR && (a == always || b == never),
		(op == token.ADD || op == token.SUB) && b.is(0), op == token.MUL && b.is(1):
		return a
	case op == token.LAND && (b == never || a == always), op == token.LOR && (b == always || a == never),
		op == token.ADD && a.is(0), op == token.MUL && a.is(1):
		return b
	case op == token.ADD && b.Op == Constant && b.Value < 0:
		op, b = token.SUB, constant(-b.Value)
	}
	return build(Expr{Op: Binary, Token: op}, a, b)
}

// opposite has all comparisons.
var opposite = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ, token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
}

// compute gives 0 where the program would panic, and 1 for true.
func compute(a int64, op token.Token, b int64) int64 {
	switch op {
	case token.ADD:
		return a + b
	case token.SUB:
		return a - b
	case token.MUL:
		return a * b
	case token.AND, token.LAND:
		return a & b
	case token.OR, token.LOR:
		return a | b
	case token.XOR:
		return a ^ b
	case token.AND_NOT:
		return a &^ b
	case token.SHL:
		return a << max(b, 0)
	case token.SHR:
		return a >> max(b, 0)
	}
	switch {
	case op == token.QUO && b != 0:
		return a / b
	case op == token.REM && b != 0:
		return a % b
	case op == token.EQL && a == b, op == token.NEQ && a != b, op == token.LSS && a < b,
		op == token.LEQ && a <= b, op == token.GTR && a > b, op == token.GEQ && a >= b:
		return 1
	}
	return 0
}

// not leaves no negation above && or ||, so that relax can work on the leaves.
func not(e *Expr) *Expr {
	switch {
	case e == always:
		return never
	case e == never:
		return always
	case e.Op == Not:
		return e.Args[0]
	case e.Token == token.LAND:
		return or(not(e.Args[0]), not(e.Args[1]))
	case e.Token == token.LOR:
		return and(not(e.Args[0]), not(e.Args[1]))
	case opposite[e.Token] != 0:
		return binary(e.Args[0], opposite[e.Token], e.Args[1])
	}
	return apply(Not, e)
}

// relax returns a condition that holds whenever e does, without the unknown tests and those to drop.
func relax(e *Expr, drop func(test *Expr) bool) (relaxed *Expr, exact bool) {
	if e.Token == token.LAND || e.Token == token.LOR {
		a, aExact := relax(e.Args[0], drop)
		b, bExact := relax(e.Args[1], drop)
		if relaxed = binary(a, e.Token, b); relaxed == unknown {
			return always, false
		}
		return relaxed, aExact && bExact
	}
	if e.has((*Expr).isVague) || e.has((*Expr).isData) || drop(e) {
		return always, false
	}
	return e, true
}

func pick(condition, yes, no *Expr) *Expr {
	switch {
	case yes.key == no.key, condition == always:
		return yes
	case condition == never:
		return no
	case condition.has((*Expr).isVague), yes.has((*Expr).isVague), no.has((*Expr).isVague):
		return unknown
	}
	if op := condition.Token; opposite[op] != 0 && op != token.EQL && op != token.NEQ {
		less, greater := condition.Args[0], condition.Args[1]
		if op == token.GTR || op == token.GEQ {
			less, greater = greater, less
		}
		if yes.key == less.key && no.key == greater.key {
			return apply(Least, no, yes)
		}
		if yes.key == greater.key && no.key == less.key {
			return apply(Greatest, no, yes)
		}
	}
	return apply(Pick, condition, yes, no)
}
