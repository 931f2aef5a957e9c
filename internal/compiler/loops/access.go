package loops

// What reading and writing a place means for the footprint.

import (
	"go/ast"
	"go/types"
	"slices"
)

func (x *executor) load(p place, node ast.Expr) value {
	switch p.kind {
	case held:
		return *p.value
	case inPrivate:
		return x.fromPrivate(p.typ)
	case lost:
		x.refuseLost(node)
	}
	switch t := coreOf(p.typ).(type) {
	case *types.Struct, *types.Array:
		if x.sequential {
			x.note(Read, p, node) // the copy may outlive the statement
		}
		return copyOf{p, node}
	case *types.Slice:
		array := x.fetchReference(p, node)
		return window{array, t.Elem(), zero, apply(Len, array)}
	case *types.Pointer:
		return pointer{singlePlace(apply(Deref, x.fetchReference(p, node)), t.Elem())}
	case *types.Signature:
		if v, ok := p.where.Object.(*types.Var); ok && x.literals[v] != nil {
			x.callees[ast.Unparen(node).(*ast.Ident)] = v
			return function{signature: x.literals[v].Type, body: x.literals[v].Body, around: x.outermost}
		}
	}
	if isBasic(p.typ, types.IsString) && p.where.IsInvariant() {
		return private{apply(Len, apply(Fetch, p.where))}
	}
	if isBasic(p.typ, types.IsNumeric|types.IsBoolean) || isTypeParameter(p.typ) {
		return x.fetchNumber(p, x.note(Read, p, node))
	}
	return opaque{}
}

func (x *executor) fetchReference(p place, node ast.Expr) *Expr {
	if p.single && !p.where.IsInvariant() {
		x.replicate(node, "it follows %s, behind a pointer that differs between iterations", textOf(node))
	}
	return build(Expr{Op: Fetch, source: &access{elem: p.elem}}, p.where)
}

func (x *executor) fetchNumber(p place, read *access) value {
	as := "int"
	switch fixed := p.single && p.where.IsInvariant(); {
	case isBasic(p.typ, types.IsBoolean) && fixed:
		as = "bool"
	case !isBasic(p.typ, types.IsInteger), !fixed && (p.single || x.sequential || p.where.isVague() || x.unsteady[read.node]):
		return opaque{}
	}
	read.isInteger = true
	fetched := build(Expr{Op: Fetch, source: read}, p.where)
	if p.typ != types.Universe.Lookup(as).Type() {
		fetched = build(Expr{Op: Convert, Name: as}, fetched)
	}
	return number{fetched}
}

func (x *executor) store(p place, v value, node ast.Expr) {
	switch name := textOf(node); {
	case p.kind == inPrivate:
		x.keep(v, p.typ)
	case p.kind == lost:
		x.refuseLost(node)
	case p.kind == held:
		x.refuse(node, "iterations depend on each other: one changes a map that all share, in %s, while another uses it; "+
			"give each iteration its own element of a slice, and fill the map after the loop", name)
	case p.single && p.where.IsInvariant():
		x.refuse(node, "iterations depend on each other: one writes %s, and another writes or reads the same %[1]s; "+
			"declare it inside the body, give each iteration its own element, or use team.Sum, Min, Max or Reduce", name)
	default:
		x.consume(v, p.typ)
		x.write(Write, p, node)
	}
}

func (x *executor) write(kind Kind, p place, node ast.Expr) {
	switch name := textOf(node); {
	case !isPlain(p.typ) || p.rough && !isPlain(p.elem):
		x.replicate(node, "it stores a slice, a string or a pointer in %s", name)
	case p.single:
		x.replicate(node, "it writes %s through a pointer that differs between iterations", name)
	}
	x.note(kind, x.widened(p), node)
}

// widened takes a write whose subscript is data for one anywhere in its slice, if that is the iteration's own.
func (x *executor) widened(p place) place {
	if p.in == nil || p.array.IsInvariant() && p.in.start.IsInvariant() || !simplify(subtract(p.index, p.in.start)).has((*Expr).isLoaded) {
		return p
	}
	p.index = x.anywhereIn(*p.in)
	p.where = apply(Element, p.array, p.index)
	return p
}

func (x *executor) refuseLost(node ast.Expr) {
	x.refuse(node, "it cannot be seen which memory %s is in; reach it from a slice that is set once, before the loop or in the body", textOf(node))
}

// note records an access, with the loops and conditions around it.
func (x *executor) note(kind Kind, p place, node ast.Expr) *access {
	if p.array == unknown || p.where == unknown {
		x.refuseLost(node)
	}
	a := &access{kind: kind, node: node, array: p.array, index: p.index, elem: p.elem, part: p.typ, single: p.single, nest: slices.Clone(x.nest)}
	if !p.rough && !isGenericInline(p.elem) && sizes.Sizeof(p.typ) != sizes.Sizeof(p.elem) {
		a.offset, a.size, a.isPart = p.offset, sizes.Sizeof(p.typ), true
	}
	// Counters are numbered as they are made, and a range mentions only earlier ones.
	var vague []*Expr
	for todo := slices.Clone(p.where.counters); len(todo) > 0; todo = todo[1:] {
		if c := todo[0]; c.anywhere != nil && !slices.Contains(vague, c) {
			vague, todo = append(vague, c), slices.Concat(todo, c.anywhere.From.counters, c.anywhere.To.counters)
		}
	}
	slices.SortFunc(vague, func(a, b *Expr) int { return int(a.Value - b.Value) })
	for _, c := range vague {
		a.nest = append(a.nest, *c.anywhere)
	}
	if kind == Write && (p.rough || len(vague) > 0) {
		a.kind = MayWrite
	}
	x.accesses = append(x.accesses, a)
	return a
}
