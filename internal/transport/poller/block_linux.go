package poller

// How a goroutine blocks in the kernel without making Go's monitor thread busy.
//
// After an ordinary system call has blocked, the monitor takes its processor
// away, and then wakes every 20 µs for a while. So it does when a process that
// was wholly idle goes on. With every CPU computing, a background goroutine that
// blocked so each millisecond made an iteration of 400 µs take a quarter longer.

import (
	"syscall"
	_ "unsafe" // for linkname
)

// The runtime keeps these two for other packages' sake: go.dev/issue/67401.

//go:linkname entersyscallblock runtime.entersyscallblock
func entersyscallblock()

//go:linkname exitsyscall runtime.exitsyscall
func exitsyscall()

// blockingCall gives up the goroutine's processor first, which leaves the
// monitor nothing to do. Any memory that it names must be on the heap.
//
//go:nosplit
//go:norace
//go:noinline
func blockingCall(call, a1, a2, a3, a4 uintptr) (uintptr, syscall.Errno) {
	entersyscallblock()
	result, _, errno := syscall.RawSyscall6(call, a1, a2, a3, a4, 0, 0)
	exitsyscall()
	return result, errno
}
