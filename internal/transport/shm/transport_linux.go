package shm

import (
	"slices"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/handshake"
	"github.com/manyrail/manyrail/internal/transport/poller"
)

// Config describes one rank of a job.
type Config struct {
	Rank, Size int
	// Job tells this job's sockets from those of others.
	Job    string
	Secret handshake.Secret
	Poller *poller.Poller
	Sink   transport.Sink
	// Mourner is asked also about any rank that Link cannot reach.
	Mourner transport.Mourner
}

// Transport implements transport.Transport.
type Transport struct {
	config   Config
	sink     transport.Sink
	window   uint64
	circle   uint64
	listener handshake.Listener
	redial   *poller.Alarm
	// cookie lets a peer check that it reads this process's memory.
	cookie uint64
	// eagerBytes is the job's own limit, up to eagerLimit.
	eagerBytes int

	byRank map[int]*peer
	peers  []*peer
	// first is the peer that Poll starts with, so that none is starved.
	first int
	// widened counts the circles that this rank has made wide.
	widened int
	// stage is made on first use.
	stage *[stageBytes + transport.Grain]byte
}

// Listen opens the rank's socket. All ranks must listen before any calls Link.
func Listen(config Config) (*Transport, error) {
	t := &Transport{config: config, sink: config.Sink, byRank: map[int]*peer{}, eagerBytes: eagerLimit}
	t.window, t.circle = uint64(transport.CreditWindow(config.Size)), circleBytes(1)
	if err := t.listen(); err != nil {
		return nil, err
	}
	t.allowDirectCopies()
	return t, nil
}

// Fit sizes the rings for the most ranks that any host of the job has, and sets the
// eager limit. All ranks must give the same number of ranks, before any Link or Poll.
func (t *Transport) Fit(ranks, eagerBytes int) {
	t.circle, t.eagerBytes = circleBytes(ranks), eagerBytes
}

// Link implements transport.Transport.
func (t *Transport) Link(rank int) (transport.Link, error) {
	if p := t.byRank[rank]; p != nil {
		return p, nil
	}
	p := t.newPeer(rank)
	switch reached, err := p.open(); {
	case reached:
		t.add(p)
		return p, nil
	case err == nil && t.config.Mourner.Takes(rank, transport.ErrEnded):
		return deadLink{}, nil
	default:
		return nil, err
	}
}

// deadLink leads to a peer that is mourned.
type deadLink struct{}

func (deadLink) Post(transport.Envelope, []byte) bool         { return false }
func (deadLink) Send(*transport.Transfer)                     {}
func (deadLink) Accept(transport.Ticket, *transport.Transfer) {}
func (deadLink) Release(int)                                  {}

func (t *Transport) add(p *peer) {
	t.byRank[p.rank] = p
	t.peers = append(t.peers, p)
}

// InMemory implements transport.Transport.
func (*Transport) InMemory() bool { return true }

// Poll implements transport.Transport.
func (t *Transport) Poll(stop *bool) (worked bool) {
	i := t.first
	for range t.peers {
		if i >= len(t.peers) {
			i = 0
		}
		p := t.peers[i]
		i++
		if p.in.segment != nil && p.in.peek() != nil {
			p.read(stop)
			worked = true
		}
		if p.busy && p.work() {
			worked = true
		}
		if *stop {
			t.first = i
			break
		}
	}
	return worked
}

// Flush implements transport.Transport. Nothing is gathered.
func (*Transport) Flush() {}

// Leeway implements transport.Transport. Nothing moves between polls.
func (t *Transport) Leeway() time.Duration {
	if slices.ContainsFunc(t.peers, func(p *peer) bool { return p.busy || p.receives.Len() > 0 }) {
		return 0
	}
	return transport.NothingUnderWay
}

// Moving implements transport.Transport.
func (t *Transport) Moving() bool { return t.Leeway() == 0 }

// Arm implements transport.Transport.
func (t *Transport) Arm() bool {
	for _, p := range t.peers {
		if !p.arm() {
			return false
		}
	}
	return true
}

// Disarm implements transport.Transport.
func (t *Transport) Disarm() {
	for _, p := range t.peers {
		p.disarm()
	}
}

// Close implements transport.Transport.
func (t *Transport) Close() {
	t.listener.Close()
	t.redial.Close()
	for _, p := range t.peers {
		p.close()
	}
	t.peers = nil
}

// lose gives a peer up. It is called only from an event, never during Poll.
func (t *Transport) lose(p *peer, cause error) {
	p.close()
	t.peers = slices.DeleteFunc(t.peers, func(q *peer) bool { return q == p })
	t.sink.Lost(p.rank, cause)
}
