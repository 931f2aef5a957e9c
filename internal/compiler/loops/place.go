package loops

// The place that an expression names.

import (
	"go/ast"
	"go/types"
	"slices"
)

type placeKind uint8

const (
	// held is no place, but a value that an expression or a local variable has.
	held placeKind = iota
	inPrivate
	// shared places are all elements of arrays, if only of an array of one.
	shared
	lost
)

type place struct {
	kind  placeKind
	typ   types.Type
	value *value

	// where names a shared place, which is the bytes from offset on of array[index].
	where, array, index *Expr
	// in is the slice that it has been reached from, if any.
	in     *window
	elem   types.Type
	offset int64
	// single marks a variable, or the target of a pointer. rough says that offset is not known.
	single, rough bool
}

func holding(v value, t types.Type) place {
	switch v := v.(type) {
	case copyOf:
		return v.from
	case stored:
		return place{kind: inPrivate, typ: t}
	}
	return place{kind: held, typ: t, value: &v}
}

func singlePlace(where *Expr, t types.Type) place {
	return place{kind: shared, typ: t, where: where, array: apply(One, where), index: zero, elem: t, single: true}
}

// at calls use with each place that e may name.
func (x *executor) at(e ast.Expr, use func(place) value) value {
	t := x.Info.TypeOf(e)
	useValue := func(v value) value { return x.each(v, func(v value) value { return use(holding(v, t)) }) }
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := x.Info.Uses[e].(*types.Var); ok {
			if local := x.frame.lookUp(v); local != nil {
				return useValue(local)
			}
			return use(singlePlace(build(Expr{Op: Variable, Name: v.Name(), Object: v}), t))
		}
	case *ast.StarExpr:
		return x.through(x.evaluate(e.X), t, use)
	case *ast.SelectorExpr:
		if s := x.Info.Selections[e]; s != nil && s.Kind() == types.FieldVal {
			return x.at(e.X, func(p place) value { return x.along(p, s.Index(), e.X, use) })
		}
		if _, isVariable := x.Info.Uses[e.Sel].(*types.Var); isVariable {
			x.refuse(e, "it uses %s, a variable of another package; copy that into a variable before the loop", textOf(e))
		}
	case *ast.IndexExpr:
		if _, isFunction := x.Info.TypeOf(e.X).Underlying().(*types.Signature); !isFunction {
			return x.atIndex(e, use)
		}
	}
	return useValue(x.evaluate(e))
}

// through follows a pointer to a t.
func (x *executor) through(v value, t types.Type, use func(place) value) value {
	return x.each(v, func(v value) value {
		switch v := v.(type) {
		case pointer:
			return use(v.to)
		case private:
			return use(place{kind: inPrivate, typ: t})
		}
		return use(place{kind: lost, typ: t})
	})
}

// along follows a selector's fields, and the pointers before them.
func (x *executor) along(p place, path []int, node ast.Expr, use func(place) value) value {
	if len(path) == 0 {
		return use(p)
	}
	if to, ok := coreOf(p.typ).(*types.Pointer); ok {
		return x.through(x.load(p, node), to.Elem(), func(p place) value { return x.along(p, path, node, use) })
	}
	return x.along(x.field(p, path[0]), path[1:], node, use)
}

func (x *executor) field(p place, i int) place {
	s := coreOf(p.typ).(*types.Struct)
	t := s.Field(i).Type()
	switch p.kind {
	case held:
		if fields, ok := (*p.value).(record); ok {
			return holding(fields[i], t)
		}
		return holding(x.forget(*p.value, p.typ), t)
	case shared:
		if p.rough = p.rough || isGenericInline(p.elem); !p.rough {
			p.offset += sizes.Offsetsof(slices.Collect(s.Fields()))[i]
		}
		p.where = build(Expr{Op: Field, Name: s.Field(i).Name()}, p.where)
	}
	p.typ = t
	return p
}

