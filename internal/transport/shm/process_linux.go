package shm

// Access to another process's memory.

import (
	"math/rand/v2"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// allowDirectCopies lets the rank's siblings into its memory where Yama would
// refuse them, by naming their common parent as one who may trace it.
func (t *Transport) allowDirectCopies() {
	t.cookie = rand.Uint64()
	if parent := os.Getppid(); parent > 1 {
		// Without Yama the call fails, and is not needed.
		_ = unix.Prctl(unix.PR_SET_PTRACER, uintptr(parent), 0, 0, 0)
	}
}

// Kill ends the process of a peer that has proved itself, and is connected still.
func (t *Transport) Kill(rank int) {
	p := t.byRank[rank]
	if p == nil || p.in.socket == noSocket || awaitHangUp(p.in.socket) {
		return
	}
	if peer, err := unix.GetsockoptUcred(p.in.socket, unix.SOL_SOCKET, unix.SO_PEERCRED); err == nil && peer.Pid > 0 {
		_ = unix.Kill(int(peer.Pid), unix.SIGKILL) // it may just have ended
	}
}

// reachableProcess returns the process at the other end of a socket if its
// memory can be read and written, and otherwise 0.
func reachableProcess(socket int, s *segment) int {
	peer, err := unix.GetsockoptUcred(socket, unix.SOL_SOCKET, unix.SO_PEERCRED)
	if err != nil || peer.Pid == 0 {
		return 0
	}
	cookie := new(uint64)
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(cookie)), 8)
	pid := int(peer.Pid)
	if !readProcess(pid, bytes, s.cookieAddress) || *cookie != s.cookie || !writeProcess(pid, bytes, s.cookieAddress) {
		return 0
	}
	return pid
}

func readProcess(pid int, local []byte, remote uint64) bool {
	return copyProcess(unix.SYS_PROCESS_VM_READV, pid, local, remote)
}

func writeProcess(pid int, local []byte, remote uint64) bool {
	return copyProcess(unix.SYS_PROCESS_VM_WRITEV, pid, local, remote)
}

func copyProcess(call uintptr, pid int, local []byte, remote uint64) bool {
	here := unix.Iovec{Base: &local[0]}
	here.SetLen(len(local))
	there := unix.RemoteIovec{Base: uintptr(remote), Len: len(local)}
	n, _, errno := unix.RawSyscall6(call, uintptr(pid), uintptr(unsafe.Pointer(&here)), 1, uintptr(unsafe.Pointer(&there)), 1, 0)
	return errno == 0 && int(n) == len(local)
}

// awaitHangUp waits a millisecond at most, and reports whether the other end has closed.
func awaitHangUp(socket int) bool {
	n, err := unix.Poll([]unix.PollFd{{Fd: int32(socket), Events: unix.POLLRDHUP}}, 1)
	return err == nil && n > 0
}
