package cpus

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

func TestUsableFollowsAffinity(t *testing.T) {
	var all, first unix.CPUSet
	if err := unix.SchedGetaffinity(os.Getpid(), &all); err != nil {
		t.Skip(err)
	}
	for cpu := 0; first.Count() == 0; cpu++ {
		if all.IsSet(cpu) {
			first.Set(cpu)
		}
	}
	if err := unix.SchedSetaffinity(os.Getpid(), &first); err != nil {
		t.Skip(err)
	}
	defer unix.SchedSetaffinity(os.Getpid(), &all)
	if got := Usable(); got != 1 {
		t.Errorf("got %d CPUs when bound to one", got)
	}
}
