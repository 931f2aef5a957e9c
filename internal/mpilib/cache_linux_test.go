package mpilib

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/manyrail/manyrail/internal/version"
)

func write(t *testing.T, path, content string) {
	t.Helper()
	os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, []byte(content), 0o755); err != nil {
		t.Fatal(err)
	}
}

// fakeCompilers puts a go and a gcc alone on PATH, which run action, count their builds and write empty files.
func fakeCompilers(t *testing.T, action string) (dir string) {
	dir = t.TempDir()
	for _, name := range []string{"go", "gcc"} {
		write(t, filepath.Join(dir, name), "#!/bin/sh\nPATH='"+os.Getenv("PATH")+"'\n"+`[ "$1" = env ] && exec echo gcc
			`+action+`
			echo built >>"$0.log"
			until [ "$1" = -o ]; do shift; done
			mkdir -p "${2%/*}" && : >"$2"`)
	}
	for name, value := range map[string]string{"PATH": dir, "XDG_CACHE_HOME": dir, PrefixVariable: "", "CC": ""} {
		t.Setenv(name, value)
	}
	return dir
}

func TestJobsThatStartTogetherShareOneBuild(t *testing.T) {
	dir := fakeCompilers(t, "")
	var jobs sync.WaitGroup
	for range 4 {
		jobs.Go(func() {
			library, err := Find(t.Context(), io.Discard)
			if err == nil {
				_, err = os.Stat(filepath.Join(library.includeDir(), "mpi.h"))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	jobs.Wait()
	if log, _ := os.ReadFile(filepath.Join(dir, "go.log")); string(log) != "built\n" {
		t.Errorf("go has %q", log)
	}
	t.Setenv("PATH", "")
	var progress strings.Builder
	if _, err := Find(t.Context(), &progress); err != nil || progress.Len() > 0 {
		t.Errorf("with a full cache and no compiler: %v, and %q", err, &progress)
	}
}

type cancelOnOutput context.CancelFunc

func (cancel cancelOnOutput) Write(text []byte) (int, error) {
	if strings.Contains(string(text), "started") {
		cancel()
	}
	return len(text), nil
}

func TestABuildThatFailsSaysWhyAndLeavesNothing(t *testing.T) {
	for _, c := range []struct{ action, missing, want string }{
		{"", "go", "install Go"},
		{"", "gcc", "there is no C compiler gcc"},
		{"exit 3", "", "go: exit status 3"},
		{"echo started; sleep 1000", "", "go: signal: killed"},
	} {
		t.Run(c.want, func(t *testing.T) {
			dir := fakeCompilers(t, c.action)
			if c.missing != "" {
				os.Remove(filepath.Join(dir, c.missing))
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if _, err := Find(ctx, cancelOnOutput(cancel)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v", err)
			}
			if left, _ := filepath.Glob(filepath.Join(dir, "manyrail", "*-*")); len(left) > 0 {
				t.Errorf("left behind: %q", left)
			}
		})
	}
}

func TestTheKeyFollowsTheSource(t *testing.T) {
	from := source{checkout: t.TempDir()}
	for _, name := range []string{"go.mod", "go.sum", "internal/a/a.go", "libmpi/a.c"} {
		write(t, filepath.Join(from.checkout, name), "old")
	}
	for name, matters := range map[string]bool{
		"go.sum": true, "internal/a/a.go": true, "libmpi/a.c": true, "libmpi/new.h": true,
		"internal/a/a_test.go": false, "libmpi/testdata/a.c": false, "README.md": false,
	} {
		before, _ := from.key()
		write(t, filepath.Join(from.checkout, name), "new")
		if after, err := from.key(); err != nil || (after != before) != matters {
			t.Errorf("writing %s turned the key %s into %s (%v)", name, before, after, err)
		}
	}
}

func TestSourceRootsHoldAllThatTheLibraryImports(t *testing.T) {
	list := exec.Command("go", "list", "-deps", version.Module+"/libmpi")
	list.Env = append(os.Environ(), "CGO_ENABLED=1")
	listing, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(listing)) {
		below, isOurs := strings.CutPrefix(path+"/", version.Module+"/")
		if root, _, _ := strings.Cut(below, "/"); isOurs && !slices.Contains(sourceRoots, root) {
			t.Errorf("a change to %s would not rebuild the library", path)
		}
	}
}
