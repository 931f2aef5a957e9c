//go:build linux

package channel

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/launch/wire"
	"github.com/manyrail/manyrail/internal/setting"
)

// maxCallers bounds the connections that have proved nothing yet. The oldest
// makes room, so silent strangers cannot keep the launcher out.
const maxCallers = 32

// Listen opens an agent's port to its launcher, for as long as the channel lasts.
func (c *Channel) Listen(setup wire.Setup) wire.Listening {
	c.stream.SetPatience(setup.Patience)
	listener, err := takePort(setup)
	if err != nil {
		return wire.Listening{Refusal: err.Error()}
	}
	c.stream.ExpectSpares()
	door := &door{channel: c, keys: keysFor(setup)}
	go door.serve(listener)
	var listening wire.Listening
	for _, p := range ownPorts() {
		address := netip.AddrPortFrom(p.Address.Addr(), listener.Addr().(*net.TCPAddr).AddrPort().Port())
		listening.Addresses = append(listening.Addresses, address)
		if cluster.Rivals(ownCards(), address.Addr()) == nil {
			continue
		}
		// Calls that arrive on this card are then answered through it.
		control(listener, sharePort)
		if pinned, err := listen(address.String(), func(fd int) { sharePort(fd); unix.BindToDevice(fd, p.Card) }); err == nil {
			go door.serve(pinned)
		}
	}
	return listening
}

// takePort leaves a narrow range to the ranks, which cannot do without.
func takePort(setup wire.Setup) (*net.TCPListener, error) {
	ports := setup.Ports
	if ports == (setting.Ports{}) {
		return listen(":0", func(int) {})
	}
	if setup.Identity.Hosts == 1 || int(ports.Last-ports.First) >= len(setup.Ranks) {
		var listener *net.TCPListener
		exhausted, err := ports.Try(func(number uint16) (err error) {
			listener, err = listen(fmt.Sprint(":", number), func(int) {})
			return err
		})
		if !exhausted {
			return listener, err
		}
	}
	return nil, fmt.Errorf("no TCP port in %v is left for it; a host needs one for each rank and one more, so widen --ports", ports)
}

func listen(address string, prepare func(fd int)) (*net.TCPListener, error) {
	config := net.ListenConfig{KeepAliveConfig: keepAlive, Control: func(_, _ string, raw syscall.RawConn) error {
		return raw.Control(func(fd uintptr) { prepare(int(fd)) })
	}}
	config.SetMultipathTCP(false) // Acknowledged needs plain TCP
	listener, err := config.Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, err
	}
	return listener.(*net.TCPListener), nil
}

func sharePort(fd int) { unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1) }

// door turns the launcher's calls into spares, and all others away.
type door struct {
	channel *Channel
	keys    keys

	mu      sync.Mutex
	callers []*net.TCPConn // oldest first
}

func (d *door) serve(listener *net.TCPListener) {
	go func() {
		<-d.channel.stream.Ended()
		listener.Close()
	}()
	for {
		switch conn, err := listener.AcceptTCP(); {
		case err == nil:
			d.enter(conn)
			go d.examine(conn)
		case errors.Is(err, net.ErrClosed):
			return
		default:
			time.Sleep(100 * time.Millisecond) // descriptors may come free
		}
	}
}

func (d *door) enter(conn *net.TCPConn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.callers = append(d.callers, conn); len(d.callers) > maxCallers {
		d.callers[0].Close()
		d.callers = slices.Delete(d.callers, 0, 1)
	}
}

func (d *door) examine(conn *net.TCPConn) {
	spare, route, err := d.keys.admit(socket{conn})
	d.mu.Lock()
	d.callers = slices.DeleteFunc(d.callers, func(other *net.TCPConn) bool { return other == conn })
	d.mu.Unlock()
	if err != nil {
		conn.Close()
		return
	}
	d.channel.stream.Attach(spare, route)
}
