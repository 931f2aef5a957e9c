package mpilib

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// usersCompiler returns the words of $CC. After make CC="manyrail cc" or CC=mpicc that is a
// wrapper, which would call itself or link another MPI, and so counts as none.
func usersCompiler() []string {
	words := strings.Fields(os.Getenv("CC"))
	for _, word := range words {
		if name := filepath.Base(word); name == "manyrail" || strings.HasPrefix(name, "mpicc") {
			return nil
		}
	}
	return words
}

// CompileCommand returns the C compiler's command line for args, with the header and, if it links, the library.
func (l Library) CompileCommand(args []string) []string {
	command := usersCompiler()
	if len(command) == 0 {
		command = []string{"cc"}
	}
	command = append(append(command, "-I"+l.includeDir()), args...)
	stopsEarly := func(arg string) bool {
		return slices.Contains([]string{"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"}, arg)
	}
	// Given a library, a lone -v would try to link it.
	if slices.ContainsFunc(args, stopsEarly) || slices.Equal(args, []string{"-v"}) {
		return command
	}
	// The new tag is RUNPATH, which leaves the last word to LD_LIBRARY_PATH.
	return append(command, "-L"+l.Dir(), "-Wl,-rpath,"+l.Dir(), "-Wl,--enable-new-dtags", "-lmpi")
}
