package signature

// The runner executes a program on symbols. All that may change is in cells, with a journal of their
// old values, so it can try a branch or an iteration, see what that does, and take it back.

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// maxEffort bounds the statements, expressions and parts of formulas that are handled, to a few seconds' worth.
const maxEffort = 1_000_000

type runner struct {
	fset         *token.FileSet
	info         *types.Info
	declarations map[*types.Func]*ast.FuncDecl
	globals      map[types.Object]*cell
	frame        *frame
	// jump holds none, or where control is going.
	jump *cell

	journal []change
	// clock orders the births and reads of cells, and numbers whatever needs a name of its own.
	clock, effort, inputs int
	// facts are the conditions of the branches that are open.
	facts                       []*expr
	loops, teamLoops, unrolling int
	sheet                       sheet
	// afterwards has what is left to do when the statement ends.
	afterwards []func()

	// varying has the floating-point variables that a loop has made data. Knowing them saves a pass.
	varying   map[types.Object]bool
	commSizes []*expr
	chances   map[uint64]Site
	// texts has the strings from the command line.
	texts    map[uint64]Parameter
	unknowns map[string]*expr
	tags     map[*Message]*expr
	compiler *compiler
	result   *Signature
}

type cell struct {
	value      value
	born, read int
	variable   types.Object
}

type change struct {
	cell  *cell
	value value
}

// frame is one call.
type frame struct {
	body          *ast.BlockStmt
	call          token.Pos
	outer, caller *frame
	variables     map[types.Object]*cell
	arguments     map[*types.TypeParam]types.Type
	signature     *types.Signature
	results       []*cell
	end           special
	targets       []target
	deferred      []deferral
	// facts counts the branches that were open at the call.
	facts int
}

func (x *runner) tick() int {
	x.clock++
	return x.clock
}

func (x *runner) fresh(name string, t traits) *expr {
	return variable(fmt.Sprintf("%s#%d", name, x.tick()), t)
}

func (x *runner) newCell(v value) *cell { return &cell{value: v, born: x.tick()} }

func (x *runner) get(c *cell) value {
	c.read = x.tick()
	return c.value
}

func (x *runner) set(c *cell, v value) {
	if e, ok := v.(*expr); ok {
		x.effort += e.size / 2
	}
	x.journal = append(x.journal, change{c, c.value})
	c.value = v
}

func (x *runner) declare(v types.Object, initial value) *cell {
	if x.varying[v] {
		initial = x.dataOf(v.Type())
	}
	c := x.newCell(initial)
	c.variable, x.frame.variables[v] = v, c
	return c
}

func (x *runner) cellOf(v types.Object) *cell {
	for f := x.frame; f != nil; f = f.outer {
		if c := f.variables[v]; c != nil {
			return c
		}
	}
	if x.globals[v] == nil {
		x.globals[v] = &cell{value: x.foreignVariable(v)}
	}
	return x.globals[v]
}

// outcome is what some code would do.
type outcome struct {
	changes []change
	steps   []Step
}

func valueIn(changes []change, c *cell) (v value, found bool) {
	if i := slices.IndexFunc(changes, func(made change) bool { return made.cell == c }); i >= 0 {
		return changes[i].value, true
	}
	return c.value, false
}

// try runs code, and takes back its changes to all cells that were there before.
func (x *runner) try(run func()) (o outcome) {
	mark, start, outer := len(x.journal), x.clock, x.sheet
	x.sheet = sheet{}
	run()
	o.steps, x.sheet = x.sheet.close(), outer
	for _, old := range slices.Backward(x.journal[mark:]) {
		if old.cell.born <= start {
			if _, seen := valueIn(o.changes, old.cell); !seen {
				o.changes = append(o.changes, change{old.cell, old.cell.value})
			}
			old.cell.value = old.value
		}
	}
	x.journal = x.journal[:mark]
	return o
}

// branch runs both sides of a condition, and drops one that fails.
func (x *runner) branch(at token.Pos, condition *expr, then, otherwise func()) {
	for _, fact := range x.facts {
		condition = assume(condition, fact)
		x.effort += 1 + (condition.size+fact.size)/8
	}
	if condition.is(1) {
		then()
		return
	} else if condition.is(0) {
		otherwise()
		return
	}
	condition = x.decidable(at, condition)
	side := func(fact *expr, run func()) (o outcome, fails bool) {
		x.facts = append(x.facts, fact)
		o = x.try(run)
		x.facts = x.facts[:len(x.facts)-1]
		jump, _ := valueIn(o.changes, x.jump)
		return o, jump == failure
	}
	a, aFails := side(condition, then)
	b, bFails := side(not(condition), otherwise)
	if aFails || bFails {
		if aFails {
			a = b
		}
		for _, made := range a.changes {
			x.set(made.cell, made.value)
		}
		x.emit(a.steps...)
		return
	}
	for _, made := range b.changes {
		if _, both := valueIn(a.changes, made.cell); !both {
			a.changes = append(a.changes, change{made.cell, x.get(made.cell)})
		}
	}
	for _, made := range a.changes {
		other, both := valueIn(b.changes, made.cell)
		if !both {
			x.get(made.cell)
		}
		x.set(made.cell, merge(condition, made.value, other))
	}
	if len(a.steps)+len(b.steps) > 0 {
		x.emit(&Branch{x.site(at), condition, a.steps, b.steps})
	}
}

// assume simplifies e where a condition holds.
func assume(e, fact *expr) *expr {
	if _, known := e.constant(); known || e == data {
		return e
	} else if e.equals(fact) {
		return one
	} else if opposite := not(fact); opposite.op != opPolynomial {
		return e.replace(opposite, zero)
	} else if terms := fact.expanded(); len(terms) == 1 {
		for _, factor := range terms[0].factors {
			e = e.replace(factor, one)
		}
	}
	return e
}

// decidable gives a condition on data a variable of its own.
func (x *runner) decidable(at token.Pos, condition *expr) *expr {
	if !condition.has(loaded) {
		return condition
	}
	return x.chance(at)
}

func (x *runner) chance(at token.Pos) *expr {
	chance := x.fresh("chance", chancy|truthful)
	x.chances[chance.hash] = x.site(at)
	return chance
}

// each applies a function to every value that v may be.
func (x *runner) each(at token.Pos, v value, f func(value) value) value {
	c, ok := v.(*choice)
	if !ok {
		return f(v)
	} else if c.then == none {
		return x.each(at, c.other, f)
	} else if c.other == none {
		return x.each(at, c.then, f)
	}
	result := x.newCell(nil)
	x.branch(at, c.condition, func() { x.set(result, x.each(at, c.then, f)) }, func() { x.set(result, x.each(at, c.other, f)) })
	if result.value == nil {
		return opaque
	}
	return result.value
}

func (x *runner) site(at token.Pos) Site {
	position := x.fset.Position(at)
	return Site{position.Filename, position.Line}
}

func (x *runner) doubt(at token.Pos, format string, details ...any) {
	x.result.doubt(Doubt{Site: x.site(at), What: fmt.Sprintf(format, details...)})
}

func (s *Signature) doubt(d Doubt) {
	if !slices.Contains(s.Doubts, d) {
		s.Doubts = append(s.Doubts, d)
	}
}
