package compat

// The record of the Go API is source code: a module of exported declarations without bodies.
// Unlike apidiff's own files, it can be read in a review, and every later Go compiles it.

import (
	"fmt"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/manyrail/manyrail/internal/version"
)

func exported(p *types.Package) (objects []types.Object) {
	for _, name := range p.Scope().Names() {
		if object := p.Scope().Lookup(name); object.Exported() {
			objects = append(objects, object)
		}
	}
	return objects
}

func isInternal(p *types.Package) bool { return strings.Contains(p.Path(), "/internal/") }

// recordOf also declares the internal types that exported names are aliases of.
func recordOf(t *testing.T, public []*types.Package) []byte {
	objects := map[*types.Package][]types.Object{}
	for _, p := range public {
		objects[p] = exported(p)
		for _, object := range objects[p] {
			if _, isType := object.(*types.TypeName); !isType {
				continue
			}
			if named, ok := types.Unalias(object.Type()).(*types.Named); ok && isInternal(named.Obj().Pkg()) {
				checkOpaque(t, object, named)
				objects[named.Obj().Pkg()] = append(objects[named.Obj().Pkg()], named.Obj())
			}
		}
	}
	record := txtar.Archive{
		Comment: []byte("The exported Go API, as a module for apidiff to compare with. scripts/api renew writes it.\n\n"),
		Files:   []txtar.File{{Name: "go.mod", Data: []byte("module " + version.Module + "\n\ngo 1.26.0\n")}},
	}
	for _, p := range slices.SortedFunc(maps.Keys(objects), func(a, b *types.Package) int { return strings.Compare(a.Path(), b.Path()) }) {
		name := path.Join(".", strings.TrimPrefix(p.Path(), version.Module), p.Name()+".go")
		record.Files = append(record.Files, txtar.File{Name: name, Data: sourceOf(p, objects[p])})
	}
	return txtar.Format(&record)
}

func checkOpaque(t *testing.T, alias types.Object, internal *types.Named) {
	fields, isStruct := internal.Underlying().(*types.Struct)
	isOpaque := isStruct && !slices.ContainsFunc(slices.Collect(fields.Fields()), (*types.Var).Exported)
	for method := range types.NewMethodSet(types.NewPointer(internal)).Methods() {
		isOpaque = isOpaque && !method.Obj().Exported()
	}
	if !isOpaque {
		t.Errorf("%s.%s shows users the inside of %s; unexport its fields and methods", alias.Pkg().Name(), alias.Name(), internal)
	}
}

// sourceFile gathers the declarations of one package.
type sourceFile struct {
	of      *types.Package
	imports map[string]string // names by path
	body    strings.Builder
}

func sourceOf(p *types.Package, objects []types.Object) []byte {
	f := sourceFile{of: p, imports: map[string]string{}}
	for _, object := range objects {
		f.declare(object)
	}
	text := "package " + p.Name() + "\n\n"
	for _, imported := range slices.Sorted(maps.Keys(f.imports)) {
		text += fmt.Sprintf("import %s %q\n", f.imports[imported], imported)
	}
	return []byte(text + f.body.String() + "\n")
}

// qualify tells math/rand/v2 from math/rand.
func (f *sourceFile) qualify(p *types.Package) string {
	if p == f.of {
		return ""
	}
	f.imports[p.Path()] = p.Name()
	if last := path.Base(p.Path()); last != p.Name() {
		f.imports[p.Path()] += last
	}
	return f.imports[p.Path()]
}

func (f *sourceFile) spell(t types.Type) string { return types.TypeString(t, f.qualify) }

func (f *sourceFile) line(form string, args ...any) { fmt.Fprintf(&f.body, form+"\n", args...) }

func (f *sourceFile) declare(object types.Object) {
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		if kind := f.spell(object.Type()); !strings.HasPrefix(kind, "untyped ") {
			name += " " + kind
		}
		f.line("const %s = %s", name, object.Val().ExactString())
	case *types.Var:
		f.line("var %s %s", name, f.spell(object.Type()))
	case *types.Func:
		if receiver := object.Signature().Recv(); receiver != nil {
			name = "(" + f.spell(receiver.Type()) + ") " + name
		}
		f.line("func %s%s { panic(0) }", name, strings.TrimPrefix(f.spell(object.Type()), "func"))
	case *types.TypeName:
		f.declareType(object)
	}
}

func (f *sourceFile) declareType(object *types.TypeName) {
	if alias, ok := object.Type().(*types.Alias); ok {
		f.line("type %s = %s", f.spell(alias), f.spell(alias.Rhs()))
		return
	}
	named := object.Type().(*types.Named)
	if fields, ok := named.Underlying().(*types.Struct); ok {
		f.line("type %s struct {", f.spell(named))
		f.declareFields(fields)
		f.line("}")
	} else {
		f.line("type %s %s", f.spell(named), f.spell(named.Underlying()))
	}
	for _, method := range slices.SortedFunc(named.Methods(), func(a, b *types.Func) int { return strings.Compare(a.Name(), b.Name()) }) {
		if method.Exported() {
			f.declare(method)
		}
	}
}

// declareFields keeps one thing of the unexported fields: whether they let the struct be compared.
func (f *sourceFile) declareFields(fields *types.Struct) {
	for field := range fields.Fields() {
		if field.Exported() && field.Embedded() {
			f.line("\t%s", f.spell(field.Type()))
		} else if field.Exported() {
			f.line("\t%s %s", field.Name(), f.spell(field.Type()))
		}
	}
	if !types.Comparable(fields) {
		f.line("\t_ [0]func()")
	}
}
