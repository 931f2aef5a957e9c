package rail

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/cluster"
)

const (
	subnetAdvice = "cards on one subnet need the sysctls net.ipv4.conf.all.arp_ignore=1, arp_announce=2 and rp_filter=2"
	// lastCallWait is how long a short job lingers for a rail that has never
	// answered. It outlasts a second call, since the first may have been lost.
	lastCallWait = firstWait + 50*time.Millisecond
)

// Status describes the rails to a rank that has been linked to or has called.
func (t *Transport) Status(rank int) (all []Status) {
	p := t.peers[rank]
	if p == nil {
		return nil
	}
	for _, r := range p.rails {
		if r.met || !r.path.spare && r.isWanted() {
			all = append(all, r.status())
		}
	}
	return all
}

// Moving implements transport.Transport.
func (t *Transport) Moving() bool {
	return slices.ContainsFunc(t.connected, func(r *rail) bool { return r.peer.session.Moving() })
}

// Count has each later write told to count, with the number of packets of payload that it ends.
func (t *Transport) Count(count func(card string, pieces, bytes int)) { t.count = count }

func (r *rail) status() Status {
	s := Status{
		Index: r.index, Local: r.local.end(), Remote: r.remote.end(), Port: r.destination().Port(),
		Routed: r.path.routed, Guess: r.isGuess(), BytesSent: r.bytesSent, BytesReceived: r.bytesReceived,
	}
	switch {
	case r.down:
		s.State, s.Trouble = Down, r.explain()
	case r.peer.closed:
		s.State, s.Trouble = Down, Trouble{Refusal, "one of its ranks has left the job"}
	case r.fd == noSocket:
		s.State = Connecting
	case r.peer.session.Doubted(r.index):
		s.State = Suspect
	default:
		s.State = Up
	}
	if r.strays {
		s.Warning = r.strayWarning()
	}
	return s
}

func (p port) end() End {
	return End{Host: p.host.Name, Card: p.card.Name, Address: p.address, MTU: p.card.MTU, SpeedMbit: p.card.SpeedMbit}
}

func (p port) String() string { return fmt.Sprintf("%s (%s, %v)", p.host.Name, p.card.Name, p.address) }

// explain says why a rail does not work.
func (r *rail) explain() Trouble {
	cause := cmp.Or(r.trouble, errNoAnswer)
	switch {
	case !r.peer.t.carrier.running[r.local.card.Name]:
		return Trouble{NoCarrier, fmt.Sprintf("no carrier on %s's %s", r.local.host.Name, r.local.card.Name)}
	case cause == errLargePackets:
		mtu := min(r.local.card.MTU, r.remote.card.MTU)
		return Trouble{BlackHole, fmt.Sprintf("%v, so something on the way has a smaller MTU than the cards' %d", cause, mtu)}
	case !r.met && r.local.address.Is4() && (r.local.sharesSubnet() || r.remote.sharesSubnet()):
		return Trouble{SubnetClash, fmt.Sprintf("%v, and %s", cause, subnetAdvice)}
	case cause == unix.ECONNREFUSED:
		return Trouble{Refusal, cause.Error()}
	}
	return Trouble{Silence, cause.Error()}
}

// name is the same at both ends, and for all ranks of the two hosts.
func (r *rail) name() string {
	return fmt.Sprintf("the rail between %v and %v", r.path.ends[0], r.path.ends[1])
}

func (r *rail) announceDown() {
	p := r.peer
	last := r.counts() && !p.anyThatCounts(func(other *rail) bool { return !other.down })
	// A guess that fails is no news, unless nothing else is left. Nor is a peer that has gone.
	if r.isGuess() && !last || p.hungUp || p.t.released {
		return
	}
	if p.isSwitch() && !p.anyWorks() {
		return // its loss has a warning of its own
	}
	text := fmt.Sprintf("%s is down: %s", r.name(), r.explain().Text)
	if !p.met {
		text += fmt.Sprintf(" (calling %v)", r.destination())
	}
	if last {
		text += fmt.Sprintf("; no rail is left, and calls wait up to %v for one", p.timeout())
	}
	r.announced = true
	p.t.config.Notify(cluster.Notice{Subject: r.name(), Peer: p.rank, Text: text})
}

// recovered follows a handshake.
func (r *rail) recovered() {
	if r.announced {
		r.peer.t.config.Notify(cluster.Notice{Subject: r.name(), Peer: r.peer.rank, Over: true, Text: r.name() + " is back"})
	}
	r.down, r.announced, r.trouble = false, false, nil
}

// checkCard warns of a new connection that could not be tied to its card.
func (r *rail) checkCard() {
	pinned := isPinned(r.fd, r.local)
	r.metPinned = r.metPinned || pinned
	if r.strays = r.local.sharesSubnet() && !pinned; r.strays {
		r.peer.t.config.Notify(cluster.Notice{Subject: "the subnet of " + r.local.host.Name, Text: r.strayWarning()})
	}
}

func (r *rail) strayWarning() string {
	return fmt.Sprintf("on %s, traffic for %s may pass through another card; %s, and Linux 5.7", r.local.host.Name, r.local.card.Name, subnetAdvice)
}

// Settle is for a rank that is about to leave. It announces the rails that
// have never answered, and reports whether it is too early to tell for some.
func (t *Transport) Settle() (undecided bool) {
	for _, p := range t.peers {
		for _, r := range p.rails {
			if !p.closed && !r.met && !r.down && r.lastEpoch != 0 && !r.isGuess() && r.isWanted() && !r.settle() {
				undecided = true
			}
		}
	}
	return undecided
}

func (r *rail) settle() (decided bool) {
	cause := r.trouble
	if r.call != nil {
		if connected, latest := r.diagnoseCall(); connected || cause == nil {
			cause = latest
		}
	}
	switch {
	case cause == nil:
	case r.peer.t.now()-r.firstCall < lastCallWait:
		return false
	case r.peer.met:
		r.down, r.trouble = true, cause
		r.announceDown()
	}
	return true
}
