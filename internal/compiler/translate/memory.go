package translate

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ast/edge"
)

// hoist fetches all that a for statement reads before it starts, if that can be known.
func (t *translator) hoist(c cursor) {
	if t.isHoisted(c) {
		return
	}
	first := c
	for is[*ast.LabeledStmt](first.Parent().Node()) {
		if first = first.Parent(); hasGoto(first) {
			return
		}
	}
	footprint := t.Hoist(c.Node().(ast.Stmt))
	if footprint == nil {
		return
	}
	t.hoisted[c.Node()] = true
	if aheadCall(footprint, "spmd") != "" {
		t.insert(first.Node().Pos(), aheadCall(footprint, t.imported(c.Node(), spmdPath))+"\n")
	}
}

func (t *translator) isHoisted(c cursor) bool {
	for outer := range c.Enclosing() {
		if t.hoisted[outer.Node()] || is[*ast.FuncLit](outer.Node()) {
			return t.hoisted[outer.Node()]
		}
	}
	return false
}

// rewriteAccess takes any expression that may be a place in memory.
func (t *translator) rewriteAccess(c cursor) {
	place := c.Node().(ast.Expr)
	use := t.useOf(c)
	if use == passes || !t.inMemory(place) || t.isHoisted(c) || t.isUnevaluated(c) {
		return
	}
	switch kind := t.Info.TypeOf(place); {
	case use == reads && t.isStale(kind) && t.liesInArray(place, t.isStale):
		t.passAddress(c, t.spmd(place, "Value"))
	case use == stores && t.steers(kind) && t.liesInArray(place, t.steers):
		if assignment, ok := c.Parent().Node().(*ast.AssignStmt); ok && assignment.Tok == token.DEFINE {
			t.insert(assignment.End(), "; "+t.spmd(place, "Change")+"(&"+t.edited(place)+")")
		} else {
			t.passAddress(c, "*"+t.spmd(place, "Change"))
		}
	}
}

// isUnevaluated reports whether c is part of a constant, as in len([2]int{a[0], 1}).
func (t *translator) isUnevaluated(c cursor) bool {
	for outer := range c.Enclosing((*ast.CallExpr)(nil)) {
		if t.Info.Types[outer.Node().(*ast.CallExpr)].Value != nil {
			return true
		}
	}
	return false
}

func (t *translator) passAddress(c cursor, function string) {
	if star, ok := c.Node().(*ast.StarExpr); ok {
		t.wrap(star, function+"(", ")")
		t.replaceSpan(star.Star, star.Star+1, "")
	} else {
		t.wrap(c.Node(), function+"(&", ")")
	}
	t.early = append(t.early, c)
}

// rewriteReceiver fetches the copy that x.M makes for a method with a value receiver.
func (t *translator) rewriteReceiver(c cursor) {
	name := c.Node().(*ast.SelectorExpr)
	selection := t.Info.Selections[name]
	if selection == nil || selection.Kind() == types.FieldVal || t.isHoisted(c) {
		return
	}
	method := selection.Obj()
	if selection.Kind() == types.MethodExpr {
		if t.copiesStale(selection.Recv(), method) || isAbstract(method) && t.mayCopyStale(method) {
			t.refuse(name, "%s copies a receiver that loops may have written; use a function literal", types.ExprString(name))
		}
		return
	}
	if isAbstract(method) && !is[*types.TypeParam](selection.Recv()) || isPointer(receiverOf(method)) {
		return
	}
	receiver, path, indirect := selection.Recv(), "", false
	for _, i := range selection.Index()[:len(selection.Index())-1] {
		field := core(pointee(receiver)).(*types.Struct).Field(i)
		if !field.Exported() && field.Pkg() != t.Types {
			break // the library's own business
		}
		receiver, path, indirect = field.Type(), path+"."+field.Name(), indirect || isPointer(receiver)
	}
	if !t.isStale(pointee(receiver)) {
		return
	}
	if isPointer(receiver) {
		t.wrap(name.X, t.spmd(name, "Value")+"(", path+")")
	} else if indirect || t.inMemory(ast.Unparen(name.X)) && t.liesInArray(name.X, t.isStale) {
		t.wrap(name.X, t.spmd(name, "Value")+"(&", path+")")
	} else {
		return
	}
	t.early = append(t.early, c.ChildAt(edge.SelectorExpr_X, -1))
}

// freshenResults fetches named results at the last moment, since a return statement need not mention them.
func (t *translator) freshenResults(function *ast.FuncType, body *ast.BlockStmt) {
	if function.Results == nil || body == nil {
		return
	}
	for _, field := range function.Results.List {
		for _, name := range field.Names {
			if result := t.Info.Defs[name].(*types.Var); t.exposed[result] && holdsArray(result.Type()) && t.isStale(result.Type()) {
				t.insert(body.Lbrace+1, "\ndefer "+t.spmd(name, "Value")+"(&"+name.Name+")\n")
			}
		}
	}
}