func (x *executor) atIndex(e *ast.IndexExpr, use func(place) value) value {
	t := x.Info.TypeOf(e)
	if m, ok := coreOf(x.Info.TypeOf(e.X)).(*types.Map); ok {
		// No loop writes a shared map, so it is the same on all ranks.
		_, own := x.evaluate(e.X).(private)
		if x.keep(x.evaluate(e.Index), m.Key()); own {
			return use(place{kind: inPrivate, typ: m.Elem()})
		}
		return use(holding(opaque{}, m.Elem()))
	}
	subscript := x.evaluate(e.Index)
	inWindow := func(v value) value { return x.atElement(v, exprOf(subscript), t, use) }
	return x.atArray(e.X, inWindow, func(p place) value {
		if index := exprOf(subscript); p.kind == shared && !p.single && index.Op == Constant && !isGenericInline(p.elem) {
			p.typ, p.where = coreOf(p.typ).(*types.Array).Elem(), apply(Element, apply(SliceOf, p.where), index)
			p.offset += index.Value * sizes.Sizeof(p.typ)
			return use(p)
		}
		return inWindow(x.windowOn(p))
	})
}

// atArray calls inArray if e is an array or points to one, and otherwise inWindow.
func (x *executor) atArray(e ast.Expr, inWindow func(value) value, inArray func(place) value) value {
	switch t := coreOf(x.Info.TypeOf(e)).(type) {
	case *types.Array:
		return x.at(e, inArray)
	case *types.Pointer:
		return x.through(x.evaluate(e), t.Elem(), inArray)
	}
	if isBasic(x.Info.TypeOf(e), types.IsString) {
		return inWindow(private{x.lengthOf(x.evaluate(e))})
	}
	return x.each(x.evaluate(e), inWindow)
}

// sequence calls use with each slice that e may be, or be made into.
func (x *executor) sequence(e ast.Expr, use func(value) value) value {
	return x.atArray(e, use, func(p place) value { return use(x.windowOn(p)) })
}

func (x *executor) windowOn(p place) value {
	if p.kind == held {
		if elements, ok := (*p.value).(record); ok {
			return elements
		}
	}
	array := coreOf(p.typ).(*types.Array)
	switch length := constant(array.Len()); {
	case p.kind == shared:
		return window{apply(SliceOf, p.where), array.Elem(), zero, length}
	case p.kind == inPrivate, p.kind == held && x.consume(*p.value, p.typ):
		return private{length}
	}
	return opaque{}
}

// atElement calls use with each place that an element of a slice or a table may be.
func (x *executor) atElement(v value, subscript *Expr, t types.Type, use func(place) value) value {
	if elements, ok := v.(record); ok {
		return x.each(elements.at(subscript), func(v value) value { return use(holding(v, t)) })
	}
	return use(x.element(v, subscript, t))
}

func (x *executor) element(v value, subscript *Expr, t types.Type) place {
	switch w := v.(type) {
	case private:
		return place{kind: inPrivate, typ: t}
	case window:
		index := add(w.start, subscript)
		if index.isVague() {
			index = x.anywhereIn(w)
		}
		return place{kind: shared, typ: w.elem, where: apply(Element, w.array, index), array: w.array, index: index, elem: w.elem, in: &w}
	}
	return place{kind: lost, typ: t}
}

func (x *executor) anywhereIn(w window) *Expr {
	c := x.newCounter("any")
	c.anywhere = &Control{Counter: c, From: w.start, To: add(w.start, w.length)}
	if c.anywhere.To == unknown {
		c.anywhere.To = apply(Cap, w.array)
	}
	if w.start == unknown {
		c.anywhere.From = zero
	}
	return c
}

func (x *executor) lengthOf(v value) *Expr {
	length := exprOf(x.each(v, func(v value) value {
		switch v := v.(type) {
		case window:
			return number{v.length}
		case private:
			return number{v.length}
		case record:
			return number{constant(int64(len(v)))}
		}
		return opaque{}
	}))
	if length.isVague() {
		return unknown
	}
	return length
}
