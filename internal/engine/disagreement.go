package engine

// How ranks find out that they disagree on a collective:
//
//   - A message meets a receive with another signature or length.
//   - A message comes for a call that has another signature, or has ended.
//   - A call that has waited for a while asks its peers (inquiry.go).
//   - Close finds a message that no call has taken, or that the ranks'
//     balances do not cancel, because one is still on its way.

import (
	"fmt"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

type agreement struct {
	nextContext uint32
	histories   map[uint32]*history // by the context of their collectives
	// balance is the messages of collectives that this rank has sent, less those that it has received.
	balance int64
	ticker  *time.Timer
	ticking bool
	tickDue time.Duration
	kindOf  func(signature uint32) string
}

// Balance adds up to 0 over the ranks of a job that agreed on all its collectives.
func (e *Engine) Balance() (balance int64) {
	e.Locked(func() { balance = e.balance })
	return balance
}

// signatureOf returns that of a call that has begun, or 0 if it is forgotten.
func (h *history) signatureOf(number int64) uint32 {
	if kept := int64(len(h.recent)); number > max(h.begun-kept, 0) {
		return h.recent[number%kept]
	}
	return 0
}

// checkStray fails the job if a collective's message, which has no receive yet, can never get one.
func (e *Engine) checkStray(from int, envelope *transport.Envelope) {
	h := e.histories[envelope.Context]
	if h == nil {
		e.Fail(e.disagreementOn(0, from, "had freed the communicator", e.called(envelope.Signature, 0)))
		return
	}
	number := h.numberOf(envelope.Tag)
	at, open := h.find(number)
	switch {
	case open && h.open[at].Signature != envelope.Signature:
		e.Fail(e.disagreement(h.open[at], from, envelope.Signature))
	case open:
	case number <= h.begun:
		own := h.signatureOf(number)
		e.Fail(e.disagreementOn(number, from, e.called(own, 0), e.called(envelope.Signature, own)))
	case e.leaving || h.freed:
		e.Fail(e.disagreementOn(number, from, "had finished with the communicator", e.called(envelope.Signature, 0)))
	}
}

// checkStrays is for a rank that will begin no more collectives.
func (e *Engine) checkStrays() {
	for id := range e.unexpected.indexes[anyBoth].all {
		if envelope := e.unexpected.envelopes.at(id); isCollective(envelope.Context) && e.failure == nil {
			e.checkStray(int(e.unexpected.messages.at(id).peer), envelope)
		}
	}
}

func (e *Engine) disagreement(c *Call, peer int, theirs uint32) error {
	return e.disagreementOn(c.number, peer, c.describe(), e.called(theirs, c.Signature))
}

func (e *Engine) disagreementOn(number int64, peer int, own, theirs string) error {
	which := "a collective"
	if number > 0 {
		which = fmt.Sprintf("collective %d of their communicator", number)
	}
	return fmt.Errorf("%s and %s disagree on %s: rank %d %s, and rank %d %s; all ranks must make the same calls, with the same root, length, element type and operation",
		e.nameOf(e.config.Rank), e.nameOf(peer), which, e.config.Rank, own, peer, theirs)
}

func (c *Call) describe() string {
	text := "called " + c.Name
	if c.Count >= 0 {
		text += fmt.Sprintf(" on %d × %d bytes", c.Count, c.ElemBytes)
	}
	if c.Root >= 0 {
		text += fmt.Sprintf(" with root %d", c.Root)
	}
	return text
}

// called says what a signature tells of a call, beside another's. Either is 0 if unknown.
func (e *Engine) called(signature, other uint32) string {
	switch {
	case signature == 0:
		return "had got past it"
	case signature == other:
		return "gave other counts"
	case other != 0 && e.kindOf(signature) == e.kindOf(other):
		return "gave other arguments"
	}
	return "called " + e.kindOf(signature)
}
