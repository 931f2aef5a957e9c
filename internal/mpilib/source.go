//go:build linux

package mpilib

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/manyrail/manyrail/internal/version"
)

// sourceRoots hold all that the library is built from. Reading them is quicker than asking go list.
var sourceRoots = []string{"go.mod", "go.sum", "internal", "libmpi"}

// source is the module that this executable was built from. One of its fields is set.
type source struct {
	release  string // after go install module@version, or in an archive without the library
	checkout string
}

func findSource(ctx context.Context) (source, error) {
	if release, published := version.Release(); published {
		return source{release: release}, nil
	}
	_, thisFile, _, _ := runtime.Caller(0)
	if _, err := os.Stat(thisFile); err == nil && filepath.IsAbs(thisFile) {
		return source{checkout: filepath.Join(thisFile, "..", "..", "..")}, nil
	}
	// The checkout has moved, or -trimpath has hidden it. The working directory may be in one.
	listed, _ := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", version.Module).Output()
	if dir := strings.TrimSpace(string(listed)); dir != "" {
		return source{checkout: dir}, nil
	}
	return source{}, errors.New("the source of this manyrail is not where it was built; run the command in a checkout, with Go installed")
}

// key names what a build of s would make.
func (s source) key() (string, error) {
	hash := sha256.New()
	fmt.Fprintln(hash, s.release, runtime.Version(), runtime.GOARCH)
	for _, variable := range []string{"GOFLAGS", "GOAMD64", "GOARM64", "CGO_CFLAGS", "CGO_LDFLAGS"} {
		fmt.Fprintf(hash, "%q\n", os.Getenv(variable))
	}
	tree := os.DirFS(s.checkout)
	add := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case !entry.Type().IsRegular() || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		content, err := fs.ReadFile(tree, path)
		fmt.Fprintln(hash, path, len(content))
		hash.Write(content)
		return err
	}
	if s.checkout != "" {
		for _, root := range sourceRoots {
			if err := fs.WalkDir(tree, root, add); err != nil {
				return "", fmt.Errorf("in %s: %w; repair the checkout", s.checkout, err)
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:10]), nil
}

// dir returns the module's root. It downloads a release that has left the module cache.
func (s source) dir(ctx context.Context) (string, error) {
	if s.checkout != "" {
		return s.checkout, nil
	}
	download := exec.CommandContext(ctx, "go", "mod", "download", "-json", version.Module+"@"+s.release)
	download.Dir = "/" // away from any module of the user's
	output, err := download.Output()
	var module struct{ Dir, Error string }
	if json.Unmarshal(output, &module); module.Dir == "" {
		return "", fmt.Errorf("go mod download: %s; check the network", cmp.Or(module.Error, fmt.Sprint(err)))
	}
	return module.Dir, nil
}
