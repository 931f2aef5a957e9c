//go:build linux

package mpilib

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// fromCache returns the cache's copy, which it builds if there is none.
// A copy appears by a rename, so it is always whole.
func fromCache(ctx context.Context, progress io.Writer) (Library, error) {
	from, err := findSource(ctx)
	if err != nil {
		return Library{}, err
	}
	key, err := from.key()
	if err != nil {
		return Library{}, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return Library{}, fmt.Errorf("%w; set XDG_CACHE_HOME", err)
	}
	cache = filepath.Join(cache, "manyrail")
	library := Library{filepath.Join(cache, "mpi-"+key)}
	if library.check() == nil {
		return library, nil
	}
	compiler, err := findCompilers(ctx)
	if err != nil {
		return Library{}, err
	}

	fmt.Fprintln(progress, "manyrail: building the MPI library, once, in", library.Prefix)
	os.MkdirAll(cache, 0o755) // MkdirTemp reports a failure
	defer awaitTurn(ctx, cache)()
	if library.check() == nil {
		return library, nil
	}
	work, err := os.MkdirTemp(cache, "building-")
	if err != nil {
		return Library{}, fmt.Errorf("%w; set XDG_CACHE_HOME to a directory that you may write", err)
	}
	defer os.RemoveAll(work)
	b := Builder{Release: from.release, Arch: runtime.GOARCH, Compiler: compiler, Work: work, Errors: progress}
	if b.Source, err = from.dir(ctx); err != nil {
		return Library{}, err
	}
	fresh := Library{filepath.Join(work, "prefix")}
	if err := b.Build(ctx, fresh); err != nil {
		return Library{}, fmt.Errorf("%w; correct the errors above", err)
	}
	if err := os.Rename(fresh.Prefix, library.Prefix); err != nil && library.check() != nil {
		return Library{}, fmt.Errorf("%w; remove the latter", err)
	}
	return library, nil
}

// awaitTurn waits for other builds. That only saves work, so a file system without locks will do.
func awaitTurn(ctx context.Context, cache string) (endTurn func()) {
	lock, err := os.OpenFile(filepath.Join(cache, "lock"), os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return func() {}
	}
	for ctx.Err() == nil && syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == syscall.EWOULDBLOCK {
		time.Sleep(50 * time.Millisecond)
	}
	return func() { lock.Close() }
}

// findCompilers checks for Go, and returns the C compiler that it would use.
func findCompilers(ctx context.Context) ([]string, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("there is no go on PATH; install Go")
	}
	ask := exec.CommandContext(ctx, "go", "env", "CC")
	ask.Env = append(os.Environ(), "CC="+strings.Join(usersCompiler(), " "))
	setting, err := ask.Output()
	compiler := strings.Fields(string(setting))
	if err != nil || len(compiler) == 0 {
		return nil, errors.New("`go env CC` names no C compiler; repair Go's installation")
	}
	if _, err := exec.LookPath(compiler[0]); err != nil {
		return nil, fmt.Errorf("there is no C compiler %s; install gcc, name another with CC", compiler[0])
	}
	return compiler, nil
}
