//go:build linux

package channel

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/transport/rail"
)

// connectPatience is short because a fresh call beats the kernel's growing pauses.
const connectPatience = time.Second

// keepAlive asks often and gives up as late as Linux allows: the stream is the judge.
var keepAlive = net.KeepAliveConfig{Enable: true, Idle: resume.KeepAlive, Interval: resume.KeepAlive, Count: 127}

// socket is a path over TCP.
type socket struct{ *net.TCPConn }

func (s socket) Acknowledged() (last time.Time) {
	control(s, func(fd int) {
		info, err := unix.GetsockoptTCPInfo(fd, unix.IPPROTO_TCP, unix.TCP_INFO)
		switch {
		case err != nil:
		case info.Snd_wnd == 0 && info.Notsent_bytes > 0 && info.Probes <= 1 && info.Retransmits == 0:
			// A stopped peer's window is full. The kernel then asks ever more seldom, and was answered.
			last = time.Now()
		default:
			last = time.Now().Add(-time.Duration(info.Last_ack_recv) * time.Millisecond)
		}
	})
	return last
}

func control(conn syscall.Conn, use func(fd int)) {
	if raw, err := conn.SyscallConn(); err == nil {
		raw.Control(func(fd uintptr) { use(int(fd)) })
	}
}

// port is one address of one of this host's cards.
type port struct {
	card   string
	subnet netip.Prefix // its Addr is the port's own
}

// ownPorts ignores --rails, which is about the ranks' traffic.
var ownPorts = sync.OnceValue(func() (ports []port) {
	cards, _ := rail.Cards("")
	for _, card := range cards {
		for _, subnet := range card.Addresses {
			ports = append(ports, port{card.Name, subnet})
		}
	}
	return ports
})

// rivals returns a port for each card on the subnet of an address, if there are
// several. The routing table knows only one of them, alive or not.
func rivals(address netip.Addr) []port {
	ports := slices.DeleteFunc(slices.Clone(ownPorts()), func(p port) bool { return !p.subnet.Contains(address) })
	if ports = slices.CompactFunc(ports, func(a, b port) bool { return a.card == b.card }); len(ports) < 2 {
		return nil
	}
	return ports
}

// exits returns the ports from which to call an address. The zero port leaves it to the routing table.
func exits(to netip.Addr) []port {
	if ports := rivals(to); ports != nil {
		return ports
	}
	return []port{{}}
}

func connect(from port, to netip.AddrPort) (path, error) {
	dialer := net.Dialer{Timeout: connectPatience, KeepAliveConfig: keepAlive}
	if from != (port{}) {
		dialer.LocalAddr = net.TCPAddrFromAddrPort(netip.AddrPortFrom(from.subnet.Addr(), 0))
		dialer.Control = func(_, _ string, raw syscall.RawConn) error {
			// Before Linux 5.7 this needs privilege, and the routing table decides.
			return raw.Control(func(fd uintptr) { unix.BindToDevice(int(fd), from.card) })
		}
	}
	conn, err := dialer.Dial("tcp", to.String())
	if err != nil {
		return nil, err
	}
	return socket{conn.(*net.TCPConn)}, nil
}
