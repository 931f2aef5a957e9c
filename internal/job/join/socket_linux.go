package join

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"

	"golang.org/x/sys/unix"
)

// socketTaken keeps a launched process from passing as rank 0 of 1 when it joins again.
var socketTaken atomic.Bool

// inheritedSocket returns the socket to the agent, or nil if no agent started
// this process. It hides the socket from child processes.
func inheritedSocket() (*os.File, error) {
	value := os.Getenv(AgentVariable)
	if value == "" && !socketTaken.Load() {
		return nil, nil
	}
	if socketTaken.Swap(true) {
		return nil, errors.New("this process has joined already; call Main or Init only once")
	}
	os.Unsetenv(AgentVariable)

	var (
		descriptor int
		inode      uint64
		stat       unix.Stat_t
	)
	if _, err := fmt.Sscanf(value, "%d:%d", &descriptor, &inode); err != nil {
		return nil, fmt.Errorf("%s=%q does not name a socket; leave it to manyrail run to set", AgentVariable, value)
	}
	if unix.Fstat(descriptor, &stat) != nil || stat.Mode&unix.S_IFMT != unix.S_IFSOCK || stat.Ino != inode {
		return nil, fmt.Errorf("descriptor %d no longer leads to the agent of manyrail run; a wrapper around the program must leave it open", descriptor)
	}
	unix.CloseOnExec(descriptor)
	return os.NewFile(uintptr(descriptor), "agent socket"), nil
}
