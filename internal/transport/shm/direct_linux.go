package shm

// The single-copy path. The receiver leads: it sets up a claim, asks the
// sender for help, copies pieces itself, and sends the receipt when all are done.

import (
	"github.com/manyrail/manyrail/internal/fifo"
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// smallestDirect is the size below which a system call costs more than a second copy.
	smallestDirect = 8 << 10
	largestPiece   = 256 << 10
	pageBytes      = 4 << 10
)

type direct struct {
	// pid is the peer's process, or 0 if its memory is out of reach.
	pid int
	// copies are this rank's receives. The first begun of them have a claim,
	// and the first drained of those have no piece left to take.
	copies         fifo.Queue[copyIn]
	begun, drained int
	// claimsUsed counts the copies that have ever had a claim.
	claimsUsed int
	// ownClaims serve when the sender cannot be asked for help.
	ownClaims [claimCount]claim
	helps     fifo.Queue[control]
	// staged are the receives into a layout.
	staged fifo.Queue[stagedIn]
}

type copyIn struct {
	transfer *transport.Transfer
	ticket   transport.Ticket
	claim    *claim
	failed   bool
}

// pieceBytes cuts a message in two at least.
func pieceBytes(size int) int {
	return min(((size+1)/2+pageBytes-1)&^(pageBytes-1), largestPiece)
}

func pieceCount(size int) int { return (size + pieceBytes(size) - 1) / pieceBytes(size) }

func pieceRange(size, piece int) (from, to int) {
	from = piece * pieceBytes(size)
	return from, min(from+pieceBytes(size), size)
}

func (p *peer) beginCopy(ticket transport.Ticket, t *transport.Transfer) {
	p.copies.Push(copyIn{transfer: t, ticket: ticket})
	p.giveClaims()
	p.needWork()
}

func (p *peer) giveClaims() {
	for ; p.begun < min(p.copies.Len(), claimCount); p.begun++ {
		in, index := p.copies.At(p.begun), p.claimsUsed%claimCount
		p.claimsUsed++
		size := in.transfer.Size
		if p.out.segment == nil && !p.openReverse() || p.controls.Len() > 0 || !p.out.hasRoom(0) {
			in.claim = &p.ownClaims[index]
			in.claim.reset(pieceCount(size))
			continue
		}
		in.claim = &p.out.claims[index].claim
		p.writeControl(help, control{
			size: uint64(size), send: in.ticket.Handle, place: addressOf(&in.transfer.Buffer),
			claim: uint32(index), generation: in.claim.reset(pieceCount(size)),
		})
	}
}

func (p *peer) beginHelp(c *control) {
	if p.pid != 0 {
		p.helps.Push(*c)
		p.needWork()
	}
}

// copyDirectly moves one piece. Receiving comes first: it leaves the data in this rank's cache.
func (p *peer) copyDirectly() bool {
	worked := p.readPiece() || p.stagePiece() || p.writePiece()
	return p.finishCopies() || worked
}

func (p *peer) readPiece() bool {
	for ; p.drained < p.begun; p.drained++ {
		in := p.copies.At(p.drained)
		piece, taken := in.claim.takeFront(1)
		if taken == 0 {
			continue
		}
		from, to := pieceRange(in.transfer.Size, piece)
		if p.pid == 0 || !readProcess(p.pid, in.transfer.Buffer.Bytes[from:to], in.ticket.Address+uint64(from)) {
			in.failed = true
			in.claim.takeFront(pieceMask)
		}
		return true
	}
	return false
}

func (p *peer) writePiece() bool {
	for ; p.helps.Len() > 0; p.helps.Pop() {
		c := p.helps.At(0)
		send := p.sends.Get(slab.Handle(c.send))
		if send == nil {
			continue
		}
		claim := &p.in.claims[c.claim].claim
		piece, ok := claim.takeBack(c.generation)
		if !ok {
			continue
		}
		from, to := pieceRange(int(c.size), piece)
		outcome := uint64(1)
		if !writeProcess(p.pid, (*send).Buffer.Bytes[from:to], c.place+uint64(from)) {
			outcome += helpFailed
		}
		claim.helped.Add(outcome)
		p.out.wake(&p.out.readerAsleep)
		return true
	}
	return false
}

func (p *peer) finishCopies() (finished bool) {
	for p.drained > 0 {
		settled, helpFailed := p.copies.At(0).claim.settled(pieceCount(p.copies.At(0).transfer.Size))
		if !settled {
			break
		}
		in := p.copies.Pop()
		p.begun--
		p.drained--
		finished = true
		if in.failed || helpFailed || p.in.closed.Load() != 0 {
			// The kernel refused, or the sender has taken its buffer back and
			// is about to be reported lost. Fragments are right in both cases.
			p.pid = 0
			p.pullFragments(in.ticket, in.transfer, 0)
		} else {
			p.finishReceive(in.ticket, in.transfer)
		}
	}
	p.giveClaims()
	return finished
}

// stopCopies returns once the peer can no longer write to this rank's buffers.
func (p *peer) stopCopies() {
	for i := range p.begun {
		in := p.copies.At(i)
		in.claim.takeFront(pieceMask)
		for !p.gone {
			if settled, _ := in.claim.settled(pieceCount(in.transfer.Size)); settled {
				break
			}
			p.gone = awaitHangUp(p.in.socket)
		}
	}
}
