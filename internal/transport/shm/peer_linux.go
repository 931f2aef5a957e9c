package shm

import (
	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/fifo"
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/handshake"
)

// peer is this rank's state for one other. It implements transport.Link.
type peer struct {
	in reader
	// busy says that there is work beyond reading the ring.
	busy bool
	out  writer
	t    *Transport
	rank int
	// eagerBytes is a copy of the transport's, for the fast path.
	eagerBytes int

	// backlog and controls wait for room in the ring. Controls go first, so that
	// no answer waits behind a million envelopes.
	backlog  fifo.Queue[*transport.Transfer]
	controls fifo.Queue[postponed]
	// sends are on offer, and receives take fragments.
	sends    slab.Table[*transport.Transfer]
	receives slab.Table[streamIn]
	streams  fifo.Queue[streamOut]
	// offeredBytes counts all that have been on offer.
	offeredBytes uint64
	direct
	ways ways

	// file is the memory of out until the peer has it, and call the handshake that brings it.
	file int
	call *handshake.Call
	// gone says that the peer has closed its sockets, and closed that this rank has.
	gone, closed bool
}

// postponed is a control cell.
type postponed struct {
	kind    cellKind
	control control
	// finishes is a receive that is done once the cell is written, so that
	// there are never more cells here than the program has requests.
	finishes *transport.Transfer
}

func (t *Transport) newPeer(rank int) *peer {
	p := &peer{t: t, rank: rank, file: handshake.NoFile, eagerBytes: t.eagerBytes}
	p.in.socket, p.out.socket, p.out.window = noSocket, noSocket, t.window
	p.in.circle, p.out.circle = t.circle, t.circle
	return p
}

// needWork asks for work to be called.
func (p *peer) needWork() {
	p.busy = true
	p.t.sink.Wake()
}

// work does one piece of each kind of long job.
func (p *peer) work() bool {
	worked := p.writeBacklog()
	worked = p.writeFragments() || worked
	worked = p.copyDirectly() || worked
	p.busy = p.waitsForRoom() || p.copies.Len()|p.helps.Len()|p.staged.Len() != 0
	return worked
}

func (p *peer) hasBacklog() bool { return p.backlog.Len()|p.controls.Len() != 0 }

func (p *peer) waitsForRoom() bool { return p.hasBacklog() || p.streams.Len() > 0 }

func (p *peer) arm() bool {
	if p.in.segment != nil {
		p.in.readerAsleep.Store(1)
		if p.in.peek() != nil {
			return false
		}
	}
	if p.waitsForRoom() && p.out.segment != nil {
		p.out.writerAsleep.Store(1)
	}
	return !p.busy || !p.work()
}

func (p *peer) disarm() {
	if p.in.segment != nil && p.in.readerAsleep.Load() != 0 {
		p.in.readerAsleep.Store(0)
	}
	if p.out.segment != nil && p.out.writerAsleep.Load() != 0 {
		p.out.writerAsleep.Store(0)
	}
}

func (p *peer) close() {
	p.closed, p.busy, p.out.cellLimit = true, false, 0
	if p.out.segment != nil {
		p.out.closed.Store(1)
	}
	p.stopCopies()
	p.closeSockets()
	for _, e := range []*end{&p.in.end, &p.out.end} {
		if e.segment != nil {
			e.unmap()
		}
		*e = end{socket: noSocket}
	}
}

func (p *peer) closeSockets() {
	if p.call != nil {
		p.call.Cancel()
		p.call = nil
	}
	if p.file != handshake.NoFile {
		unix.Close(p.file)
		p.file = handshake.NoFile
	}
	for _, e := range []*end{&p.in.end, &p.out.end} {
		if e.socket != noSocket {
			p.t.config.Poller.Drop(e.socket)
			e.socket = noSocket
		}
	}
}
