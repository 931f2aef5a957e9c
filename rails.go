package manyrail

import (
	"net/netip"

	"github.com/manyrail/manyrail/internal/transport/rail"
)

// RailState says whether a rail carries traffic. Later releases may add states.
type RailState string

const (
	// RailConnecting is the state of a rail while its connection is being made, or replaced.
	RailConnecting RailState = "connecting"
	// RailUp is the state of a rail that works.
	RailUp RailState = "up"
	// RailSuspect is the state of a rail that has stalled. Others do its work
	// until it moves again, or is found to be down.
	RailSuspect RailState = "suspect"
	// RailDown is the state of a rail that does not answer. It is tried again every second.
	RailDown RailState = "down"
)

var railStates = [...]RailState{rail.Connecting: RailConnecting, rail.Up: RailUp, rail.Suspect: RailSuspect, rail.Down: RailDown}

// Rail describes the path between a network card of the caller's host and one of a peer's.
// Later releases may add fields, so Rails cannot be compared with ==.
type Rail struct {
	_ [0]func()
	// Peer is the rank at the other end.
	Peer int
	// Card and PeerCard are the names of the two network interfaces.
	Card, PeerCard       string
	Address, PeerAddress netip.Addr
	State                RailState
	// Reason says in words why the rail is down, and is empty otherwise.
	Reason string
	// BytesSent and BytesReceived count what has passed between the two ranks
	// on this rail, for all communicators. They include manyrail's own headers,
	// and what was sent again after a failure.
	BytesSent, BytesReceived int64
}

// Rails returns a snapshot of the caller's rails to the other ranks of c, in
// the order of those. Rails are made on first use: there are none to a rank
// before either has sent to the other, and never any to one on the same host.
func (c *Comm) Rails() []Rail {
	var rails []Rail
	for peer := range c.Size() {
		for _, s := range c.member.Rails(c.core.JobRank(peer)) {
			if !s.Guess {
				rails = append(rails, Rail{
					Peer: peer, Card: s.Local.Card, PeerCard: s.Remote.Card, Address: s.Local.Address, PeerAddress: s.Remote.Address,
					State: railStates[s.State], Reason: s.Trouble.Text, BytesSent: s.BytesSent, BytesReceived: s.BytesReceived,
				})
			}
		}
	}
	return rails
}
