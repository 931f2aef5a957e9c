package shm

// A receive into a layout, such as a reduction, cannot be copied directly. In
// fragments, the two ranks share the work. But in an exchange both are busy anyway,
// and it is less work to read each piece from the sender's buffer into a stage.

import (
	"slices"

	"github.com/manyrail/manyrail/internal/transport"
)

// stageBytes stays in a core's cache.
const stageBytes = 128 << 10

type stagedIn struct {
	transfer *transport.Transfer
	ticket   transport.Ticket
	offset   int
}

// beginStaging leaves the choice to the next poll, by when the sends of the same step have begun.
func (p *peer) beginStaging(ticket transport.Ticket, t *transport.Transfer) {
	p.staged.Push(stagedIn{transfer: t, ticket: ticket})
	p.needWork()
}

func (t *Transport) isSending() bool {
	return slices.ContainsFunc(t.peers, func(p *peer) bool { return p.sends.Len() > 0 })
}

func (p *peer) stagePiece() (worked bool) {
	if p.staged.Len() == 0 {
		return false
	}
	in := p.staged.At(0)
	if in.offset == 0 && !p.t.isSending() || !p.readIntoStage(in) {
		rest := p.staged.Pop()
		p.pullFragments(rest.ticket, rest.transfer, rest.offset)
	} else if in.offset == in.transfer.Size {
		done := p.staged.Pop()
		p.finishReceive(done.ticket, done.transfer)
	}
	return true
}

// readIntoStage reports false if the kernel refuses, or the sender has taken its buffer back.
func (p *peer) readIntoStage(in *stagedIn) bool {
	if p.t.stage == nil {
		p.t.stage = new([stageBytes + transport.Grain]byte)
	}
	// Some processors copy ten times as slowly to a place just after the source's in its page.
	piece := p.t.stage[in.ticket.Address%transport.Grain:][:min(stageBytes, in.transfer.Size-in.offset)]
	if p.pid == 0 || !readProcess(p.pid, piece, in.ticket.Address+uint64(in.offset)) || p.in.closed.Load() != 0 {
		p.pid = 0
		return false
	}
	in.transfer.Buffer.Write(piece, in.offset)
	in.offset += len(piece)
	return true
}
