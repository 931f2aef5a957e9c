//go:build linux

package channel

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

// farewellPatience bounds a closing channel's wait for its tunnels.
const farewellPatience = 600 * time.Millisecond

// tunnel is one end of a connection that travels in a channel's messages. The
// launcher joins its end to a pipe, and the relaying agent to a socket.
type tunnel struct {
	id     int
	target *Channel // the channel inside; known at the launcher only
	closed chan struct{}
	silent atomic.Bool // the relay's socket is in doubt

	arrived chan struct{}
	mu      sync.Mutex
	inbox   net.Buffers // bounded by the store of the stream inside
	ending  bool
}

// mouth is the launcher's path through a tunnel.
type mouth struct {
	net.Conn
	// sound is sampled, since two streams that relay for each other must not take each other's locks.
	sound *atomic.Bool
}

func (m mouth) Acknowledged() time.Time {
	if m.sound.Load() {
		return time.Now()
	}
	return time.Time{}
}

// dig has this channel's agent call the address of target's.
func (c *Channel) dig(target *Channel, to netip.AddrPort) path {
	c.mu.Lock()
	c.lastTunnel++
	t := c.addTunnel(c.lastTunnel)
	t.target = target
	c.mu.Unlock()
	c.Send(wire.Tunnel{ID: t.id, Call: to})
	near, far := net.Pipe()
	m := mouth{near, new(atomic.Bool)}
	m.sound.Store(true)
	go c.splice(t, far, func() { m.sound.Store(!t.silent.Load() && c.isDirect()) })
	return m
}

// addTunnel needs the channel's lock.
func (c *Channel) addTunnel(id int) *tunnel {
	t := &tunnel{id: id, closed: make(chan struct{}), arrived: make(chan struct{}, 1)}
	c.tunnels[id] = t
	return t
}

func (c *Channel) removeTunnel(t *tunnel) {
	c.Send(wire.Tunnel{ID: t.id, End: true})
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.tunnels, t.id)
	close(t.closed)
}

func (c *Channel) serveTunnel(news wire.Tunnel) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch t := c.tunnels[news.ID]; {
	case news.Call.IsValid():
		go c.relay(c.addTunnel(news.ID), news.Call)
	case t == nil:
	case news.Data == nil && !news.End:
		t.silent.Store(news.Silent)
	default:
		t.post(news)
	}
}

// endTunnels closes each tunnel once it has delivered what it holds.
func (c *Channel) endTunnels() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range c.tunnels {
		t.post(wire.Tunnel{End: true})
	}
}

func (t *tunnel) post(news wire.Tunnel) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ending = t.ending || news.End; !t.ending {
		t.inbox = append(t.inbox, news.Data)
	}
	select {
	case t.arrived <- struct{}{}:
	default:
	}
}

// relay is the agent's end.
func (c *Channel) relay(t *tunnel, to netip.AddrPort) {
	from := exits(to.Addr())
	conn, err := connect(from[rand.IntN(len(from))], to)
	if err != nil {
		c.removeTunnel(t)
		return
	}
	c.splice(t, conn, func() {
		if silent := time.Since(conn.Acknowledged()) > resume.Quiet; t.silent.Swap(silent) != silent {
			c.Send(wire.Tunnel{ID: t.id, Silent: silent})
		}
		// Two agents that relay for each other would otherwise outlive their launcher.
		if c.stream.OnlyRelayed() {
			conn.Close()
		}
	})
}

// splice joins a tunnel to conn until either ends, and calls check at every tick.
func (c *Channel) splice(t *tunnel, conn net.Conn, check func()) {
	go func() {
		defer conn.Close()
		for tick := time.NewTimer(resume.UntilTick()); ; tick.Reset(resume.UntilTick()) {
			select {
			case <-tick.C:
				check()
			case <-t.closed:
				return
			case <-c.stream.Ended():
				t.awaitClose(time.After(farewellPatience))
				return
			}
		}
	}()
	go t.deliver(conn)
	defer c.removeTunnel(t)
	buffer := make([]byte, wire.PieceBytes)
	for {
		n, err := conn.Read(buffer)
		if err != nil {
			return
		}
		if n > 0 {
			c.Send(wire.Tunnel{ID: t.id, Data: bytes.Clone(buffer[:n])})
		}
	}
}

func (t *tunnel) deliver(conn net.Conn) {
	defer conn.Close()
	for {
		select {
		case <-t.arrived:
		case <-t.closed:
			return
		}
		t.mu.Lock()
		batch, ending := t.inbox, t.ending
		t.inbox = nil
		t.mu.Unlock()
		if _, err := batch.WriteTo(conn); err != nil || ending {
			return
		}
	}
}

func (t *tunnel) awaitClose(late <-chan time.Time) (closed bool) {
	select {
	case <-t.closed:
		return true
	case <-late:
		return false
	}
}

// awaitTunnels does not wait for a channel that has another way, which may be waiting for this one.
func (c *Channel) awaitTunnels() {
	c.mu.Lock()
	open := slices.Collect(maps.Values(c.tunnels))
	c.mu.Unlock()
	late := time.After(farewellPatience)
	for _, t := range open {
		if needed := t.target == nil || t.target.stream.OnRelay(); needed && !t.awaitClose(late) {
			return
		}
	}
}
