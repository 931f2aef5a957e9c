package translate

// How sequential code uses a variable, and whether a loop can reach its memory.

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ast/edge"
)

// use is what a program does with a variable, an element or a field.
type use int

const (
	// passes only finds its address, its length or a part of it.
	passes use = iota
	reads
	stores
)

func (t *translator) useOf(c cursor) use {
	c = outside(c)
	switch parent := c.Parent().Node(); c.ParentEdgeKind() {
	case edge.AssignStmt_Lhs, edge.IncDecStmt_X, edge.RangeStmt_Key, edge.RangeStmt_Value:
		return stores
	case edge.SelectorExpr_X, edge.SelectorExpr_Sel, edge.IndexExpr_X, edge.SliceExpr_X:
		return passes
	case edge.UnaryExpr_X:
		if parent.(*ast.UnaryExpr).Op == token.AND {
			return passes
		}
	case edge.RangeStmt_X:
		if loop := parent.(*ast.RangeStmt); isBlank(loop.Value) && is[*types.Array](core(t.Info.TypeOf(loop.X))) {
			return passes
		}
	case edge.CallExpr_Args:
		if name := t.builtin(parent.(*ast.CallExpr)); name == "len" || name == "cap" {
			return passes
		}
	}
	return reads
}

func isBlank(e ast.Expr) bool {
	ident, ok := e.(*ast.Ident)
	return e == nil || ok && ident.Name == "_"
}

// variableOf returns the variable that holds e itself. It is nil if e lies behind a pointer, or in a slice or a map.
func (t *translator) variableOf(e ast.Expr) *types.Var {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		variable, _ := t.Info.Uses[e].(*types.Var)
		return variable
	case *ast.IndexExpr:
		if is[*types.Array](core(t.Info.TypeOf(e.X))) {
			return t.variableOf(e.X)
		}
	case *ast.SelectorExpr:
		if selection := t.Info.Selections[e]; selection == nil {
			return t.variableOf(e.Sel)
		} else if !selection.Indirect() {
			return t.variableOf(e.X)
		}
	}
	return nil
}

// inMemory reports whether e is a place that a loop can reach.
func (t *translator) inMemory(e ast.Expr) bool {
	if variable := t.variableOf(e); variable != nil {
		return t.exposed[variable] && (t.Info.Types[e].Addressable() || is[*ast.Ident](e))
	}
	return t.Info.Types[e].Addressable()
}

// liesInArray reports whether a place may be, hold or be part of an array's element. Loops write nothing
// else, and nothing else steers them. matters says which structs may be such elements.
func (t *translator) liesInArray(place ast.Expr, matters func(types.Type) bool) bool {
	if holdsArray(t.Info.TypeOf(place)) {
		return true
	}
	switch place := ast.Unparen(place).(type) {
	case *ast.Ident:
		return false
	case *ast.SelectorExpr:
		selection := t.Info.Selections[place]
		if selection == nil {
			return false
		}
		if !selection.Indirect() {
			return t.liesInArray(place.X, matters)
		}
		return len(selection.Index()) > 1 || matters(pointee(selection.Recv()))
	}
	return true
}

// findExposed finds the variables whose address is taken, and those that a loop stores in or may index.
func (t *translator) findExposed() {
	t.exposed = make(map[*types.Var]bool)
	for c := range t.root.Preorder() {
		switch node := c.Node().(type) {
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				t.exposed[t.variableOf(node.X)] = true
			}
		case *ast.SliceExpr:
			if is[*types.Array](core(t.Info.TypeOf(node.X))) {
				t.exposed[t.variableOf(node.X)] = true
			}
		case *ast.SelectorExpr:
			if t.takesAddress(node) {
				t.exposed[t.variableOf(node.X)] = true
			}
		}
	}
	for _, definition := range t.definitions {
		t.exposeCaptured(definition)
	}
	for c := range t.root.Preorder((*ast.FuncLit)(nil)) {
		if t.onlyForLoops[c.Node()] {
			t.exposeCaptured(c)
		}
	}
}

func (t *translator) exposeCaptured(function cursor) {
	for c := range function.Preorder((*ast.Ident)(nil), (*ast.SelectorExpr)(nil), (*ast.IndexExpr)(nil)) {
		variable := t.variableOf(c.Node().(ast.Expr))
		if variable != nil && !variable.IsField() && !within(variable.Pos(), function.Node()) &&
			(t.useOf(c) == stores || holdsArray(variable.Type())) {
			t.exposed[variable] = true
		}
	}
}

// takesAddress reports whether x.M stands for (&x).M.
func (t *translator) takesAddress(name *ast.SelectorExpr) bool {
	selection := t.Info.Selections[name]
	return selection != nil && selection.Kind() == types.MethodVal &&
		isPointer(receiverOf(selection.Obj())) && !isPointer(selection.Recv()) && t.Info.Types[name.X].Addressable()
}
