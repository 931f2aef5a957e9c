package stripe

import (
	"math/rand/v2"
	"testing"

	"github.com/manyrail/manyrail/internal/transport"
)

func TestALatePacketReopensTheStreamWindow(t *testing.T) {
	ends := newPair(t, rand.New(rand.NewPCG(1, 1)), 2, 100)
	var wires [2]wire
	for lane := range wires {
		ends[0].Up(lane)
		ends[1].Up(lane)
		exchange(ends, lane, &wires[lane])
	}
	// The first lane stalls in a packet too short to ask for an acknowledgement.
	ends[0].send(0)
	ends[0].write(0, &wires[0].toSide[1], 1, true, 0)
	for range streamWindow(100)/(frameHeaderBytes+controlBytes) + 100 {
		ends[0].send(0)
	}
	exchange(ends, 1, &wires[1])
	ends[0].write(0, &wires[0].toSide[1], 1<<30, true, 0)
	ends[1].read(0, &wires[0].toSide[1], 1<<30, 0)
	if ends[1].arrived == 0 || !ends[1].OwesAck() {
		t.Fatalf("%d envelopes have come, and the sender is not told", ends[1].arrived)
	}
}

// drain lets a session's only lane write all it has, to a peer that acknowledges each packet.
func drain(t *testing.T, s *Session) {
	for head, body := s.Output(0, false, 0); len(head) > 0; head, body = s.Output(0, false, 0) {
		s.Wrote(0, len(head)+len(body))
		acknowledgeUpTo(t, s, s.outStream.pulled, s.creditSpent)
	}
}

// acknowledgement would otherwise be allocated for each call.
var acknowledgement [headerBytes]byte

func acknowledgeUpTo(t *testing.T, s *Session, position uint64, credit uint32) {
	b := &acknowledgement
	(&header{streamAck: position, laneAck: s.lanes[0].pulled, credit: credit}).encode(b)
	if err := s.Input(0, b[:], 0); err != nil {
		t.Fatal(err)
	}
}

func TestTheStoreIsGivenBackAfterABurstOfOffers(t *testing.T) {
	s := New(1, nil, 1, transport.CreditWindow(2))
	s.Up(0)
	offer := &transport.Transfer{Synchronous: true}
	for range mostIdleStoreBytes/(frameHeaderBytes+controlBytes) + 1 {
		s.Send(offer)
	}
	drain(t, s)
	s.Send(offer)
	if size := cap(s.outStream.bytes); size > largestStreamWindow {
		t.Errorf("the store keeps %d bytes", size)
	}
}

func TestAStoreThatCreditLimitsIsKept(t *testing.T) {
	s := New(1, nil, 1, transport.CreditWindow(2))
	s.Up(0)
	// The store is at its largest when it stays nearly full for a while.
	burst := func() {
		for range 200 {
			for s.Post(transport.Envelope{}, noise[:EagerLimit]) {
			}
			for head, body := s.Output(0, false, 0); len(head) > 0; head, body = s.Output(0, false, 0) {
				s.Wrote(0, len(head)+len(body))
			}
			acknowledgeUpTo(t, s, s.outStream.acked+frameHeaderBytes+EagerLimit, s.creditReturned+uint32(transport.CreditCost(EagerLimit)))
		}
		acknowledgeUpTo(t, s, s.outStream.pulled, s.creditSpent)
	}
	if allocations := testing.AllocsPerRun(2, burst); allocations > 0 {
		t.Errorf("each burst allocates %v times", allocations)
	}
}
