package rail

import (
	"fmt"
	"math"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

// newSocket returns a TCP socket of an address's family.
func (t *Transport) newSocket(address netip.Addr) (int, error) {
	family := unix.AF_INET
	if address.Is6() {
		family = unix.AF_INET6
	}
	fd, err := unix.Socket(family, unix.SOCK_STREAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return 0, fmt.Errorf("opening a TCP socket: %w", err)
	}
	if !t.config.Settings.SystemCongestion {
		avoidBBR(fd)
	}
	return fd, nil
}

// setOption is for options that a rail can do without.
func setOption(fd, level, option, value int) { _ = unix.SetsockoptInt(fd, level, option, value) }

func localPort(fd int) (uint16, error) {
	address, err := unix.Getsockname(fd)
	switch a := address.(type) {
	case *unix.SockaddrInet4:
		return uint16(a.Port), nil
	case *unix.SockaddrInet6:
		return uint16(a.Port), nil
	}
	return 0, fmt.Errorf("getsockname: %w", err)
}

// pin makes a socket send and receive through one card, whatever the routes
// say. Before Linux 5.7 that needs privilege.
func pin(fd int, p port) bool { return unix.BindToDevice(fd, p.card.Name) == nil }

func isPinned(fd int, p port) bool {
	card, _ := unix.GetsockoptString(fd, unix.SOL_SOCKET, unix.SO_BINDTODEVICE)
	return card == p.card.Name
}

// connect begins a connection from a card.
func (t *Transport) connect(from port, to netip.AddrPort, pinned bool) (int, error) {
	fd, err := t.newSocket(to.Addr())
	if err != nil {
		return 0, err
	}
	if pinned {
		pin(fd, from)
	}
	// The port is then chosen at connect, and can serve other peers too.
	setOption(fd, unix.IPPROTO_IP, unix.IP_BIND_ADDRESS_NO_PORT, 1)
	if err = unix.Bind(fd, socketAddress(netip.AddrPortFrom(from.address, 0))); err == nil {
		err = unix.Connect(fd, socketAddress(to))
	}
	if err != nil && err != unix.EINPROGRESS {
		unix.Close(fd)
		return 0, err
	}
	return fd, nil
}

func socketAddress(a netip.AddrPort) unix.Sockaddr {
	if a.Addr().Is4() {
		return &unix.SockaddrInet4{Addr: a.Addr().As4(), Port: int(a.Port())}
	}
	return &unix.SockaddrInet6{Addr: a.Addr().As16(), Port: int(a.Port())}
}

// limitUnsent makes a socket refuse data while the kernel holds this much
// unsent, so that a rail takes work only as fast as it gets rid of it.
func limitUnsent(fd, bytes int) { setOption(fd, unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, bytes) }

// idleProbes go out a second apart.
const idleProbes = 3

// probeWhenIdle has the kernel test a connection that has been idle for some
// seconds, and end it if all probes go unanswered. That wakes no thread
// at either end, and the kernel of a stopped peer answers too.
func probeWhenIdle(fd, seconds int) {
	setOption(fd, unix.IPPROTO_TCP, unix.TCP_KEEPIDLE, seconds)
	setOption(fd, unix.IPPROTO_TCP, unix.TCP_KEEPINTVL, 1)
	setOption(fd, unix.IPPROTO_TCP, unix.TCP_KEEPCNT, idleProbes)
	setOption(fd, unix.SOL_SOCKET, unix.SO_KEEPALIVE, 1)
}

// resetOnClose keeps the kernel from sending what a socket still holds.
func resetOnClose(fd int) {
	_ = unix.SetsockoptLinger(fd, unix.SOL_SOCKET, unix.SO_LINGER, &unix.Linger{Onoff: 1})
}

// readTCPInfo leaves zeros where the kernel knows less. Unlike x/sys, it does not allocate.
func readTCPInfo(fd int) (info unix.TCPInfo) {
	size := uint32(unsafe.Sizeof(info))
	_, _, _ = unix.RawSyscall6(unix.SYS_GETSOCKOPT, uintptr(fd), unix.IPPROTO_TCP, unix.TCP_INFO, uintptr(unsafe.Pointer(&info)), uintptr(unsafe.Pointer(&size)), 0)
	return info
}

// unacknowledged counts the bytes that the peer's kernel has not confirmed, sent or not.
func unacknowledged(fd int) int {
	bytes := int32(math.MaxInt32)
	_, _, _ = unix.RawSyscall(unix.SYS_IOCTL, uintptr(fd), unix.SIOCOUTQ, uintptr(unsafe.Pointer(&bytes)))
	return int(bytes)
}

// The calls below never block, so they skip Go's scheduler. They take one or two parts.

func send(fd int, first, second []byte) (int, unix.Errno) {
	return transfer(unix.SYS_SENDTO, unix.SYS_SENDMSG, fd, first, second, unix.MSG_NOSIGNAL)
}

func receive(fd int, first, second []byte) (int, unix.Errno) {
	return transfer(unix.SYS_RECVFROM, unix.SYS_RECVMSG, fd, first, second, 0)
}

func transfer(onePart, twoParts uintptr, fd int, first, second []byte, flags uintptr) (int, unix.Errno) {
	if len(second) == 0 {
		n, _, errno := unix.RawSyscall6(onePart, uintptr(fd), uintptr(unsafe.Pointer(&first[0])), uintptr(len(first)), flags, 0, 0)
		return int(n), errno
	}
	parts := [2]unix.Iovec{{Base: &first[0]}, {Base: &second[0]}}
	parts[0].SetLen(len(first))
	parts[1].SetLen(len(second))
	message := unix.Msghdr{Iov: &parts[0]}
	message.SetIovlen(len(parts))
	n, _, errno := unix.RawSyscall(twoParts, uintptr(fd), uintptr(unsafe.Pointer(&message)), flags)
	return int(n), errno
}
