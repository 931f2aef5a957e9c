package rail

// Either end may dial a rail, and both may at once. A connection has an epoch,
// and where two meet, both ends keep the one with the greater. What was sent
// on the other is sent again, as after any break.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/handshake"
	"github.com/manyrail/manyrail/internal/transport/poller"
)

const (
	// The pause before a rail is dialled again doubles from firstPause to longestPause.
	firstPause   = 20 * time.Millisecond
	longestPause = time.Second
	// answererDelay leaves the rank that spoke first time to dial all rails.
	answererDelay = 200 * time.Millisecond
	// connectTimeout replaces the kernel's ever longer pauses between attempts.
	connectTimeout = 2 * time.Second
)

var errNoAnswer = errors.New("no answer")

// dialler is a rail's state between connections.
type dialler struct {
	// epoch is that of the connection, and lastEpoch the greatest ever seen.
	epoch, lastEpoch uint32
	call             *handshake.Call
	callEpoch        uint32
	// due is when to dial, or during a call when to give it up.
	due      time.Duration
	failures int
	// trouble is why the rail is not connected.
	trouble error
	// met says that the rail has once been connected, and heard that its connection has brought something.
	met, heard bool
}

func (r *rail) dial() {
	p, config := r.peer, &r.peer.t.config
	// The lower rank's epochs are odd, so that it wins a tie.
	r.callEpoch = r.lastEpoch&^1 + 2 + uint32(count(config.Rank < p.rank))
	r.lastEpoch = r.callEpoch
	r.due = p.t.now() + connectTimeout
	fd, err := connect(r.local, r.remote, r.pinned)
	if err == nil {
		greeting := handshake.Greeting{From: config.Rank, To: p.rank, Rail: uint32(r.index), Epoch: r.callEpoch}
		r.call, err = handshake.Dial(config.Poller, &config.Secret, fd, greeting, handshake.NoFile, r.answered)
	}
	if errors.Is(err, unix.EMFILE) {
		config.Sink.Fail(fmt.Errorf("%w; raise the limit (ulimit -n)", err))
	} else if err != nil {
		r.failed(err)
	}
}

func (r *rail) answered(fd int, err error) {
	r.call = nil
	if err != nil {
		r.failed(err)
		r.peer.loseIfHopeless()
		return
	}
	r.adopt(fd, r.callEpoch)
}

func (r *rail) failed(cause error) {
	r.trouble = cause
	pause := min(firstPause<<min(r.failures, 8), longestPause)
	r.due = r.peer.t.now() + pause
	r.failures++
	r.peer.t.alarm.Within(pause)
}

// admit takes a connection that a peer has dialled.
func (t *Transport) admit(fd int, g handshake.Greeting, _ int) {
	p := t.peers[g.From]
	if p == nil {
		p, _ = t.addPeer(g.From, answererDelay)
	}
	if p == nil || p.closed || int(g.Rail) >= len(p.rails) {
		t.config.Poller.Drop(fd)
		return
	}
	r := p.rails[g.Rail]
	if r.callEpoch < g.Epoch {
		r.hangUp()
	}
	if r.pinned {
		pin(fd, r.local)
	}
	r.adopt(fd, g.Epoch)
}

func (r *rail) adopt(fd int, epoch uint32) {
	p := r.peer
	if r.fd != noSocket && epoch < r.epoch {
		p.t.config.Poller.Drop(fd)
		return
	}
	r.closeSocket()
	r.fd, r.epoch, r.lastEpoch = fd, epoch, max(epoch, r.lastEpoch)
	r.met, r.trouble, r.unsentLimit = true, nil, 0
	p.up++
	p.t.connected = append(p.t.connected, r)
	_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_NODELAY, 1)
	r.watch(poller.Readable)
	p.session.Up(r.index)
	p.flush(false)
}

// broke gives up the rail's connection. The peer needs a flush afterwards.
func (r *rail) broke(cause error) {
	r.closeSocket()
	r.peer.session.Down(r.index)
	if r.call == nil {
		r.failed(cause)
	} else {
		r.peer.t.alarm.Within(firstPause)
	}
}

func (r *rail) closeSocket() {
	if r.fd == noSocket {
		return
	}
	p := r.peer
	p.t.config.Poller.Drop(r.fd)
	r.fd, r.full = noSocket, false
	p.t.connected = slices.DeleteFunc(p.t.connected, func(other *rail) bool { return other == r })
	p.up--
	// A rail that breaks as soon as it is made must not keep the peer alive.
	if r.heard {
		r.heard, r.failures, p.cutOff = false, 0, p.t.now()
	}
}

func (r *rail) hangUp() {
	if r.call != nil {
		r.call.Cancel()
		r.call = nil
	}
}

// tend dials the rails that are due, and gives up calls and peers that are overdue.
func (t *Transport) tend() {
	now := t.now()
	for _, p := range t.peers {
		if p.closed || p.up == len(p.rails) {
			continue
		}
		if p.loseIfHopeless(); p.closed {
			continue
		}
		for _, r := range p.rails {
			r.tend(now)
		}
	}
}

func (r *rail) tend(now time.Duration) {
	switch {
	case r.fd != noSocket:
		return
	case now < r.due:
	case r.call == nil:
		r.dial()
	case r.call.Connected():
		// The peer's host has taken the call. Its rank may be busy or stopped for any time.
		r.due = now + connectTimeout
	default:
		r.hangUp()
		r.trouble = errNoAnswer
		r.dial()
	}
	r.peer.t.alarm.Within(r.due - now)
}

// loseIfHopeless gives up a peer that no rail has led to for too long, or
// whose host says that nobody listens.
func (p *peer) loseIfHopeless() {
	if p.closed || p.up > 0 {
		return
	}
	var met, refused, metAndRefused int
	taken := false
	for _, r := range p.rails {
		met += count(r.met)
		refused += count(r.trouble == unix.ECONNREFUSED)
		metAndRefused += count(r.met && r.trouble == unix.ECONNREFUSED)
		taken = taken || r.call != nil && r.call.Connected()
	}
	switch {
	case met > 0 && metAndRefused == met:
		p.lose(transport.ErrEnded)
	case refused == len(p.rails):
		p.lose(fmt.Errorf("%s; its process has ended, or a firewall rejects that port", p.states()))
	case !taken && p.t.now()-p.cutOff > p.t.config.Patience:
		p.lose(fmt.Errorf("no rail has led there for %v: %s; check the network and any firewall, or choose other --rails", p.t.config.Patience, p.states()))
	}
}

func (p *peer) states() string {
	var states []string
	for _, r := range p.rails {
		trouble := r.trouble
		if trouble == nil {
			trouble = errNoAnswer
		}
		states = append(states, fmt.Sprintf("%s (%v) to %v: %v", r.local.card.Name, r.local.address, r.remote, trouble))
	}
	return strings.Join(states, ", ")
}
