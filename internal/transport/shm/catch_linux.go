package shm

// This file implements transport.Catcher.

import "github.com/manyrail/manyrail/internal/transport"

func (p *peer) Catch(envelope transport.Envelope, buffer []byte) bool {
	payload, ok := p.Borrow(envelope, len(buffer))
	if ok {
		transport.CopyShort(buffer, payload)
		p.GiveBack(len(buffer))
	}
	return ok
}

func (p *peer) Borrow(envelope transport.Envelope, size int) (payload []byte, ok bool) {
	r := &p.in
	if r.segment == nil || p.busy || size > eagerLimit {
		return nil, false
	}
	c := r.cell()
	if isWatched(size) && !r.watchData(size) || !awaitStamp(c, uint32(r.cells+1), catchLooks) {
		return nil, false
	}
	p.out.expectReply(size)
	if c.kind != whole || c.envelope != envelope || int(c.length) != size {
		return nil, false
	}
	return r.payload(c), true
}

func (p *peer) GiveBack(size int) {
	p.in.returnCredit(size, p.t.window)
	p.in.pass()
}
