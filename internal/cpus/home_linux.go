package cpus

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// Home is the CPU on which a rank's engine does long work, when each CPU has a
// rank. Left alone, the kernel lets several engines gather on one, and the rank
// that computes there holds up all the others.
type Home struct{ one, all unix.CPUSet }

// HomeOf returns that of the index-th of some ranks, or nil unless they are as many as this process's CPUs.
func HomeOf(index, ranks int) *Home {
	h := new(Home)
	allowed, err := readAffinity(&h.all)
	if err != nil || len(allowed) != ranks || ranks == 1 {
		return nil
	}
	h.one.Set(allowed[index])
	return h
}

// Stay binds the calling goroutine to its home, or frees it again. If the kernel refuses, it runs anywhere.
func (h *Home) Stay(atHome bool) {
	if atHome {
		runtime.LockOSThread()
		_ = unix.SchedGetaffinity(0, &h.all)
		_ = unix.SchedSetaffinity(0, &h.one)
	} else {
		_ = unix.SchedSetaffinity(0, &h.all)
		runtime.UnlockOSThread()
	}
}
