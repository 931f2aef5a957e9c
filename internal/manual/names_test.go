package manual

import (
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// receivers holds what docs/from-mpi.md calls a value of each type whose methods or fields it lists.
var receivers = map[string]string{"Comm": "c", "Cart": "cart", "Request": "r", "Status": "status", "View": "v"}

// exportedNames returns the root package's names, such as Send and c.Rank, and whether each is a function.
func exportedNames(t *testing.T) map[string]bool {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes, Dir: checkout}, ".")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("loading the root package:", err)
	}
	names := make(map[string]bool)
	add := func(prefix string, object types.Object) {
		if object.Exported() {
			_, names[prefix+object.Name()] = object.(*types.Func)
		}
	}
	scope := loaded[0].Types.Scope()
	for _, name := range scope.Names() {
		add("", scope.Lookup(name))
	}
	for name, receiver := range receivers {
		named := scope.Lookup(name).Type().(*types.Named)
		for method := range named.Methods() {
			add(receiver+".", method)
		}
		for field := range named.Underlying().(*types.Struct).Fields() {
			add(receiver+".", field)
		}
	}
	return names
}

func TestTheTableFromMPIHasOurNames(t *testing.T) {
	exported := exportedNames(t)
	spans := captures(codeSpan, readPage(t, "docs/from-mpi.md").prose)
	receiver := strings.Join(slices.Collect(maps.Values(receivers)), "|")
	listed := captures(`(?m)^((?:(?:`+receiver+`)\.)?[A-Z][a-z]\w*)`, strings.Join(spans, "\n"))
	for _, name := range listed {
		if _, exists := exported[name]; !exists {
			t.Errorf("package manyrail has no %s", name)
		}
	}
	for name, isFunction := range exported {
		if isFunction && !slices.Contains(listed, name) {
			t.Errorf("docs/from-mpi.md lacks %s", name)
		}
	}
}

func TestTheTableFromMPIHasMPIsNames(t *testing.T) {
	const name = `\b(MPI_\w+)`
	declared := captures(name, read(t, "libmpi/include/mpi.h"))
	for _, listed := range captures(name, read(t, "docs/from-mpi.md")) {
		if !slices.Contains(declared, listed) {
			t.Errorf("mpi.h has no %s", listed)
		}
	}
}

func TestTheTableFromMPIHasOurFlags(t *testing.T) {
	const flag = `(--[a-z-]+)`
	known := captures(flag, read(t, "docs/commands.md"))
	_, launcher, _ := strings.Cut(read(t, "docs/from-mpi.md"), "| `manyrail run` |")
	listed := captures(flag, strings.Join(captures(`(?m)^\| [^|]*\|[^|]*\|(.*)`, launcher), "\n"))
	if len(listed) == 0 {
		t.Fatal("no flag was found")
	}
	for _, name := range listed {
		if !slices.Contains(known, name) {
			t.Errorf("manyrail has no %s", name)
		}
	}
}
