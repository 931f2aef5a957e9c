// Package stripe is the protocol between two ranks on different hosts, as a
// state machine with no sockets and no clock. Its caller moves the bytes.
//
// Each lane is one reliable connection, which may break and be replaced at any
// byte. Lanes carry packets (packet.go), and a packet carries a piece of either
//
//   - the ordered stream, whose frames (frame.go) are small messages, envelopes,
//     grants and receipts. A byte's position is its sequence number. The sender
//     stores the stream until it is acknowledged, and the receiver puts it back
//     in order; or
//   - a large message, straight from the sender's buffer to the receiver's.
//
// Each lane pulls a packet when it has room (output.go), sized by the lanes'
// measured rates (balance.go). What a broken or stalled lane has not delivered
// is pulled by the others (failover.go), and the receiver ignores what it
// already has (input.go).
package stripe

import (
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/fifo"
	"github.com/manyrail/manyrail/internal/slab"
	"github.com/manyrail/manyrail/internal/transport"
)

// EagerLimit is the largest message that travels in the ordered stream whatever else does.
const EagerLimit = cost.MostFarEagerBytes

// Session is one rank's state for one peer.
type Session struct {
	peer  int
	sink  transport.Sink
	lanes []lane
	// EagerBytes is the largest message that this end sends whole. Its owner may lower it.
	EagerBytes int

	doubts, peerDoubts doubts
	preferred          int
	// pulling counts the lanes that pull.
	pulling int
	// anyAside says that a lane is up and does not pull.
	anyAside bool
	// carried counts the payload that all lanes have had acknowledged.
	carried int

	outStream outStream
	inStream  inStream
	// streamTold is how much of inStream has been acknowledged.
	streamTold uint64

	sends    slab.Table[send]
	receives slab.Table[receive]
	// The ranges of large messages that wait for a lane: first those that one has lost.
	lost, granted fifo.Queue[extent]
	waitingBytes  int
	// sending counts the sends that have been granted.
	sending int
	// expectedBytes is what the receives still lack, less any that came twice.
	expectedBytes int
	batch         bool

	// Credit is counted in all bytes ever, modulo 2³², so that a repeated or
	// late count does no harm.
	window                      uint32
	creditSpent, creditReturned uint32
	creditFreed, creditTold     uint32
}

// send is a large message on offer, or on its way.
type send struct {
	transfer *transport.Transfer
	granted  bool
	// receive is the peer's name for the message, once granted.
	receive uint64
	// readers counts the lanes that are writing from the buffer. The buffer
	// goes back to the user when none is, and the receipt has come.
	readers  int
	received bool
}

type receive struct {
	transfer *transport.Transfer
	send     uint64
	have     spans
}

// New returns a session whose lanes are all down. Both ends need the same
// credit window, and list their lanes with the one for short messages first.
func New(peer int, sink transport.Sink, lanes, creditWindow int) *Session {
	return &Session{
		peer: peer, sink: sink, lanes: make([]lane, lanes), preferred: -1, EagerBytes: EagerLimit,
		window: uint32(creditWindow), outStream: outStream{window: streamWindow(creditWindow)},
	}
}

// HasCredit reports whether a message of this size would be sent without waiting for its receive.
func (s *Session) HasCredit(payloadBytes int) bool {
	return payloadBytes <= s.EagerBytes && s.affords(payloadBytes)
}

func (s *Session) affords(payloadBytes int) bool {
	return s.creditSpent-s.creditReturned+uint32(transport.CreditCost(payloadBytes)) <= s.window
}

// MayGoWhole reports whether a send is of a kind and size that need not be offered.
func (s *Session) MayGoWhole(t *transport.Transfer) bool {
	return !t.Synchronous && (t.Size <= s.EagerBytes || t.Blocking && t.Size <= cost.FarLoneBytes && s.EagerBytes == EagerLimit)
}

// GoesWhole reports whether it would not be offered now.
func (s *Session) GoesWhole(t *transport.Transfer) bool {
	return s.MayGoWhole(t) && s.affords(t.Size) && (t.Size <= s.EagerBytes || s.isQuiet())
}

func (s *Session) isQuiet() bool {
	return s.sends.Len() == 0 && s.outStream.end()-s.outStream.acked < EagerLimit
}

// Post is transport.Link's.
func (s *Session) Post(envelope transport.Envelope, payload []byte) bool {
	if !s.HasCredit(len(payload)) {
		return false
	}
	copy(s.appendWhole(&envelope, len(payload)), payload)
	return true
}

// Send is transport.Link's.
func (s *Session) Send(t *transport.Transfer) {
	if s.GoesWhole(t) {
		t.Buffer.Read(s.appendWhole(&t.Envelope, t.Size), 0)
		s.sink.Done(t)
		return
	}
	handle, record := s.sends.Add()
	*record = send{transfer: t}
	s.appendControl(offerFrame, &t.Envelope, control{size: uint64(t.Size), send: uint64(handle)})
}

// Accept is transport.Link's.
func (s *Session) Accept(ticket transport.Ticket, t *transport.Transfer) {
	if t.Size == 0 {
		s.finishReceive(ticket.Handle, t)
		return
	}
	_, expected := s.UnderWay()
	s.expectedBytes = expected + t.Size
	handle, record := s.receives.Add()
	*record = receive{transfer: t, send: ticket.Handle, have: record.have[:0]}
	s.appendControl(grantFrame, &transport.Envelope{}, control{size: uint64(t.Size), send: ticket.Handle, receive: uint64(handle)})
}

// UnderWay returns about how many bytes of large messages are yet to be written, and to be read.
func (s *Session) UnderWay() (toSend, toReceive int) {
	return s.waitingBytes, max(s.expectedBytes, 0)
}

// Moving reports whether a large message has been granted and is not complete, or a packet is partly written or read.
func (s *Session) Moving() bool {
	for i := range s.lanes {
		if l := &s.lanes[i]; l.up && (l.writing || l.headerFilled > 0) {
			return true
		}
	}
	return s.sending+s.receives.Len() > 0
}

// Release is transport.Link's.
func (s *Session) Release(payloadBytes int) {
	s.creditFreed += uint32(transport.CreditCost(payloadBytes))
}

func (s *Session) finishReceive(send uint64, t *transport.Transfer) {
	s.appendControl(receiptFrame, &transport.Envelope{}, control{send: send})
	s.sink.Done(t)
}

func (s *Session) finishSendIfIdle(handle slab.Handle, record *send) {
	if record.received && record.readers == 0 {
		if record.granted {
			s.sending--
		}
		s.sends.Remove(handle)
		s.sink.Done(record.transfer)
	}
}
