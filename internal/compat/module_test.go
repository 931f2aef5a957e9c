package compat

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/zip"
	"golang.org/x/tools/go/packages"
)

// go install gets only what a module's zip may hold, and refuses a module that replaces another.
func TestTheModuleCanBeInstalled(t *testing.T) {
	checked, err := zip.CheckDir(root())
	if err != nil {
		t.Fatalf("Go would refuse the module: %v", err)
	}
	mode := packages.NeedFiles | packages.NeedEmbedFiles
	loaded, err := packages.Load(&packages.Config{Mode: mode, Dir: root()}, "./...")
	if err != nil {
		t.Fatal(err)
	}
	var needed []string
	for _, name := range []string{"LICENSE", "go.sum", "libmpi/exports.map", "libmpi/audit/audit.c", "libmpi/include/mpi.h"} {
		needed = append(needed, filepath.Join(root(), name))
	}
	for _, p := range loaded {
		needed = slices.Concat(needed, p.GoFiles, p.OtherFiles, p.EmbedFiles)
	}
	for _, path := range needed {
		if !slices.Contains(checked.Valid, path) {
			t.Errorf("the module's zip would lack %s", path)
		}
	}
	goMod, err := os.ReadFile(filepath.Join(root(), "go.mod"))
	if err != nil || strings.Contains(string(goMod), "\nreplace") || strings.Contains(string(goMod), "\nexclude") {
		t.Errorf("go install refuses a go.mod that replaces or excludes a module (%v):\n%s", err, goMod)
	}
}
