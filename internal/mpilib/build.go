//go:build linux

package mpilib

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/manyrail/manyrail/internal/version"
)

// Builder compiles the library, for the user's cache or for a release.
type Builder struct {
	// Source is the module's root, and Work is for temporary files. Both are absolute.
	Source, Work string
	// Release is what the library reports, or empty for a checkout.
	Release string
	// Arch is a GOARCH, and Compiler the words of a C compiler for it.
	Arch     string
	Compiler []string
	Errors   io.Writer
}

// Build makes the library, its auditor and its header in a new prefix.
func (b Builder) Build(ctx context.Context, into Library) error {
	library := filepath.Join(into.Dir(), LibraryFile)
	// Go preempts with SIGURG, which PETSc's handler takes for a crash. No go:debug line can turn that off.
	// A build id would depend on where the source lies.
	linking := fmt.Sprintf(`-ldflags=-s -buildid= %s -X=runtime.godebugDefault=asyncpreemptoff=1 "-extldflags=-Wl,-soname,%s -Xlinker '--version-script=%s'"`,
		version.LinkerFlag(b.Release), LibraryFile, filepath.Join(b.Source, "libmpi", "exports.map"))
	if err := b.run(ctx, "go", "build", "-buildvcs=false", "-buildmode=c-shared",
		linking, "-o", library, "./libmpi"); err != nil {
		return err
	}
	os.Remove(strings.TrimSuffix(library, filepath.Ext(library)) + ".h") // cgo's, for the Go side of the glue
	if err := b.run(ctx, slices.Concat(b.Compiler, []string{"-shared", "-fPIC", "-O2",
		"-o", filepath.Join(into.Dir(), AuditorFile), "libmpi/audit/audit.c", "-ldl"})...); err != nil {
		return err
	}
	if err := os.CopyFS(into.includeDir(), os.DirFS(filepath.Join(b.Source, "libmpi", "include"))); err != nil {
		return err
	}
	return AddNames(into.Dir())
}

func (b Builder) run(ctx context.Context, argv ...string) error {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.Source, b.Errors, b.Errors
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=1", "GOOS=linux", "GOARCH="+b.Arch, "GOWORK=off",
		"CC="+strings.Join(b.Compiler, " "), "TMPDIR="+b.Work, "GOTMPDIR="+b.Work)
	// The compilers below it must end too, before their files are removed.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", argv[0], err)
	}
	return nil
}
