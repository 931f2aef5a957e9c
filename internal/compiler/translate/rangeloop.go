package translate

// The sequential loops that read memory without saying so.

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ast/edge"
)

// refuseCopiedCounters looks for a variable that Go copies after each iteration, with no expression to wrap.
func (t *translator) refuseCopiedCounters(c cursor) {
	start, ok := c.Node().(*ast.ForStmt).Init.(*ast.AssignStmt)
	if !ok || start.Tok != token.DEFINE {
		return
	}
	for _, name := range start.Lhs {
		variable, ok := t.Info.Defs[name.(*ast.Ident)].(*types.Var)
		if ok && t.exposed[variable] && holdsArray(variable.Type()) && t.isStale(variable.Type()) && t.effectsOf(c).loopStores {
			t.refuse(name, "a loop may write %s, which each iteration copies; declare it before the for statement", variable.Name())
		}
	}
}

func (t *translator) rewriteRange(c cursor) {
	loop := c.Node().(*ast.RangeStmt)
	operand := c.ChildAt(edge.RangeStmt_X, -1)
	kind := t.Info.TypeOf(loop.X)
	if table, ok := core(kind).(*types.Map); ok {
		t.refuseUnordered(loop.X, table.Key())
		t.wrap(loop.X, t.spmd(loop, "Entries")+"(", ")")
		t.early = append(t.early, operand)
		return
	}
	element := elementOf(kind)
	if isBlank(loop.Value) || element == nil || is[*types.Array](core(kind)) || !t.isStale(element) || t.isHoisted(c) {
		return
	}
	var before, after string
	if isPointer(kind) {
		if after = "[:]"; is[*ast.UnaryExpr](loop.X) || is[*ast.StarExpr](loop.X) {
			before, after = "(", ")[:]"
		}
	}
	function := "Slice"
	if t.effectsOf(c.ChildAt(edge.RangeStmt_Body, -1)).loopStores {
		function = "Elements"
	}
	t.wrap(loop.X, t.spmd(loop, function)+"("+before, after+")")
	t.early = append(t.early, operand)
}

// hasGoto reports whether the declaration around c has one.
func hasGoto(c cursor) bool {
	for !is[*ast.File](c.Parent().Node()) {
		c = c.Parent()
	}
	for branch := range c.Preorder((*ast.BranchStmt)(nil)) {
		if branch.Node().(*ast.BranchStmt).Tok == token.GOTO {
			return true
		}
	}
	return false
}

func mayDeclareBefore(statement cursor) bool { return inList(statement) && !hasGoto(statement) }
