package mpilib

import (
	"context"
	"debug/elf"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Linkage is what a program's shared libraries, and theirs, mean for running it.
type Linkage struct {
	MPICH bool
	// Pinned says that LD_LIBRARY_PATH may not decide where MPICH's library comes from.
	Pinned bool
	// OpenMPI is the name of that library, if the program needs it.
	OpenMPI string
	// Companions are the libraries that it finds relative to its own file, by $ORIGIN. MPICH's is left out.
	Companions []string
}

// Inspect returns the linkage of the executable at path, which is empty for a script or a static program.
// The ranks' additional variables are in env.
func Inspect(ctx context.Context, path string, env []string) Linkage {
	var linkage Linkage
	path, _ = filepath.EvalSymlinks(path) // $ORIGIN is the real directory
	program := readDynamic(path)
	objects := []dynamic{program}
	for _, library := range locateLibraries(ctx, program.loader, path, env) {
		if isMPICH(library) {
			continue
		}
		objects = append(objects, readDynamic(library))
		if program.usesOrigin && strings.HasPrefix(library, filepath.Dir(path)+"/") {
			linkage.Companions = append(linkage.Companions, filepath.Clean(library))
		}
	}
	for _, object := range objects {
		linkage.Pinned = linkage.Pinned || object.hasRPATH
		for _, name := range object.needed {
			switch {
			case isMPICH(name):
				linkage.MPICH, linkage.Pinned = true, linkage.Pinned || strings.Contains(name, "/")
			case IsOpenMPI(name):
				linkage.OpenMPI = name
			}
		}
	}
	return linkage
}

// dynamic is what an ELF file tells the loader.
type dynamic struct {
	loader     string
	needed     []string
	hasRPATH   bool
	usesOrigin bool
}

// readDynamic leaves it to the start of the ranks to complain of a bad file.
func readDynamic(path string) (d dynamic) {
	file, err := elf.Open(path)
	if err != nil {
		return d
	}
	defer file.Close()
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_INTERP {
			name, _ := io.ReadAll(segment.Open())
			d.loader = strings.TrimRight(string(name), "\x00")
		}
	}
	d.needed, _ = file.ImportedLibraries()
	rpath, _ := file.DynString(elf.DT_RPATH)
	runpath, _ := file.DynString(elf.DT_RUNPATH)
	d.hasRPATH = len(rpath) > 0
	d.usesOrigin = slices.ContainsFunc(append(rpath, runpath...), func(list string) bool { return strings.Contains(list, "ORIGIN") })
	return d
}

var locatedLibrary = regexp.MustCompile(`(?m)^\t(?:.* => )?(/.*) \(0x[0-9a-f]+\)$`)

// locateLibraries asks glibc's loader, as ldd does: only it knows its cache and its rules.
// Any other loader would run the program.
func locateLibraries(ctx context.Context, loader, program string, env []string) (paths []string) {
	if !strings.HasPrefix(filepath.Base(loader), "ld-linux") {
		return nil
	}
	trace := exec.CommandContext(ctx, loader, program)
	trace.Env = slices.Concat(os.Environ(), env, []string{"LD_TRACE_LOADED_OBJECTS=1"})
	listing, _ := trace.Output()
	for _, match := range locatedLibrary.FindAllStringSubmatch(string(listing), -1) {
		paths = append(paths, match[1])
	}
	return paths
}
