package shm

// The two-copy path: the sender packs fragments into the ring while the
// receiver unpacks earlier ones.

import (
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

// fragmentBytes is small enough that the receiver starts early, and stays in cache.
const fragmentBytes = 16 << 10

type streamIn struct {
	transfer *transport.Transfer
	missing  int
}

type streamOut struct {
	send         slab.Handle
	receive      uint64
	offset, size int
}

func (p *peer) pullFragments(ticket transport.Ticket, t *transport.Transfer) {
	handle, record := p.receives.Add()
	*record = streamIn{t, t.Size}
	p.writeControl(pull, control{size: uint64(t.Size), send: ticket.Handle, receive: uint64(handle)})
}

func (p *peer) beginStream(c *control) {
	p.streams.Push(streamOut{send: slab.Handle(c.send), receive: c.receive, size: int(c.size)})
	p.needWork()
}

func (p *peer) writeFragment() bool {
	if p.streams.Len() == 0 {
		return false
	}
	s, w := p.streams.At(0), &p.out
	length := min(fragmentBytes, s.size-s.offset)
	if !w.hasRoom(length) {
		return false
	}
	(*p.sends.Get(s.send)).Buffer.Read(w.nextData(length), s.offset)
	c := w.cell()
	c.kind, c.length = fragment, uint16(length)
	*c.control() = control{receive: s.receive, place: uint64(s.offset)}
	w.publish()
	if s.offset += length; s.offset == s.size {
		p.finishSend(p.streams.Pop().send)
	}
	return true
}

func (p *peer) readFragment(c *control, piece []byte) {
	handle := slab.Handle(c.receive)
	s := p.receives.Get(handle)
	s.transfer.Buffer.Write(piece, int(c.place))
	if s.missing -= len(piece); s.missing == 0 {
		p.receives.Remove(handle)
		p.t.sink.Done(s.transfer)
	}
}
