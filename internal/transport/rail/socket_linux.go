package rail

import (
	"fmt"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

func newSocket(family int) (int, error) {
	fd, err := unix.Socket(family, unix.SOCK_STREAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return 0, fmt.Errorf("opening a TCP socket: %w", err)
	}
	return fd, nil
}

// bindAnywhere returns a socket for calls to any of the host's addresses, and its port.
func bindAnywhere() (fd int, port uint16, err error) {
	var address unix.Sockaddr = &unix.SockaddrInet6{}
	if fd, err = newSocket(unix.AF_INET6); err == nil {
		_ = unix.SetsockoptInt(fd, unix.IPPROTO_IPV6, unix.IPV6_V6ONLY, 0)
	} else if fd, err = newSocket(unix.AF_INET); err == nil {
		address = &unix.SockaddrInet4{}
	} else {
		return 0, 0, err
	}
	if err = unix.Bind(fd, address); err == nil {
		address, err = unix.Getsockname(fd)
	}
	if err != nil {
		unix.Close(fd)
		return 0, 0, fmt.Errorf("binding a TCP port: %w", err)
	}
	if v4, ok := address.(*unix.SockaddrInet4); ok {
		return fd, uint16(v4.Port), nil
	}
	return fd, uint16(address.(*unix.SockaddrInet6).Port), nil
}

// connect begins a connection from a card.
func connect(from port, to netip.AddrPort, pinned bool) (int, error) {
	family := unix.AF_INET
	if to.Addr().Is6() {
		family = unix.AF_INET6
	}
	fd, err := newSocket(family)
	if err != nil {
		return 0, err
	}
	if pinned {
		pin(fd, from)
	}
	// The port is then chosen at connect, and can serve other peers too.
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_IP, unix.IP_BIND_ADDRESS_NO_PORT, 1)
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
func limitUnsent(fd, bytes int) {
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, bytes)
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
