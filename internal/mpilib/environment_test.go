package mpilib

import (
	"slices"
	"testing"
)

func TestEnvironmentKeepsTheUsersEntries(t *testing.T) {
	// An empty entry is the working directory, so none may be added or lost.
	for old, want := range map[string]string{"": "/m", "/a": "/m:/a", "/a:": "/m:/a:", "/a:/m:/b": "/m:/a:/b", "/m": "/m"} {
		got, err := Environment("/m", false, func(string) string { return old })
		if err != nil || !slices.Equal(got, []string{"LD_LIBRARY_PATH=" + want}) {
			t.Errorf("%q became %q (%v), want %q", old, got, err, want)
		}
	}
	if got, err := Environment("/a:b", false, func(string) string { return "" }); err == nil {
		t.Errorf("a directory with a colon gave %q", got)
	}
}

func TestNamesOfLibraries(t *testing.T) {
	for name, want := range map[string][2]bool{
		"libmpi.so.12": {true, false}, "/lib/libmpich.so.12.2.2": {true, false}, "/lib/libmpi.so.40.30.4": {false, true},
		"libmpi.so.120": {}, "libmpichfort.so.12": {}, "": {},
	} {
		if got := [2]bool{isMPICH(name), IsOpenMPI(name)}; got != want {
			t.Errorf("%q is MPICH, and Open MPI: %v, want %v", name, got, want)
		}
	}
}
