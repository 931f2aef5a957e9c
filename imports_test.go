package manyrail_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePath = "github.com/manyrail/manyrail"

// layers has the places of the module's packages, from the top. A place is a directory with all that is below it,
// but for ".", which is the root package alone. A package may import those of its own place, and of lower layers.
var layers = [][]string{
	{"cmd", "libmpi", "examples", "scripts", "internal/compat", "internal/manual", "internal/lab"},
	{"internal/report"},
	{"internal/model"},
	{"internal/compiler", "internal/topology"},
	{"internal/check", "internal/launch", "internal/mpi", "spmd"},
	{"internal/mpilib", "internal/spread", "internal/outcome"},
	{".", "team"},
	{"internal/comm", "internal/fold"},
	{"internal/job"},
	{"internal/aggregator", "internal/collective", "internal/pool"},
	{"internal/engine"},
	{"internal/profile", "internal/view"},
	{"internal/transport"},
	{"internal/cluster", "internal/hostlist", "internal/setting"},
	{"internal/cost", "internal/cpus", "internal/exact", "internal/grid", "internal/outfile", "internal/reduce", "internal/schedule",
		"internal/value", "internal/waits"},
	{"internal/fifo", "internal/frames", "internal/group", "internal/infile", "internal/phrase", "internal/shellword", "internal/slab",
		"internal/version"},
}

// importGraph has what each package imports. The module's own are named by their directories.
type importGraph map[string][]string

// readImports reads the files for all systems, but no tests, which may import anything.
func readImports(t *testing.T) importGraph {
	graph, module := importGraph{}, os.DirFS(".")
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if entry.IsDir() {
			if _, err := fs.Stat(module, name+"/go.mod"); err == nil || entry.Name() == "testdata" || entry.Name()[0] == '.' {
				return fs.SkipDir
			}
			return nil
		}
		if path.Ext(name) != ".go" {
			return nil
		}
		imports := graph[path.Dir(name)]
		if !strings.HasSuffix(name, "_test.go") {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				imported, _ := strconv.Unquote(spec.Path.Value)
				if rest, isOurs := strings.CutPrefix(imported, modulePath); isOurs {
					imported = path.Join(".", rest)
				}
				imports = append(imports, imported)
			}
		}
		graph[path.Dir(name)] = slices.Compact(slices.Sorted(slices.Values(imports)))
		return nil
	})
	if err != nil || len(graph["."]) == 0 {
		t.Fatalf("the root package has the imports %q: %v", graph["."], err)
	}
	return graph
}

func placeOf(pkg string) (place string, layer int) {
	for layer, places := range layers {
		for _, place := range places {
			if strings.HasPrefix(pkg+"/", place+"/") {
				return place, layer
			}
		}
	}
	return "", 0
}

// faults lists all that breaks the rules.
func (g importGraph) faults() (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	linked := map[string]bool{}
	for _, public := range []string{".", "team", "spmd"} {
		g.reach(public, linked)
	}
	for _, pkg := range slices.Sorted(maps.Keys(g)) {
		place, layer := placeOf(pkg)
		if place == "" {
			fault("%s has no place; give it one in the layers of imports_test.go, and in docs/architecture.md", pkg)
			continue
		}
		for _, imported := range g[pkg] {
			_, isOurs := g[imported]
			otherPlace, otherLayer := placeOf(imported)
			domain, _, _ := strings.Cut(imported, "/")
			switch {
			case imported == "C" && pkg != "libmpi":
				fault("%s uses cgo, which only libmpi may", pkg)
			case isOurs && otherPlace != "" && otherPlace != place && otherLayer <= layer:
				fault("%s imports %s, which is not below it", pkg, imported)
			case !isOurs && linked[pkg] && strings.Contains(domain, ".") && !strings.HasPrefix(imported, "golang.org/x/sys/"):
				fault("%s imports %s, which users' programs would then link", pkg, imported)
			}
		}
	}
	return faults
}

func (g importGraph) reach(pkg string, reached map[string]bool) {
	if !reached[pkg] {
		reached[pkg] = true
		for _, imported := range g[pkg] {
			g.reach(imported, reached)
		}
	}
}

func TestImportsPointDown(t *testing.T) {
	for _, fault := range readImports(t).faults() {
		t.Error(fault)
	}
}

func TestWrongImportsAreFound(t *testing.T) {
	actual := readImports(t)
	for _, test := range []struct{ pkg, imported, want string }{
		{"internal/novel", "fmt", "internal/novel has no place"},
		{"internal/transport/rail", "internal/job/join", "not below it"},
		{"internal/fifo", "internal/slab", "not below it"},
		{"internal/mpi", "C", "uses cgo"},
		{"internal/engine", "gonum.org/v1/plot", "would then link"},
		{"internal/fold", "gonum.org/v1/plot", "would then link"},
		{"internal/spread/spans", "golang.org/x/tools/go/packages", "would then link"},
	} {
		graph := maps.Clone(actual)
		graph[test.pkg] = []string{test.imported}
		if faults := graph.faults(); !slices.ContainsFunc(faults, func(fault string) bool { return strings.Contains(fault, test.want) }) {
			t.Errorf("when %s imports %s: got %q, want %q", test.pkg, test.imported, faults, test.want)
		}
	}
}
