// Package inproc carries messages between ranks that are goroutines of one
// process, on any operating system.
//
// It buffers no more than shared memory would, so that a program that relies
// on buffering fails in its tests rather than on a cluster.
package inproc

import (
	"sync"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/fifo"
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

const eagerLimit = 8 << 10

// Endpoint is one rank's transport.
type Endpoint struct {
	mailbox
	rank  int
	all   []*Endpoint
	sink  transport.Sink
	links map[int]*link
	// offers holds the sends that peers have offered to this rank.
	offers slab.Table[*transport.Transfer]

	// lent is held for reading by a peer that copies from this rank's buffers.
	lent   sync.RWMutex
	closed bool
}

// New returns the endpoints of a job. Each needs Attach before it is used.
func New(ranks int) []*Endpoint {
	all := make([]*Endpoint, ranks)
	for rank := range all {
		all[rank] = &Endpoint{rank: rank, all: all, links: map[int]*link{}}
		all[rank].bell = make(chan struct{}, 1)
	}
	return all
}

// Attach names the engine that the endpoint serves.
func (e *Endpoint) Attach(sink transport.Sink) { e.sink = sink }

// Link implements transport.Transport.
func (e *Endpoint) Link(peer int) (transport.Link, error) { return e.link(peer), nil }

func (e *Endpoint) link(peer int) *link {
	l := e.links[peer]
	if l == nil {
		l = &link{self: e, peer: e.all[peer]}
		l.credit.Store(int64(transport.CreditWindow(len(e.all))))
		e.links[peer] = l
	}
	return l
}

// InMemory implements transport.Transport.
func (*Endpoint) InMemory() bool { return true }

// Poll implements transport.Transport.
func (e *Endpoint) Poll(*bool) bool {
	batch := e.collect()
	if batch == nil {
		return false
	}
	payloads := batch.payloads
	for i := range batch.letters {
		switch l := &batch.letters[i]; l.kind {
		case delivery:
			back := e.link(l.from)
			back.reverse = l.link
			if !e.sink.Deliver(l.from, l.envelope, payloads[:l.size]) {
				back.Release(l.size)
			}
			payloads = payloads[l.size:]
		case offer:
			handle, record := e.offers.Add()
			*record = l.transfer
			ticket := transport.Ticket{Handle: uint64(handle)}
			if t := e.sink.Offer(l.from, l.envelope, l.size, ticket); t != nil {
				e.link(l.from).Accept(ticket, t)
			}
		case receipt:
			e.sink.Done(l.transfer)
		case room:
			l.link.sendBacklog()
		case farewell:
			e.lose(l.from)
		}
	}
	return true
}

func (e *Endpoint) lose(peer int) {
	if l := e.links[peer]; l != nil {
		l.backlog = fifo.Queue[*transport.Transfer]{}
	}
	e.sink.Lost(peer, transport.ErrEnded)
}

// Close implements transport.Transport.
func (e *Endpoint) Close() {
	e.lent.Lock()
	e.closed = true
	e.lent.Unlock()
	for _, peer := range e.all {
		if peer != e {
			peer.put(letter{kind: farewell, from: e.rank})
		}
	}
}

type link struct {
	self, peer *Endpoint
	// credit is spent by this rank, and returned by the peer.
	credit  atomic.Int64
	reverse *link
	// backlog waits for room in the peer's mailbox, whose lock guards refused.
	backlog fifo.Queue[*transport.Transfer]
	refused bool
}

func (l *link) goesWhole(size int) bool {
	return size <= eagerLimit && l.credit.Load() >= int64(transport.CreditCost(size))
}

func (l *link) Post(envelope transport.Envelope, payload []byte) bool {
	return l.backlog.Len() == 0 && l.goesWhole(len(payload)) && l.tryDeliver(envelope, payload)
}

func (l *link) tryDeliver(envelope transport.Envelope, payload []byte) bool {
	if !l.peer.tryPut(letter{kind: delivery, from: l.self.rank, link: l, envelope: envelope, size: len(payload)}, payload) {
		return false
	}
	l.credit.Add(-int64(transport.CreditCost(len(payload))))
	return true
}

func (l *link) Send(t *transport.Transfer) {
	if l.backlog.Len() > 0 || !l.trySend(t) {
		l.backlog.Push(t)
	}
}

func (l *link) sendBacklog() {
	for l.backlog.Len() > 0 && l.trySend(*l.backlog.At(0)) {
		l.backlog.Pop()
	}
}

func (l *link) trySend(t *transport.Transfer) bool {
	if t.Synchronous || t.Buffer.Layout != nil || !l.goesWhole(t.Size) {
		return l.peer.tryPut(letter{kind: offer, from: l.self.rank, link: l, envelope: t.Envelope, size: t.Size, transfer: t}, nil)
	}
	if !l.tryDeliver(t.Envelope, t.Buffer.Bytes) {
		return false
	}
	l.self.sink.Done(t)
	return true
}

func (l *link) Accept(ticket transport.Ticket, t *transport.Transfer) {
	handle := slab.Handle(ticket.Handle)
	send := *l.self.offers.Get(handle)
	l.self.offers.Remove(handle)

	l.peer.lent.RLock()
	ended := l.peer.closed
	if !ended {
		t.Buffer.CopyFrom(&send.Buffer, t.Size)
		l.peer.put(letter{kind: receipt, transfer: send})
	}
	l.peer.lent.RUnlock()

	if ended {
		l.self.lose(l.peer.rank)
		return
	}
	l.self.sink.Done(t)
}

func (l *link) Release(payloadBytes int) {
	l.reverse.credit.Add(int64(transport.CreditCost(payloadBytes)))
}
