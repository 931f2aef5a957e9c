package shm

import (
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

// cellsPerPoll keeps one busy peer from starving the others.
const cellsPerPoll = 16

// read takes cells from the ring, which has at least one.
func (p *peer) read(stop *bool) {
	r := &p.in
	c := r.cell()
	for range cellsPerPoll {
		if c.kind == whole {
			if payload := r.payload(c); !p.t.sink.Deliver(p.rank, c.envelope, payload) {
				r.returnCredit(len(payload), p.t.window)
			}
		} else {
			p.readControl(c)
		}
		r.pass()
		if *stop {
			p.out.expectReply(0)
			return
		}
		if c = r.peek(); c == nil {
			return
		}
		r.prefetchCells()
	}
}

func (p *peer) readControl(c *cell) {
	body := c.control()
	switch c.kind {
	case offer, blockingOffer:
		ticket := transport.Ticket{Handle: body.send, Address: body.place}
		switch t := p.t.sink.Offer(p.rank, c.envelope, int(body.size), ticket); {
		case t == nil:
		case c.kind == blockingOffer && p.hasChoice(t) && p.ways.choose(t) == inFragments:
			p.pullFragments(ticket, t, 0)
		default:
			p.Accept(ticket, t)
		}
	case help:
		p.beginHelp(body)
	case pull:
		p.beginStream(body)
	case fragment:
		p.readFragment(body, p.in.nextData(int(c.length)))
	case widening:
		p.in.widen()
	case receipt:
		p.finishSend(slab.Handle(body.send))
	}
}

func (p *peer) Accept(ticket transport.Ticket, t *transport.Transfer) {
	switch {
	case t.Size == 0:
		p.finishReceive(ticket, t)
	case p.pid == 0 || ticket.Address == 0 || t.Size < smallestDirect || t.Fresh && p.in.isWide():
		p.pullFragments(ticket, t, 0)
	case t.Buffer.Layout == nil:
		p.beginCopy(ticket, t)
	default:
		p.beginStaging(ticket, t)
	}
}

func (p *peer) Release(payloadBytes int) { p.in.returnCredit(payloadBytes, p.t.window) }

func (p *peer) finishReceive(ticket transport.Ticket, t *transport.Transfer) {
	p.ways.arrived(t)
	p.write(postponed{receipt, control{send: ticket.Handle}, t})
}

func (p *peer) finishSend(handle slab.Handle) {
	t := *p.sends.Get(handle)
	p.sends.Remove(handle)
	p.t.sink.Done(t)
}
