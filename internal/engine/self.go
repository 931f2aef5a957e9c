package engine

import "github.com/manyrail/manyrail/internal/transport"

// selfCopyLimit is the largest Isend to oneself that is copied, rather than
// left in its buffer until the receive comes.
const selfCopyLimit = 4 << 10

// selfLink carries a rank's messages to itself.
type selfLink struct{ e *Engine }

func (s selfLink) Post(envelope transport.Envelope, payload []byte) bool {
	if len(payload) > selfCopyLimit {
		return false
	}
	s.e.Deliver(s.e.config.Rank, envelope, payload)
	return true
}

func (s selfLink) Send(t *transport.Transfer) {
	ticket := transport.Ticket{Handle: uint64(t.ID)}
	if receive := s.e.Offer(s.e.config.Rank, t.Envelope, t.Size, ticket); receive != nil {
		s.Accept(ticket, receive)
	}
}

func (s selfLink) Accept(ticket transport.Ticket, t *transport.Transfer) {
	send := &s.e.requests[ticket.Handle].Transfer
	t.Buffer.CopyFrom(&send.Buffer, t.Size)
	s.e.Done(send)
	s.e.Done(t)
}

func (selfLink) Release(int) {}
