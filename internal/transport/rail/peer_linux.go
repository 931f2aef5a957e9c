package rail

import (
	"fmt"
	"net/netip"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/rail/stripe"
)

// peer is this rank's state for one on another host. It implements transport.Link.
type peer struct {
	t       *Transport
	rank    int
	session *stripe.Session
	rails   []*rail
	// up counts the connected rails, and cutOff is when one that worked last broke.
	up            int
	cutOff        time.Duration
	owing, closed bool
}

// addPeer sets up the rails to a rank, to be dialled after a delay.
func (t *Transport) addPeer(rank int, delay time.Duration) (*peer, error) {
	here, there := t.directory.Ranks[t.config.Rank], t.directory.Ranks[rank]
	mine, theirs := &t.directory.Hosts[here.Host], &t.directory.Hosts[there.Host]
	paths, local := pair(mine, theirs), 0
	if here.Host > there.Host {
		paths, local = pair(theirs, mine), 1
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("no pair of addresses can join %s, which has %s, and %s, which has %s; check --rails, and that the two hosts differ",
			mine.Name, listCards(mine.Interfaces), theirs.Name, listCards(theirs.Interfaces))
	}
	p := &peer{t: t, rank: rank, cutOff: t.now()}
	p.session = stripe.New(rank, t.config.Sink, len(paths), transport.CreditWindow(t.config.Size))
	for i, path := range paths {
		r := &rail{
			peer: p, index: i, local: path.ends[local], remote: netip.AddrPortFrom(path.ends[1-local].address, there.Port),
			pinned: mustPin(mine, path.ends[local]), fd: noSocket, dialler: dialler{due: t.now() + delay},
		}
		r.handler = r.handle
		p.rails = append(p.rails, r)
	}
	t.peers[rank] = p
	t.alarm.Within(answererDelay)
	return p, nil
}

func (p *peer) Post(envelope transport.Envelope, payload []byte) bool {
	if !p.session.Post(envelope, payload) {
		return false
	}
	p.flush(false)
	return true
}

func (p *peer) Send(t *transport.Transfer) {
	if t.Size <= stripe.EagerLimit && !t.Synchronous && !p.session.HasCredit(t.Size) {
		// A rank that only sends has had no reason to read the credit that came back.
		for _, r := range p.rails {
			r.read()
		}
	}
	if !p.closed {
		p.session.Send(t)
		p.flush(false)
	}
}

func (p *peer) Accept(ticket transport.Ticket, t *transport.Transfer) {
	p.session.Accept(ticket, t)
	p.flush(false)
}

func (p *peer) Release(payloadBytes int) {
	p.session.Release(payloadBytes)
	p.noteDebt()
}

func (p *peer) noteDebt() {
	if !p.owing && p.session.OwesAck() {
		p.owing = true
		p.t.owing = append(p.t.owing, p)
		p.t.config.Sink.Wake()
	}
}

func (p *peer) close() {
	p.closed = true
	for _, r := range p.rails {
		r.hangUp()
		r.closeSocket()
	}
}

func (p *peer) lose(cause error) {
	p.close()
	p.t.config.Sink.Lost(p.rank, cause)
}
