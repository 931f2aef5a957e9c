package rail

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// outageTick is how often a peer with no rail is looked at.
	outageTick = 250 * time.Millisecond
	// firstContactShare is the part of the timeout that a rank allows before
	// any rail of its own has worked. A firewall is then likelier than an outage.
	firstContactShare = 3

	firewallAdvice = "if a firewall is in the way, name the ports that it admits with --ports"
)

// outage is what decides that a peer is lost.
type outage struct {
	// since is when the peer was last within reach, or not needed.
	since time.Duration
	// looked is when a peer with no rail was last looked at.
	looked time.Duration
	// met says that a rail has been connected, and heard that one has brought something.
	met, heard bool
	// hungUp says that the peer has ended a connection in order, as it does on leaving.
	hungUp bool
}

// Release says that the job is ending, so that a peer which refuses calls has left.
func (t *Transport) Release() { t.released = true }

// judgeOutage gives up a peer that has ended, or that a call has awaited for too long with no rail.
func (p *peer) judgeOutage(now time.Duration) {
	t := p.t
	timeout := t.timeout()
	if p.closed || timeout == 0 || p.anyWorks() {
		return
	}
	// This rank may itself have been stopped, and then has not been calling.
	if absent := now - max(p.looked, p.since); absent > 4*outageTick {
		p.since += absent
	}
	p.looked = now
	refused := p.refuses()
	switch {
	case refused && p.met && (p.hungUp || t.released):
		p.lose(transport.ErrEnded)
	case refused && !p.met:
		p.lose(fmt.Errorf("%s; its process may have ended; %s", p.states(), firewallAdvice))
	// A peer that was never heard may not know of this rank, and so cannot be the one to give up.
	case slices.ContainsFunc(p.rails, func(r *rail) bool { return r.taken }), p.heard && !t.config.Awaits(p.rank):
		p.since = now
	case now-p.since < timeout:
	case p.met:
		p.lose(fmt.Errorf("%w for %v: %s; check the network, or wait longer with --rail-timeout", transport.ErrCutOff, timeout, p.states()))
	default:
		p.lose(fmt.Errorf("%w in %v: %s; check the network and --rails; %s", transport.ErrCutOff, timeout, p.states(), firewallAdvice))
	}
	if !p.closed {
		t.dialAlarm.Within(outageTick)
	}
}

func (t *Transport) timeout() time.Duration {
	if !t.met {
		return (t.config.Settings.RailTimeout / firstContactShare).Round(time.Millisecond)
	}
	return t.config.Settings.RailTimeout
}

// refuses reports whether the peer's host says that nobody listens, and no rail has hope of another answer.
func (p *peer) refuses() (refused bool) {
	for _, r := range p.rails {
		switch {
		case r.trouble == unix.ECONNREFUSED:
			refused = refused || r.met || !p.met
		case r.taken:
			return false
		case !r.down && (r.met || !p.met && r.isWanted()):
			return false
		}
	}
	return refused
}

func (p *peer) states() string {
	var states []string
	for _, r := range p.rails {
		if r.met || !r.path.spare {
			states = append(states, fmt.Sprintf("%s (%v) to %s (%v): %s", r.local.card.Name, r.local.address, r.remote.card.Name, r.destination(), r.explain().Text))
		}
	}
	return strings.Join(states, "; ")
}
