package engine

import "github.com/manyrail/manyrail/internal/transport"

// selfCopyLimit is the largest Isend to oneself that is copied, rather than
// left in its buffer until the receive comes.
const selfCopyLimit = 4 << 10

// selfLink carries a rank's messages to itself.
type selfLink struct {
	e *Engine
	// spent is the credit that its kept messages hold.
	spent int
}

func (s *selfLink) Post(envelope transport.Envelope, payload []byte) bool {
	return len(payload) <= selfCopyLimit && s.postAnySize(envelope, payload)
}

// postAnySize needs only some credit to be left, so that a rank with no other
// goroutine to post the receive can always send itself one message.
func (s *selfLink) postAnySize(envelope transport.Envelope, payload []byte) bool {
	if s.spent >= transport.MaxCreditWindow {
		return false
	}
	if s.e.Deliver(s.e.config.Rank, envelope, payload) {
		s.spent += transport.CreditCost(len(payload))
	}
	return true
}

func (s *selfLink) Send(t *transport.Transfer) {
	ticket := transport.Ticket{Handle: uint64(t.ID)}
	if receive := s.e.Offer(s.e.config.Rank, t.Envelope, t.Size, ticket); receive != nil {
		s.Accept(ticket, receive)
	}
}

func (s *selfLink) Accept(ticket transport.Ticket, t *transport.Transfer) {
	send := &s.e.requests[ticket.Handle].Transfer
	t.Buffer.CopyFrom(&send.Buffer, t.Size)
	s.e.Done(send)
	s.e.Done(t)
}

func (s *selfLink) Release(payloadBytes int) { s.spent -= transport.CreditCost(payloadBytes) }
