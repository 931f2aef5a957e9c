// Package transport is the interface between the engine, which matches
// messages, and the paths that carry them.
//
// A message travels in one of two ways. A small one is delivered whole, and
// costs its sender credit until a receive has taken it. Any other is offered:
// only its envelope travels, and the payload follows once a receive accepts it.
// Either way the envelopes of one peer arrive in the order they were sent.
//
// The engine's lock is held during every call in both directions, unless a
// method says otherwise. A Sink never calls back into a transport.
package transport

import (
	"errors"
	"math"
	"time"
)

var (
	// ErrPeerLost is wrapped by the errors of the calls that a lost peer ends.
	ErrPeerLost = errors.New("peer lost")
	// ErrEnded is the cause of a loss when the peer is known to have gone, rather than out of reach.
	ErrEnded = errors.New("it has ended")
	// ErrCutOff is wrapped by the cause of a loss that is the network's fault.
	ErrCutOff = errors.New("no rail has led there")
)

// Envelope is what a receive matches a message by.
type Envelope struct {
	// Context names a communicator, by the number that the receiver gave it.
	Context uint32
	// Source is the sender's rank in that communicator.
	Source int32
	// Tag is the user's tag, or a collective's sequence number.
	Tag int32
	// Signature sums up a collective's arguments, on which all ranks must agree.
	Signature uint32
}

// Ticket lets a receiver accept an offered message. Only its transport reads it.
type Ticket struct {
	Handle  uint64
	Address uint64
}

// Transfer is one side of one message. It belongs to the transport from Send
// or Accept until Done, Lost or Close.
type Transfer struct {
	// Envelope, Synchronous and Blocking are set for a send. Blocking says that the program waits for it alone.
	Envelope              Envelope
	Synchronous, Blocking bool
	// Fresh is set for a receive whose sender has probably just computed the bytes, so that they lie in its core's cache.
	Fresh bool
	// ID is the engine's name for the transfer.
	ID     int32
	Buffer Buffer
	// Size is the number of bytes to move. A receive may take less than is offered.
	Size int
}

// Link leads to one peer.
type Link interface {
	// Post sends a copy of payload if that needs no waiting, and reports whether it did.
	Post(envelope Envelope, payload []byte) bool
	// Send sends any message, after all earlier ones.
	Send(t *Transfer)
	// Accept fetches an offered message into t.
	Accept(ticket Ticket, t *Transfer)
	// Release returns the credit for a delivered message that the Sink had kept.
	Release(payloadBytes int)
}

// Catcher is a Link whose messages can be received without being matched.
type Catcher interface {
	// Catch spins for a microsecond or two. If the peer's next message comes
	// in that time, has this envelope and is as long as buffer, it is put
	// there, unseen by the Sink. Otherwise nothing changes.
	Catch(envelope Envelope, buffer []byte) bool
	// Borrow is a Catch that returns the payload where it lies. If it succeeds, GiveBack must be the next call.
	Borrow(envelope Envelope, size int) (payload []byte, ok bool)
	GiveBack(size int)
}

// NothingUnderWay is the Leeway of a transport with no long transfer.
const NothingUnderWay = time.Duration(math.MaxInt64)

// Transport reaches some of a job's ranks.
type Transport interface {
	// Link returns the way to a peer, connecting in the background, or nil if
	// the peer is not within this transport's reach.
	Link(peer int) (Link, error)
	// InMemory reports whether an idle Poll is free of system calls.
	InMemory() bool
	// Poll does a bounded amount of work and reports whether there was any.
	// It returns early once the Sink has set *stop.
	Poll(stop *bool) bool
	// Flush sends the messages that it has gathered.
	Flush()
	// Leeway says for how long the long transfers under way can go on without a
	// Poll, if nobody waits for them, or returns NothingUnderWay.
	Leeway() time.Duration
	// Moving reports whether the payload of some message has begun to move, and has not arrived.
	Moving() bool
	// Arm makes sure that any new work ends the Sleep of the engine's Events.
	// It reports false if there is work already.
	Arm() bool
	// Disarm undoes Arm, which spares the peers a system call.
	Disarm()
	// Close drops all transfers. After it returns no peer writes to their
	// buffers, and none accepts what it reads from them.
	Close()
}

// Sink is the engine, as a transport sees it.
type Sink interface {
	// Deliver hands over a whole message, whose payload is valid during the
	// call only. If the Sink keeps a copy, it calls Release later.
	Deliver(peer int, envelope Envelope, payload []byte) (kept bool)
	// Offer announces a message. It returns the receive that accepts it, or
	// nil if Accept will be called later.
	Offer(peer int, envelope Envelope, size int, ticket Ticket) *Transfer
	// Done returns a finished transfer.
	Done(t *Transfer)
	// Lost says that a peer is gone for good. The transport has dropped its transfers.
	Lost(peer int, cause error)
	// Fail says that this rank cannot go on.
	Fail(cause error)
	// Wake asks for a Poll, for work that no event will announce.
	Wake()
	// FlushWithin asks for a Flush when the program stops sending, or after delay. A later call puts that off.
	FlushWithin(delay time.Duration)
}

// Mourner is asked, in a Sink's place, about a peer that is lost. If it answers true, the process is
// about to end. The Sink is then not told, and the peer's Link stays safe to use, though nothing completes.
type Mourner func(peer int, cause error) bool

// Takes is false for a nil Mourner.
func (m Mourner) Takes(peer int, cause error) bool { return m != nil && m(peer, cause) }

// Events is where a rank's engine sleeps.
type Events interface {
	// Check handles the events that are ready, and reports whether there were any.
	Check() bool
	// Sleep blocks until an event or an Interrupt. It is called without the
	// engine's lock, by one goroutine at a time. brief says that it is likely to end soon.
	Sleep(brief bool)
	// Dispatch handles the events that ended the last Sleep.
	Dispatch()
	// Interrupt ends the current Sleep, or the next.
	Interrupt()
	// Nap blocks until the time that EndNapIn set last, whatever events come.
	// Only the background goroutine calls it, without the engine's lock.
	Nap()
	// EndNapIn sets or moves the end of the current Nap, or the next. It wakes nobody.
	EndNapIn(delay time.Duration)
	// Yield lets other ranks use the CPU. It is called without the engine's lock.
	Yield()
	// Close releases the resources. Nobody sleeps or naps.
	Close()
}
