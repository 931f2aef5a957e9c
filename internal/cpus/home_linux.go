package cpus

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// Home is the CPU on which a rank's engine does long work, when each CPU has a
// rank or more. Left alone, the kernel lets several engines gather on one, and the rank
// that computes there holds up all the others.
type Home struct {
	cpu   unix.CPUSet
	leave func() // nil while the engine is away
}

// HomeOf returns that of the index-th of some ranks, which have hostCPUs among
// them. It is nil unless each CPU has a rank or more, and this process has a choice.
func HomeOf(index, ranks, hostCPUs int) *Home {
	allowed, _ := readAffinity(new(unix.CPUSet))
	cpu, found := homeAmong(allowed, index, ranks, hostCPUs)
	if !found {
		return nil
	}
	// The first such call starts a thread, which a wait should not have to pay for.
	runtime.LockOSThread()
	runtime.UnlockOSThread()
	h := new(Home)
	h.cpu.Set(cpu)
	return h
}

// homeAmong counts on ranks that are bound to the same CPUs being consecutive.
func homeAmong(allowed []int, index, ranks, hostCPUs int) (cpu int, found bool) {
	if len(allowed) < 2 || ranks < max(hostCPUs, len(allowed)) {
		return 0, false
	}
	return allowed[index%len(allowed)], true
}

// Visit moves the calling thread home without binding it. Unlike narrowThread, it does not allocate.
func (h *Home) Visit() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	mainThread.Lock()
	defer mainThread.Unlock()
	var wide unix.CPUSet
	if unix.SchedGetaffinity(0, &wide) == nil && unix.SchedSetaffinity(0, &h.cpu) == nil {
		_ = unix.SchedSetaffinity(0, &wide) // it fails only if the process has lost all those CPUs
	}
}

// Stay binds the calling goroutine to its home, or frees it again. If the kernel refuses, it runs anywhere.
func (h *Home) Stay(atHome bool) {
	if atHome {
		runtime.LockOSThread()
		h.leave, _ = narrowThread(&h.cpu)
		return
	}
	if h.leave != nil {
		h.leave()
	}
	h.leave = nil
	runtime.UnlockOSThread()
}
