package rail

import (
	"fmt"
	"net/netip"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/setting"
)

// listen opens the rank's port, for calls to any of the host's addresses.
func (t *Transport) listen(ports setting.Ports) error {
	exhausted, err := ports.Try(t.listenAnywhere)
	if !exhausted {
		return err
	}
	if ports == (setting.Ports{}) {
		return fmt.Errorf("finding a TCP port to listen on: %w", err)
	}
	return fmt.Errorf("no TCP port in %v is free (%w); a host needs one for each rank and one more, so widen --ports", ports, err)
}

func (t *Transport) listenAnywhere(port uint16) error {
	address := netip.IPv6Unspecified()
	fd, err := t.newSocket(address)
	if err == nil {
		setOption(fd, unix.IPPROTO_IPV6, unix.IPV6_V6ONLY, 0)
	} else {
		address = netip.IPv4Unspecified()
		if fd, err = t.newSocket(address); err != nil {
			return err
		}
	}
	if err := t.serve(fd, netip.AddrPortFrom(address, port)); err != nil {
		return err
	}
	t.anywhere = fd
	t.port, err = localPort(fd)
	return err
}

func (t *Transport) serve(fd int, address netip.AddrPort) error {
	// The last job's connections may linger on the port.
	setOption(fd, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1)
	// Callers inherit it, so that one which vanishes in mid-handshake is not held for ever.
	probeWhenIdle(fd, 10)
	if err := unix.Bind(fd, socketAddress(address)); err != nil {
		unix.Close(fd)
		return err
	}
	return t.listener.Serve(fd)
}

// listenOnCards makes calls that arrive on a port's own card be answered
// through that card, whatever the routes say. If it fails, the routes decide.
func (t *Transport) listenOnCards(host *cluster.Host, needsPin func(port) bool) {
	for _, p := range portsOf(host) {
		if !needsPin(p) {
			continue
		}
		fd, err := t.newSocket(p.address)
		if err != nil {
			continue
		}
		if !pin(fd, p) {
			unix.Close(fd)
			continue
		}
		// Only now: other ranks, which bind without it, must find the port taken.
		setOption(t.anywhere, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1)
		setOption(fd, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1)
		_ = t.serve(fd, netip.AddrPortFrom(p.address, t.port))
	}
}

// isRouted reports whether some host could reach a port only through a router.
func (t *Transport) isRouted(p port) bool {
	return slices.ContainsFunc(t.directory.Hosts, func(other cluster.Host) bool {
		return !slices.ContainsFunc(other.Interfaces, func(card cluster.Interface) bool { return onSubnetOf(&card, p.address) })
	})
}
