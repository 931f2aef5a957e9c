package loops

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// Op is the kind of an Expr.
type Op uint8

// The kinds. All integers are ints.
const (
	unknownOp Op = iota
	Constant     // Value
	Truth        // Value is 0 or 1
	Counter      // a loop's variable, called Name
	Bound        // Name is lo or hi, of the block of iterations
	Binary       // Args[0] Token Args[1]
	Not
	Least
	Greatest
	Pick    // Args[1] if Args[0] holds, or else Args[2]
	Convert // to the type Name
	Len
	Cap

	// Places in memory.
	Variable // Object
	Field    // Name, of the place Args[0]
	Deref    // of the pointer Args[0]
	Element  // Args[1], of the slice Args[0]

	// Values, from the place Args[0].
	Fetch   // what it holds
	SliceOf // the array, as a slice
	One     // a slice of it alone
)

// Expr is something that a footprint can work out without running the loop.
type Expr struct {
	Op     Op
	Value  int64
	Token  token.Token
	Name   string
	Object types.Object
	Args   []*Expr
	// Steers marks a Fetch from memory that may be stale, or that Inputs do not cover.
	Steers bool

	// key is equal for equal expressions.
	key string
	// counters are all that it mentions.
	counters []*Expr
	// anywhere, in a Counter, is the range of a subscript that cannot be foreseen.
	anywhere *Control
	// source is the read behind a Fetch.
	source *access
}

// longestKey stops conditions and choices from growing exponentially.
const longestKey = 2000

var (
	unknown = &Expr{key: "?"}
	always  = build(Expr{Op: Truth, Value: 1})
	never   = build(Expr{Op: Truth})
	zero    = constant(0)
	one     = constant(1)
)

// build makes unknown of anything that holds an unknown, except in && and ||.
func build(e Expr, args ...*Expr) *Expr {
	var key strings.Builder
	fmt.Fprintf(&key, "%d.%d.%d.%s", e.Op, e.Value, e.Token, e.Name)
	if e.Object != nil {
		fmt.Fprintf(&key, "@%d", e.Object.Pos())
	}
	e.Args, e.counters = args, nil
	key.WriteByte('(')
	for _, arg := range args {
		if arg == unknown && e.Token != token.LAND && e.Token != token.LOR {
			return unknown
		}
		key.WriteString(arg.key + ",")
		for _, c := range arg.counters {
			if !e.mentions(c) {
				e.counters = append(e.counters, c)
			}
		}
	}
	if e.key = key.String() + ")"; len(e.key) > longestKey {
		return unknown
	}
	return &e
}

func constant(value int64) *Expr { return build(Expr{Op: Constant, Value: value}) }

func apply(op Op, args ...*Expr) *Expr { return build(Expr{Op: op}, args...) }

func newCounter(name string, id int) *Expr {
	c := build(Expr{Op: Counter, Name: name, Value: int64(id)})
	c.counters = []*Expr{c}
	return c
}

func (e *Expr) mentions(counter *Expr) bool { return slices.Contains(e.counters, counter) }

// IsInvariant reports whether e is the same in all iterations of all loops.
func (e *Expr) IsInvariant() bool { return len(e.counters) == 0 }

func (e *Expr) is(value int64) bool { return e.Op == Constant && e.Value == value }

// has reports whether e or any part of it matches.
func (e *Expr) has(match func(*Expr) bool) bool {
	return match(e) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.has(match) })
}

// Walk visits e, and its parts wherever visit returns true.
func (e *Expr) Walk(visit func(*Expr) bool) {
	if visit(e) {
		for _, arg := range e.Args {
			arg.Walk(visit)
		}
	}
}

// isVague reports whether e stands for several values.
func (e *Expr) isVague() bool {
	return e == unknown || slices.ContainsFunc(e.counters, func(c *Expr) bool { return c.anywhere != nil })
}

// isData reports whether e is an integer from an array.
func (e *Expr) isData() bool {
	return e.Op == Fetch && e.source != nil && e.source.isInteger && !e.source.single
}

// isLoaded reports whether e is data that differs between turns of some loop.
func (e *Expr) isLoaded() bool { return e.isData() && !e.IsInvariant() }

func (e *Expr) substitute(counter, by *Expr) *Expr {
	switch {
	case e == counter:
		return by
	case !e.mentions(counter):
		return e
	}
	if name := e.wrapping(); name != "" {
		return wrapTo(name, unwrapped(e, name).substitute(counter, by))
	}
	args := make([]*Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = arg.substitute(counter, by)
	}
	if e.Op == Binary {
		return simplify(binary(args[0], e.Token, args[1]))
	}
	return fold(*e, args...)
}
