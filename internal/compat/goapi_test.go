package compat

import (
	"bytes"
	"fmt"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/txtar"

	"github.com/manyrail/manyrail/internal/version"
)

const goRecord = "go.txtar"

var publicPaths = []string{version.Module, version.Module + "/team", version.Module + "/spmd"}

// loadPublic reads the source, so that a change to it discards cached results.
func loadPublic(t *testing.T) (public []*types.Package) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes | packages.NeedSyntax}, publicPaths...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load the API: %v", err)
	}
	for _, p := range loaded {
		public = append(public, p.Types)
	}
	return public
}

func output(t *testing.T, dir string, argv ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command(argv[0], argv[1:]...)
	command.Dir, command.Stderr = dir, &complaints
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", argv, err, &complaints)
	}
	return strings.TrimSpace(string(text))
}

// breaks returns what apidiff says that today's packages have broken of a record.
func breaks(t *testing.T, record []byte, paths ...string) (report string) {
	apidiff := output(t, root(), "go", "tool", "-n", "-modfile=tools/go.mod", "apidiff")
	files, err := txtar.FS(txtar.Parse(record))
	dir := t.TempDir()
	if err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		old := filepath.Join(dir, "old")
		output(t, dir, apidiff, "-w", old, path)
		if changes := output(t, root(), apidiff, "-incompatible", old, path); changes != "" {
			report += path + ":\n" + changes + "\n"
		}
	}
	return report
}

func TestRecordOfTheGoAPI(t *testing.T) {
	public := loadPublic(t)
	record, today := read(t, goRecord), recordOf(t, public)
	if report := breaks(t, record, publicPaths...); report != "" {
		t.Errorf("these changes break programs that api/%s allows:\n%s", goRecord, report)
	}
	if !bytes.Equal(today, record) {
		breaks(t, today, publicPaths...) // it builds only if the API names no other internal type
	}
	Check(t, "go-types.txt", beyondApidiff(public))
	renewIfAsked(t, goRecord, today)
}

// beyondApidiff lists what apidiff passes over: the types that a constraint allows,
// and the order of the fields in a struct whose literals need not name them.
func beyondApidiff(public []*types.Package) (lines []string) {
	for _, p := range public {
		spell := func(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }
		for _, object := range exported(p) {
			name := p.Name() + "." + object.Name()
			if generic, ok := object.Type().(interface{ TypeParams() *types.TypeParamList }); ok {
				for parameter := range generic.TypeParams().TypeParams() {
					lines = append(lines, fmt.Sprintf("%s takes %s %s", name, parameter, spell(parameter.Constraint())))
				}
			}
			if _, isType := object.(*types.TypeName); !isType {
				continue
			}
			switch t := object.Type().Underlying().(type) {
			case *types.Interface:
				lines = append(lines, name+" is "+spell(t))
			case *types.Struct:
				if !slices.ContainsFunc(slices.Collect(t.Fields()), func(field *types.Var) bool { return !field.Exported() }) {
					lines = append(lines, name+" is "+spell(t))
				}
			}
		}
	}
	return lines
}

func TestABreakIsFoundAndAnAdditionIsNot(t *testing.T) {
	older := strings.NewReplacer(
		"func Init()", "func Begin()",
		"func (*Comm) Rank() int", "func (*Comm) Rank() int32",
		"const NoRank = -3", "const NoRank = -1",
	).Replace(string(read(t, goRecord)))
	report := breaks(t, []byte(older), version.Module)
	for _, want := range []string{"Begin: removed", "(*Comm).Rank: changed", "NoRank: value changed"} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
	if strings.Contains(report, "Init") {
		t.Errorf("an addition counts as a break:\n%s", report)
	}
	if got := missing([]byte("kept\ngone\n"), []string{"added", "kept"}); !slices.Equal(got, []string{"gone"}) {
		t.Errorf("the lines that are missed are %q", got)
	}
}

func TestNoOtherPackageCanBeImported(t *testing.T) {
	const importable = `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`
	for path := range strings.FieldsSeq(output(t, root(), "go", "list", "-f", importable, "./...")) {
		if strings.Contains(path, "/internal/") || slices.Contains(publicPaths, path) {
			continue
		}
		loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, path)
		if err != nil {
			t.Fatal(err)
		}
		if names := exported(loaded[0].Types); len(names) > 0 {
			t.Errorf("users can import %s, and would rely on %s; move it below a directory named internal", path, names[0].Name())
		}
	}
}
