// Package translate turns a program with team loops into one that runs on many ranks.
//
// It edits the text of the source (edits.go), in one pass over the sequential code:
//
//   - team.go hands loops to package spmd, and twins.go keeps their callees free of edits;
//   - memory.go, rangeloop.go and calls.go fetch what may be stale (use.go) before it is read, and order.go
//     sees that this changes no order of evaluation;
//   - library.go makes effects happen once, by the tables in known.go;
//   - forbidden.go refuses what could differ between ranks.
//
// print.go then formats each file, and output.go and module.go write the package.
package translate

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/manyrail/manyrail/internal/compiler/load"
	"github.com/manyrail/manyrail/internal/compiler/loops"
)

const (
	modulePath = "github.com/manyrail/manyrail"
	spmdPath   = modulePath + "/spmd"
)

// Job is what manyrail compile was asked for.
type Job struct {
	// Source is a package, or some .go files.
	Source []string
	// Dir gets the new package. With "", the source is only checked.
	Dir string
	// Explanation may be nil.
	Explanation io.Writer
	Warnings    io.Writer
}

// Compile does the job. If the program is refused, the error lists all reasons, and nothing is written.
func Compile(job Job) error {
	source, err := load.Main(job.Source...)
	if err != nil {
		return err
	}
	t, err := translate(source)
	if err != nil {
		return err
	}
	for _, loop := range t.Loops {
		if loop.Replicated != "" {
			fmt.Fprintf(job.Warnings, "%v: warning: every rank runs all of this loop, on one thread: %s\n",
				nearby(t.Fset.Position(loop.Call.Pos())), loop.Replicated)
		}
	}
	if job.Explanation != nil {
		Explain(job.Explanation, t.Program)
	}
	if job.Dir == "" {
		return nil
	}
	return t.write(job.Dir, source.GoMod)
}

type cursor = inspector.Cursor

type translator struct {
	*loops.Program
	root    cursor
	foreign map[string]bool
	edits
	names
	refusals []*loops.Refusal

	distributed map[*ast.CallExpr]*loops.Loop
	sites       []string
	twins
	// exposed variables may be reached by a loop, as memory and not as a value.
	exposed map[*types.Var]bool
	census
	callGraph
	// hoisted are the for statements whose memory spmd.Ahead looks after.
	hoisted map[ast.Node]bool
	// early are the expressions that have become the argument of a call of spmd.
	early []cursor
}

func translate(loaded *load.Package) (*translator, error) {
	source := loaded.Source
	t := &translator{
		foreign:     loaded.Foreign,
		Program:     &loops.Program{Source: source},
		root:        inspector.New(source.Files).Root(),
		edits:       edits{fset: source.Fset, texts: loaded.Texts},
		distributed: make(map[*ast.CallExpr]*loops.Loop),
		hoisted:     make(map[ast.Node]bool),
	}
	t.chooseNames()
	t.refuseForbidden()
	program, err := loops.Analyse(source)
	if err != nil {
		// The rest needs the analysis, but the use of the library can be judged without.
		for c := range t.root.Preorder((*ast.SelectorExpr)(nil)) {
			t.refuseUnknown(c.Node().(*ast.SelectorExpr))
		}
		return nil, t.refused(err)
	}
	t.Program = program
	for _, loop := range t.Loops {
		if loop.Replicated == "" {
			t.distributed[loop.Call] = loop
		}
	}
	t.findLoopCode()
	t.findExposed()
	t.takeCensus()
	t.findCallTargets()
	t.refuseCallbacks()
	t.root.Inspect(nil, t.rewrite)
	t.keepOrder()
	t.addTwins()
	t.declareSites()
	return t, t.refused(nil)
}

// rewrite edits one node of sequential code, before the nodes within it.
func (t *translator) rewrite(c cursor) (descend bool) {
	if t.onlyForLoops[c.Node()] {
		return false
	}
	switch node := c.Node().(type) {
	case *ast.FuncDecl:
		if node.Recv == nil && node.Name.Name == "main" && node.Body != nil {
			t.insert(node.Body.Lbrace+1, "\ndefer "+t.spmd(node, "Close")+"()\n")
		}
		t.freshenResults(node.Type, node.Body)
	case *ast.FuncLit:
		t.freshenResults(node.Type, node.Body)
	case *ast.ForStmt:
		t.hoist(c)
		t.refuseCopiedCounters(c)
	case *ast.RangeStmt:
		t.hoist(c)
		t.rewriteRange(c)
	case *ast.CallExpr:
		t.rewriteCall(c)
		t.rewriteMake(node)
	case *ast.SelectorExpr:
		t.rewriteAccess(c)
		t.rewriteReceiver(c)
		t.rewriteLibraryName(c)
	case *ast.Ident, *ast.IndexExpr, *ast.StarExpr:
		t.rewriteAccess(c)
	}
	return true
}

func (t *translator) refuse(at ast.Node, format string, args ...any) {
	t.refusals = append(t.refusals, &loops.Refusal{At: t.Fset.Position(at.Pos()), Reason: fmt.Sprintf(format, args...)})
}

// refused lists the translator's refusals and those in fromAnalysis, in the order of the source.
func (t *translator) refused(fromAnalysis error) error {
	var list []error
	if joined, ok := fromAnalysis.(interface{ Unwrap() []error }); ok {
		list = joined.Unwrap()
	} else if fromAnalysis != nil {
		list = []error{fromAnalysis}
	}
	for _, err := range list {
		refusal, ok := errors.AsType[*loops.Refusal](err)
		if !ok {
			return err
		}
		t.refusals = append(t.refusals, refusal)
	}
	if len(t.refusals) == 0 {
		return nil
	}
	slices.SortStableFunc(t.refusals, func(a, b *loops.Refusal) int {
		return cmp.Or(cmp.Compare(a.At.Filename, b.At.Filename), a.At.Line-b.At.Line, cmp.Compare(a.Reason, b.Reason))
	})
	list = nil
	for _, refusal := range slices.CompactFunc(t.refusals, func(a, b *loops.Refusal) bool {
		return a.At.Filename == b.At.Filename && a.At.Line == b.At.Line && a.Reason == b.Reason
	}) {
		list = append(list, &loops.Refusal{At: nearby(refusal.At), Reason: refusal.Reason})
	}
	return fmt.Errorf("this program cannot be compiled:\n%w", errors.Join(list...))
}

// nearby shortens a position within the working directory.
func nearby(at token.Position) token.Position {
	here, _ := os.Getwd()
	if name, err := filepath.Rel(here, at.Filename); err == nil && filepath.IsLocal(name) {
		at.Filename = name
	}
	return at
}

// outside returns c, with any parentheses around it.
func outside(c cursor) cursor {
	for is[*ast.ParenExpr](c.Parent().Node()) {
		c = c.Parent()
	}
	return c
}

func is[T any](v any) bool {
	_, ok := v.(T)
	return ok
}

func within(pos token.Pos, node ast.Node) bool { return node.Pos() <= pos && pos < node.End() }

// inList reports whether other statements may be put before and after the one at c.
func inList(c cursor) bool {
	switch c.Parent().Node().(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return is[ast.Stmt](c.Node()) && !is[*ast.CaseClause](c.Node())
	}
	return false
}
