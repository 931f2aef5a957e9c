package compat

import (
	"debug/elf"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/lab"
	"github.com/manyrail/manyrail/internal/mpilib"
)

func TestRecordOfVariables(t *testing.T) {
	literal := regexp.MustCompile(`"(MANYRAIL_[A-Z_]+)"`)
	var names []string
	tree := os.DirFS(root())
	collect := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "/testdata/") {
			return err
		}
		source, err := fs.ReadFile(tree, path)
		for _, match := range literal.FindAllSubmatch(source, -1) {
			names = append(names, string(match[1]))
		}
		return err
	}
	for _, dir := range []string{"cmd", "internal", "libmpi", "spmd", "team"} {
		if err := fs.WalkDir(tree, dir, collect); err != nil {
			t.Fatal(err)
		}
	}
	Check(t, "variables.txt", names)
}

// The library also stands in for some of libc's functions, which no program links to it for.
func TestRecordOfMPISymbols(t *testing.T) {
	lab.Need(t, "cc")
	library, err := mpilib.Find(t.Context(), t.Output())
	if err != nil {
		t.Fatal(err)
	}
	file, err := elf.Open(filepath.Join(library.Dir(), mpilib.LibraryFile))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	symbols, err := file.DynamicSymbols()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, symbol := range symbols {
		if symbol.Section != elf.SHN_UNDEF && strings.HasPrefix(strings.TrimPrefix(symbol.Name, "P"), "MPI") {
			names = append(names, symbol.Name)
		}
	}
	Check(t, "mpi-symbols.txt", names)
}
