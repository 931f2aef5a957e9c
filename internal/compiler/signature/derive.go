package signature

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"io"
	"maps"
	"strings"

	"github.com/manyrail/manyrail/internal/compiler/load"
	"github.com/manyrail/manyrail/internal/compiler/loops"
	"github.com/manyrail/manyrail/internal/compiler/translate"
)

// Load derives the signature of a directory, an import path or a .go file. It follows calls into the other packages of its module.
func Load(pkg string) (*Signature, error) {
	sources, err := load.WithModule(pkg)
	if err != nil {
		return nil, err
	}
	s, err := derive(sources, (*runner).runMain)
	if err != nil || !s.ForCompiler || s.OneRank {
		return s, err
	}
	// The compiler also refuses things in sequential code.
	refusal, refused := errors.AsType[*loops.Refusal](translate.Compile(translate.Job{Source: []string{pkg}, Warnings: io.Discard}))
	if !refused {
		return s, nil
	}
	return derive(sources, func(x *runner, main *types.Package) {
		x.refuse(Site{refusal.At.Filename, refusal.At.Line}, refusal.Reason)
		x.runMain(main)
	})
}

// derive takes packages in the order in which they are initialised, so main is the last.
func derive(sources []loops.Source, run func(x *runner, main *types.Package)) (s *Signature, err error) {
	main := sources[len(sources)-1]
	if _, ok := main.Types.Scope().Lookup("main").(*types.Func); !ok {
		return nil, fmt.Errorf("%s is not a program; name a main package with a main function", main.Types.Path())
	}
	x := newRunner(sources)
	defer func() {
		if cause := recover(); cause != nil {
			s, err = nil, fmt.Errorf("%s: the analysis has failed in this function, by a fault of manyrail's: %v", x.fset.Position(x.frame.body.Pos()), cause)
		}
	}()
	x.classify(sources)
	for _, source := range sources {
		x.initialise(source)
	}
	run(x, main.Types)
	x.fitReceives()
	x.finish()
	x.result.nameUnknowns()
	return x.result, nil
}

func newRunner(sources []loops.Source) *runner {
	x := &runner{
		fset: sources[0].Fset, info: sources[0].Info, jump: &cell{value: none}, commSizes: []*expr{ranks},
		frame:        &frame{body: &ast.BlockStmt{Lbrace: sources[0].Files[0].Pos()}},
		declarations: map[*types.Func]*ast.FuncDecl{}, globals: map[types.Object]*cell{}, varying: map[types.Object]bool{},
		chances: map[uint64]Site{}, texts: map[uint64]Parameter{}, unknowns: map[string]*expr{}, tags: map[*Message]*expr{},
		result: &Signature{flags: map[string]string{}},
	}
	for _, source := range sources[1:] {
		x.info = &types.Info{
			Types: joined(x.info.Types, source.Info.Types), Defs: joined(x.info.Defs, source.Info.Defs), Uses: joined(x.info.Uses, source.Info.Uses),
			Selections: joined(x.info.Selections, source.Info.Selections), Instances: joined(x.info.Instances, source.Info.Instances),
			Implicits: joined(x.info.Implicits, source.Info.Implicits),
		}
	}
	return x
}

func joined[K comparable, V any](a, b map[K]V) map[K]V {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return both
}

// classify decides whether the steps are those of the program as it is, or compiled.
func (x *runner) classify(sources []loops.Source) {
	main := sources[len(sources)-1]
	at, foreign := main.Types.Scope().Lookup("main").Pos(), ""
	for _, source := range sources {
		for _, imported := range source.Types.Imports() {
			switch first, _, _ := strings.Cut(imported.Path(), "/"); {
			case imported.Path() == manyrailPath:
				return
			case imported.Path() == manyrailPath+"/spmd":
				x.doubt(at, "this program is the compiler's output, whose loops cannot be seen; name its source instead")
				x.result.Incomplete = true
				return
			case imported.Path() != loops.TeamPath && (strings.Contains(first, ".") || len(sources) > 1 && imported == sources[0].Types):
				foreign = imported.Path()
			}
		}
	}
	x.result.ForCompiler = true
	program, err := loops.Analyse(main)
	if refusal, ok := errors.AsType[*loops.Refusal](err); ok {
		x.refuse(Site{refusal.At.Filename, refusal.At.Line}, refusal.Reason)
	} else if foreign != "" {
		x.refuse(x.site(at), "it imports "+foreign)
	} else {
		x.compiler = &compiler{program}
	}
}

func (x *runner) refuse(site Site, reason string) {
	x.result.OneRank, x.compiler = true, nil
	x.result.doubt(Doubt{Site: site, What: "the compiler would refuse this program, so it runs on the threads of one rank: " + reason})
}

func (x *runner) initialise(source loops.Source) {
	var inits []*types.Func
	for _, file := range source.Files {
		for _, declaration := range file.Decls {
			if d, ok := declaration.(*ast.FuncDecl); ok && d.Body != nil {
				f := x.info.Defs[d.Name].(*types.Func)
				if x.declarations[f] = d; d.Recv == nil && f.Name() == "init" {
					inits = append(inits, f)
				}
			}
		}
	}
	for _, name := range source.Types.Scope().Names() {
		if v, ok := source.Types.Scope().Lookup(name).(*types.Var); ok {
			x.globals[v] = &cell{value: x.zeroOf(v.Type()), variable: v}
		}
	}
	for _, initializer := range source.Info.InitOrder {
		values, from := x.evaluateAll([]ast.Expr{initializer.Rhs})
		for i, v := range initializer.Lhs {
			x.set(x.cellOf(v), x.as(values[i], from[i], v.Type()))
		}
	}
	for _, f := range inits {
		x.run(f)
	}
}

func (x *runner) run(f *types.Func, arguments ...value) {
	x.invoke(&function{declared: f}, invocation{at: token.NoPos, signature: f.Signature(), arguments: arguments})
}

func (x *runner) runMain(main *types.Package) {
	f := main.Scope().Lookup("main").(*types.Func)
	if x.run(f); x.jump.value == failure {
		x.doubt(f.Pos(), "the program seems to fail whatever its arguments")
		x.result.Incomplete = true
	}
}
