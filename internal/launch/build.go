//go:build linux

package launch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"strings"
	"syscall"
)

// goTarget is something for the go command to build.
type goTarget struct {
	name    string // as the user wrote it
	dir     string // where the go command runs, and so which module it uses
	pattern string
	guessed bool // name is no file, so it may be an import path or a mistake
}

// buildScript prints the executable, so that no file outlives the build. The
// keeper supplies $2, a scratch directory, and removes it.
const buildScript = `: "${2:?no directory has room for the build; set TMPDIR}"
GOTMPDIR=$2 go build -buildvcs=false -o "$2/program" -- "$1" >&2 && exec cat "$2/program"`

func buildProgram(ctx context.Context, target goTarget) (*program, error) {
	name, needsCgo, err := inspect(ctx, target)
	if err != nil {
		return nil, err
	}
	var executable bytes.Buffer
	build := kept("/bin/sh", "-c", buildScript, "manyrail", target.pattern)
	build.Dir, build.Stdout, build.Stderr = target.dir, &executable, os.Stderr
	if !needsCgo && os.Getenv("CGO_ENABLED") == "" {
		// A static executable runs on any host, whatever its C library.
		build.Env = append(build.Environ(), "CGO_ENABLED=0")
	}
	if err = build.Start(); err == nil {
		defer context.AfterFunc(ctx, func() { build.Process.Signal(syscall.SIGTERM) })()
		err = build.Wait()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot build %s (%w); correct the errors above", target.name, err)
	}
	return &program{name: name, content: func() ([]byte, error) { return executable.Bytes(), nil }}, nil
}

// listFormat prints "cgo" for each package that cannot do without it, and
// "target NAME IMPORTPATH" for each that the pattern names.
const listFormat = `{{if or (and .CgoFiles (not .Standard)) (eq .ImportPath "runtime/race")}}cgo{{"\n"}}{{end}}` +
	`{{if not .DepOnly}}target {{.Name}} {{.ImportPath}}{{end}}`

// inspect checks that target is one main package, and names its executable.
func inspect(ctx context.Context, target goTarget) (name string, needsCgo bool, err error) {
	list := exec.CommandContext(ctx, "go", "list", "-buildvcs=false", "-deps", "-f", listFormat, "--", target.pattern)
	list.Dir, list.SysProcAttr = target.dir, detached()
	listing, err := list.Output()
	if err != nil {
		return "", false, explainListing(target, err)
	}
	var targets [][]string
	for line := range strings.Lines(string(listing)) {
		if fields := strings.Fields(line); len(fields) >= 3 && fields[0] == "target" {
			targets = append(targets, fields)
		}
		needsCgo = needsCgo || line == "cgo\n"
	}
	switch {
	case len(targets) != 1:
		return "", false, fmt.Errorf("%s matches %d Go packages; name exactly one", target.name, len(targets))
	case targets[0][1] != "main":
		return "", false, fmt.Errorf("%s is Go package %s, which is not a program; name a main package", target.name, targets[0][1])
	}
	if file, isFile := strings.CutSuffix(target.pattern, ".go"); isFile {
		return path.Base(file), needsCgo, nil
	}
	return path.Base(targets[0][2]), needsCgo, nil
}

func explainListing(target goTarget, err error) error {
	if exit, ran := errors.AsType[*exec.ExitError](err); ran && (!target.guessed || strings.Contains(target.name, "/")) {
		os.Stderr.Write(exit.Stderr)
		if !target.guessed {
			return fmt.Errorf("cannot build %s; correct the errors above", target.name)
		}
	}
	if target.guessed {
		return &Failure{fmt.Sprintf("%s: no such program here or on PATH, and no Go package that loads; check the name", target.name), exitNotFound}
	}
	return fmt.Errorf("cannot build %s: %w; install Go, or give a program that is already built", target.name, err)
}
