package shm

// The two-copy path: the sender packs fragments into the ring while the
// receiver unpacks earlier ones.

import (
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// fragmentBytes is small enough that the receiver starts early, and stays in cache.
	fragmentBytes    = 8 << 10
	fragmentsPerTurn = 8
)

type streamIn struct {
	transfer *transport.Transfer
	missing  int
}

type streamOut struct {
	send         slab.Handle
	receive      uint64
	offset, size int
}

func (p *peer) pullFragments(ticket transport.Ticket, t *transport.Transfer, from int) {
	handle, record := p.receives.Add()
	*record = streamIn{t, t.Size - from}
	p.writeControl(pull, control{size: uint64(t.Size), send: ticket.Handle, receive: uint64(handle), place: uint64(from)})
}

func (p *peer) beginStream(c *control) {
	p.streams.Push(streamOut{send: slab.Handle(c.send), receive: c.receive, offset: int(c.place), size: int(c.size)})
	p.needWork()
}

// writeFragments writes a few, with one fence for all: each would wait for the copy before it to end.
func (p *peer) writeFragments() (wrote bool) {
	if p.streams.Len() == 0 {
		return false
	}
	s, w := p.streams.At(0), &p.out
	buffer := &(*p.sends.Get(s.send)).Buffer
	for range fragmentsPerTurn {
		length := min(fragmentBytes, s.size-s.offset)
		if length == 0 || !w.hasRoom(length) {
			break
		}
		w.fillFrom(w.nextData(length), buffer, s.offset)
		c := w.cell()
		c.kind, c.length = fragment, uint16(length)
		*c.control() = control{receive: s.receive, place: uint64(s.offset)}
		w.release()
		s.offset += length
		wrote = true
	}
	if wrote {
		w.fence()
		w.wake(&w.readerAsleep)
	}
	if s.offset == s.size {
		p.finishSend(p.streams.Pop().send)
	}
	return wrote
}

func (p *peer) readFragment(c *control, piece []byte) {
	handle := slab.Handle(c.receive)
	s := p.receives.Get(handle)
	s.transfer.Buffer.Write(piece, int(c.place))
	if s.missing -= len(piece); s.missing == 0 {
		p.receives.Remove(handle)
		p.ways.arrived(s.transfer)
		p.t.sink.Done(s.transfer)
	}
}
