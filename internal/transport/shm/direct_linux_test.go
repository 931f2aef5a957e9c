package shm

import (
	"bytes"
	"crypto/rand"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/poller"
)

// side is a rank that the test drives by hand. It has one transfer.
type side struct {
	*Transport
	transport.Sink
	transfer transport.Transfer
	done     bool
	deliver  func(payload []byte)
}

func (s *side) Deliver(_ int, _ transport.Envelope, payload []byte) (kept bool) {
	s.deliver(payload)
	return false
}

func (s *side) Offer(int, transport.Envelope, int, transport.Ticket) *transport.Transfer {
	return &s.transfer
}
func (s *side) Done(*transport.Transfer)  { s.done = true }
func (s *side) Wake()                     {}
func (s *side) FlushWithin(time.Duration) {}

func (s *side) poll() bool { return s.Poll(new(bool)) }

// midCopy returns two ranks of which the receiver has copied one piece, and has asked for help.
func midCopy(t *testing.T) (sender, receiver *side) {
	const size = 8 * largestPiece
	job, sides := rand.Text(), [2]*side{{}, {}}
	for rank, s := range sides {
		events, err := poller.New()
		if err == nil {
			t.Cleanup(events.Close)
			s.Transport, err = Listen(Config{Rank: rank, Size: 2, Job: job, Poller: events, Sink: s})
		}
		if err != nil {
			t.Fatal(err)
		}
		s.transfer = transport.Transfer{Size: size, Buffer: transport.Buffer{Bytes: bytes.Repeat([]byte{byte(1 - rank)}, size)}}
	}
	sender, receiver = sides[0], sides[1]
	link, err := sender.Link(1)
	if _, reverseErr := receiver.Link(0); err != nil || reverseErr != nil {
		t.Fatal(err, reverseErr)
	}
	for sender.config.Poller.Check() || receiver.config.Poller.Check() {
	}
	if receiver.byRank[0].pid == 0 {
		t.Skip("this kernel refuses copies between processes")
	}
	link.Send(&sender.transfer)
	receiver.poll()
	if got := received(receiver); got != largestPiece {
		t.Fatalf("the receiver has %d bytes", got)
	}
	return sender, receiver
}

func settle(sender, receiver *side) {
	for receiver.poll() || sender.poll() {
	}
}

// settled returns two ranks with nothing on its way.
func settled(t *testing.T) (sender, receiver *side) {
	sender, receiver = midCopy(t)
	t.Cleanup(receiver.Close)
	t.Cleanup(sender.Close)
	settle(sender, receiver)
	return sender, receiver
}

func received(s *side) int { return bytes.Count(s.transfer.Buffer.Bytes, []byte{1}) }

func TestEitherSideCanCopyAllThatIsLeft(t *testing.T) {
	for _, senderCopies := range []bool{false, true} {
		sender, receiver := midCopy(t)
		for senderCopies && sender.poll() || !senderCopies && receiver.poll() {
		}
		if got := received(receiver); got != receiver.transfer.Size {
			t.Errorf("with the sender copying %v, %d bytes came", senderCopies, got)
		}
		for receiver.poll() || sender.poll() {
		}
		if !sender.done || !receiver.done {
			t.Errorf("the send is done: %v; the receive: %v", sender.done, receiver.done)
		}
		sender.Close()
		receiver.Close()
	}
}

func TestAClosedReceiversBufferIsLeftAlone(t *testing.T) {
	sender, receiver := midCopy(t)
	defer sender.Close()
	sender.poll()
	receiver.Close()
	for sender.poll() {
	}
	if got := received(receiver); got != 2*largestPiece {
		t.Fatalf("%d bytes came, want the two pieces from before Close", got)
	}
}

func TestAClosedSendersBufferIsNotDelivered(t *testing.T) {
	sender, receiver := midCopy(t)
	defer receiver.Close()
	sender.Close()
	for receiver.poll() {
	}
	if receiver.done {
		t.Fatal("the receive succeeded with a buffer that had gone back to its owner")
	}
}
