package rail

// BBR spaces its packets by a timer, whose interrupts take CPU from the computation. Between the
// hosts of a cluster it gains nothing for that. Any other choice of the administrator's stands.

import (
	"strings"

	"golang.org/x/sys/unix"
)

// avoidBBR must come before a socket connects or listens. A listener's connections inherit the choice.
func avoidBBR(fd int) {
	if strings.HasPrefix(congestionControl(fd), "bbr") {
		// Anybody may choose Reno. CUBIC's window stops growing sooner, and Linux splits a message that exceeds half of it.
		_ = setCongestionControl(fd, "reno")
	}
}

func congestionControl(fd int) string {
	name, _ := unix.GetsockoptString(fd, unix.IPPROTO_TCP, unix.TCP_CONGESTION)
	return name
}

func setCongestionControl(fd int, name string) error {
	return unix.SetsockoptString(fd, unix.IPPROTO_TCP, unix.TCP_CONGESTION, name)
}
