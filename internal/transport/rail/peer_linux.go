package rail

import (
	"fmt"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/rail/stripe"
)

// peer is this rank's state for one on another host. It implements transport.Link.
type peer struct {
	t             *Transport
	rank          int
	session       *stripe.Session
	rails         []*rail
	owing, closed bool
	share         share
	// gauged is when the kernel was last asked what its rails hold.
	gauged time.Duration

	outage
}

// addPeer sets up the rails to a rank, to be dialled after a delay.
func (t *Transport) addPeer(rank int, delay time.Duration) (*peer, error) {
	here, there := t.directory.Ranks[t.config.Rank], t.directory.Ranks[rank]
	paths, local := t.pathsTo(there.Host), count(here.Host > there.Host)
	if len(paths) == 0 {
		mine, theirs := &t.directory.Hosts[here.Host], &t.directory.Hosts[there.Host]
		return nil, fmt.Errorf("no pair of addresses can join %s, which has %s, and %s, which has %s; check --rails, and that the two hosts differ",
			mine.Name, listCards(mine.Interfaces), theirs.Name, listCards(theirs.Interfaces))
	}
	now := t.now()
	p := &peer{t: t, rank: rank, outage: outage{since: now, looked: now}}
	p.session = stripe.New(rank, t.config.Sink, len(paths), transport.CreditWindow(t.config.Size))
	// The switch's protocol cuts its data into pieces of the full limit.
	if !p.isSwitch() && (t.config.Switch == 0 || t.config.Rank != t.config.Switch) {
		p.session.EagerBytes = t.eagerBytes
	}
	for i := range paths {
		path := &paths[i]
		r := &rail{peer: p, index: i, path: path, local: path.ends[local], remote: path.ends[1-local]}
		r.fd, r.handler, r.due = noSocket, r.handle, now+delay
		if path.spare {
			r.due += firstWait
		}
		p.rails = append(p.rails, r)
	}
	t.peers[rank] = p
	p.tend(now)
	return p, nil
}

// pathsTo returns the paths between this host and another, with the lower one's end first.
func (t *Transport) pathsTo(host int) []path {
	paths, known := t.paths[host]
	if !known {
		here := t.directory.Ranks[t.config.Rank].Host
		paths = pair(&t.directory.Hosts[min(here, host)], &t.directory.Hosts[max(here, host)])
		t.paths[host] = paths
	}
	return paths
}

func (p *peer) isSwitch() bool { return p.rank != 0 && p.rank == p.t.config.Switch }

func (p *peer) Post(envelope transport.Envelope, payload []byte) bool {
	if !p.session.Post(envelope, payload) {
		return false
	}
	p.writeOrGather(len(payload))
	return true
}

func (p *peer) Send(t *transport.Transfer) {
	if p.session.MayGoWhole(t) && !p.session.GoesWhole(t) {
		// A rank that only sends has had no reason to read the credit and acknowledgements that came back.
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
	// A send often follows. If the grant went ahead of its offer, the peer's own grant would be stuck behind the data.
	p.gather(p.t.now())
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
		r.sayGoodbye()
	}
}

func (p *peer) lose(cause error) {
	p.close()
	if !p.t.config.Mourner.Takes(p.rank, cause) {
		p.t.config.Sink.Lost(p.rank, cause)
	}
}
