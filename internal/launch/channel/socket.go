//go:build linux

package channel

import (
	"net"
	"net/netip"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/cluster"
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

// ownCards ignores --rails, which is about the ranks' traffic.
var ownCards = sync.OnceValue(func() []cluster.Interface {
	cards, _ := rail.Cards("")
	return cards
})

func ownPorts() (ports []cluster.Port) {
	for _, card := range ownCards() {
		for _, address := range card.Addresses {
			ports = append(ports, cluster.Port{Card: card.Name, Address: address})
		}
	}
	return ports
}

// exits returns the ports from which to call an address. The zero port leaves it to the routing table.
func exits(to netip.Addr) []cluster.Port {
	if ports := cluster.Rivals(ownCards(), to); ports != nil {
		return ports
	}
	return []cluster.Port{{}}
}

func connect(from cluster.Port, to netip.AddrPort) (path, error) {
	dialer := net.Dialer{Timeout: connectPatience, KeepAliveConfig: keepAlive}
	if from != (cluster.Port{}) {
		dialer.LocalAddr = net.TCPAddrFromAddrPort(netip.AddrPortFrom(from.Address.Addr(), 0))
		dialer.Control = func(_, _ string, raw syscall.RawConn) error {
			// Before Linux 5.7 this needs privilege, and the routing table decides.
			return raw.Control(func(fd uintptr) { unix.BindToDevice(int(fd), from.Card) })
		}
	}
	conn, err := dialer.Dial("tcp", to.String())
	if err != nil {
		return nil, err
	}
	return socket{conn.(*net.TCPConn)}, nil
}
