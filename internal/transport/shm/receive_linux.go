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
			return
		}
		if c = r.peek(); c == nil {
			return
		}
	}
}

// catchSpins is how often Catch looks, at a cycle or two each.
const catchSpins = 3000

// Catch implements transport.Catcher.
func (p *peer) Catch(envelope transport.Envelope, buffer []byte) bool {
	r := &p.in
	if r.segment == nil || p.busy || len(buffer) > eagerLimit {
		return false
	}
	if isWatched(len(buffer)) && !r.watchData(len(buffer)) {
		return false
	}
	c, stamp := r.cell(), uint32(r.cells+1)
	for spins := catchSpins; c.stamp.Load() != stamp; spins-- {
		if spins == 0 {
			return false
		}
	}
	p.out.expectReply(len(buffer))
	if c.kind != whole || c.envelope != envelope || int(c.length) != len(buffer) {
		return false
	}
	transport.CopyShort(buffer, r.payload(c))
	r.returnCredit(len(buffer), p.t.window)
	r.pass()
	return true
}

func (p *peer) readControl(c *cell) {
	body := c.control()
	switch c.kind {
	case offer:
		ticket := transport.Ticket{Handle: body.send, Address: body.place}
		if t := p.t.sink.Offer(p.rank, c.envelope, int(body.size), ticket); t != nil {
			p.Accept(ticket, t)
		}
	case help:
		p.beginHelp(body)
	case pull:
		p.beginStream(body)
	case fragment:
		p.readFragment(body, p.in.nextData(int(c.length)))
	case receipt:
		p.finishSend(slab.Handle(body.send))
	}
}

func (p *peer) Accept(ticket transport.Ticket, t *transport.Transfer) {
	switch {
	case t.Size == 0:
		p.finishReceive(ticket, t)
	case p.pid != 0 && ticket.Address != 0 && t.Buffer.Layout == nil && t.Size >= smallestDirect:
		p.beginCopy(ticket, t)
	default:
		p.pullFragments(ticket, t)
	}
}

func (p *peer) Release(payloadBytes int) { p.in.returnCredit(payloadBytes, p.t.window) }

func (p *peer) finishReceive(ticket transport.Ticket, t *transport.Transfer) {
	p.write(postponed{receipt, control{send: ticket.Handle}, t})
}

func (p *peer) finishSend(handle slab.Handle) {
	t := *p.sends.Get(handle)
	p.sends.Remove(handle)
	p.t.sink.Done(t)
}
