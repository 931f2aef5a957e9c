package shm

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/manyrail/manyrail/internal/transport"
)

func TestATurnVisitsEveryCell(t *testing.T) {
	e, seen := end{segment: new(segment)}, map[*cell]bool{}
	for position := range uint64(cellCount) {
		if seen[e.cellAt(position)] = true; e.cellAt(position) != e.cellAt(position+1<<40) {
			t.Fatalf("a later turn has another cell for %d", position)
		}
	}
	if len(seen) != cellCount {
		t.Errorf("it visits %d", len(seen))
	}
}

// The writer is ahead by a random amount, so that there is unread data when the circle widens and when cells are taken in advance.
func TestMessagesStayWholeWhileTheRingChanges(t *testing.T) {
	for seed := range uint64(8) {
		sender, receiver := settled(t)
		if seed%2 == 1 {
			sender.byRank[1].out.circle, receiver.byRank[0].in.circle = smallestCircle, smallestCircle
			sender.byRank[1].out.refresh()
		}
		random, noise := rand.New(rand.NewPCG(seed, 0)), make([]byte, 2*eagerLimit)
		rand.NewChaCha8([32]byte{}).Read(noise)
		var unread [][]byte
		receiver.deliver = func(payload []byte) {
			if !bytes.Equal(payload, unread[0]) {
				t.Fatalf("seed %d: a message of %d bytes has changed", seed, len(unread[0]))
			}
			unread = unread[1:]
		}
		link := sender.byRank[1]
		for carried := 0; carried < widenAfter+3*wideCircle; {
			for range random.IntN(400) {
				payload := noise[random.IntN(eagerLimit):][:random.IntN(1<<random.IntN(16)+1)]
				if link.out.bypassing = random.IntN(2) == 0; link.Post(transport.Envelope{}, payload) {
					unread, carried = append(unread, payload), carried+len(payload)
				}
			}
			for range random.IntN(20) {
				receiver.poll()
			}
		}
		for receiver.poll() {
		}
		if len(unread) > 0 || !link.out.isWide() || !receiver.byRank[0].in.isWide() {
			t.Errorf("seed %d: %d messages are missing, and the circle has %d bytes", seed, len(unread), link.out.circle)
		}
	}
}

func TestAShortMessageDoesNotWaitForTheCircleToWiden(t *testing.T) {
	sender, _ := settled(t)
	link := sender.byRank[1]
	link.offeredBytes = widenAfter
	if link.widenIfBusy(); !link.out.isWide() || !link.Post(transport.Envelope{}, make([]byte, inlineBytes)) {
		t.Errorf("it does not go, with a circle of %d bytes", link.out.circle)
	}
}

func TestFreshBytesTakeAWideCircle(t *testing.T) {
	for _, widenedBefore := range []int{0, mostWidened} {
		sender, receiver := settled(t)
		sender.widened, receiver.transfer.Fresh = widenedBefore, true
		for carried := 0; carried <= widenAfter; carried += sender.transfer.Size {
			sender.byRank[1].Send(&sender.transfer)
			settle(sender, receiver)
		}
		clear(receiver.transfer.Buffer.Bytes)
		before := sender.byRank[1].out.bytes
		sender.byRank[1].Send(&sender.transfer)
		settle(sender, receiver)
		if inRing := sender.byRank[1].out.bytes > before; inRing != (widenedBefore == 0) || received(receiver) != sender.transfer.Size {
			t.Errorf("with %d other wide circles, %d bytes came, through the ring: %v", widenedBefore, received(receiver), inRing)
		}
	}
}

func TestStoresFollowTheFasterWay(t *testing.T) {
	const bypass, near, far = 0.09, 0.03, 0.4
	var s stores
	for i, step := range []struct {
		cachedPaces []float32
		want        bool
	}{
		{[]float32{near}, false},
		{[]float32{100, near, 100}, false}, // interrupts
		{[]float32{far, far, far, far}, true},
		{[]float32{near}, false},
	} {
		s.note(true, bypass)
		for _, pace := range step.cachedPaces {
			s.note(false, pace)
		}
		if s.bypassing != step.want {
			t.Errorf("step %d: %+v", i, s)
		}
	}
}
