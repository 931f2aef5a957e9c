// Package mpilib gets the C library, which is built from ./libmpi, to a program.
//
// Find takes an installed copy, or else builds one into the user's cache (cache.go, build.go) from the source that
// this executable was built from (source.go). Both have one layout:
//
//	PREFIX/include/manyrail/mpi.h
//	PREFIX/lib/manyrail/libmpi.so.12    and links to it, under its other names
//	PREFIX/lib/manyrail/audit.so        from libmpi/audit
//
// Inspect says whether a program needs the library, and Environment makes the loader choose it.
package mpilib

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// PrefixVariable names the prefix of an installed copy, in place of the command's own.
const PrefixVariable = "MANYRAIL_MPI_PREFIX"

// The files in a Library's Dir.
const (
	LibraryFile = "libmpi.so.12"
	AuditorFile = "audit.so"
)

// Library is a copy of the C library and its header.
type Library struct {
	// Prefix is absolute.
	Prefix string
}

// Dir holds the library under all its names. It is for LD_LIBRARY_PATH and -L.
func (l Library) Dir() string { return filepath.Join(l.Prefix, "lib", "manyrail") }

// includeDir holds mpi.h. It is not PREFIX/include itself, where the header would hide another MPI's.
func (l Library) includeDir() string { return filepath.Join(l.Prefix, "include", "manyrail") }

func (l Library) check() error {
	_, err := os.Stat(filepath.Join(l.Dir(), LibraryFile))
	return err
}

// Find returns the library. If it has to build it, it says so on progress, where the compilers' errors go too.
func Find(ctx context.Context, progress io.Writer) (Library, error) {
	if prefix := os.Getenv(PrefixVariable); prefix != "" {
		prefix, err := filepath.Abs(prefix)
		if err == nil {
			err = Library{prefix}.check()
		}
		if err != nil {
			return Library{}, fmt.Errorf("%s: %w; name a prefix that has the MPI library, or unset the variable", PrefixVariable, err)
		}
		return Library{prefix}, nil
	}
	if executable, err := os.Executable(); err == nil {
		if beside := (Library{filepath.Dir(filepath.Dir(executable))}); beside.check() == nil {
			return beside, nil
		}
	}
	library, err := fromCache(ctx, progress)
	if err != nil {
		return Library{}, fmt.Errorf("cannot build the MPI library: %w, or set %s to an installed copy", err, PrefixVariable)
	}
	return library, nil
}

// AddNames links the library's other names to the LibraryFile in dir. The loader knows a file by
// its inode, so a process that asks for two of them gets one Go runtime.
func AddNames(dir string) error {
	for _, name := range []string{"libmpich.so.12", "libmpi.so"} {
		if err := os.Symlink(LibraryFile, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// isMPICH reports whether name is one under which programs link MPICH.
func isMPICH(name string) bool {
	name = filepath.Base(name) + "."
	return strings.HasPrefix(name, "libmpi.so.12.") || strings.HasPrefix(name, "libmpich.so.12.")
}

// IsOpenMPI reports whether name is that of Open MPI's library, from version 2 on.
func IsOpenMPI(name string) bool {
	name = filepath.Base(name) + "."
	return strings.HasPrefix(name, "libmpi.so.40.") || strings.HasPrefix(name, "libmpi.so.20.")
}

// AdviceOnOpenMPI ends a complaint about such a program.
const AdviceOnOpenMPI = "manyrail stands in for MPICH only, so take the build for MPICH, or compile it with manyrail cc"
