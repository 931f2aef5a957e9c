//go:build linux

package keeper

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// killPatience bounds the wait for a process that is stuck in the kernel or
// belongs to another user.
const killPatience = 2 * time.Second

// AdoptOrphans makes this process the parent of any descendant whose own parent
// dies, so that not even a daemon escapes KillDescendants.
func AdoptOrphans() error {
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("becoming a subreaper: %w", err)
	}
	return nil
}

// Reap collects the children that have ended, and reports whether any remain.
func Reap(ended func(pid int, status unix.WaitStatus)) (remain bool) {
	for {
		var status unix.WaitStatus
		pid, err := unix.Wait4(-1, &status, unix.WNOHANG, nil)
		if err != nil || pid == 0 {
			return err == nil
		}
		ended(pid, status)
	}
}

// KillDescendants kills this process's children, then the orphans that it
// adopts from them, until none is left. It signals only unreaped children,
// whose ids cannot have been reused.
func KillDescendants() {
	deadline := time.Now().Add(killPatience)
	for Reap(func(int, unix.WaitStatus) {}) && time.Now().Before(deadline) {
		for _, pid := range children() {
			unix.Kill(-pid, unix.SIGKILL) // its whole group, if it leads one
			unix.Kill(pid, unix.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
}

// children scans /proc, since many kernels lack its list of children.
func children() []int {
	var pids []int
	self := strconv.Itoa(os.Getpid())
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		// The format is "PID (NAME) STATE PARENT ...", and NAME may hold anything.
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) > 1 && string(fields[1]) == self {
			pids = append(pids, pid)
		}
	}
	return pids
}
