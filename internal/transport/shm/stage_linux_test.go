package shm

import (
	"bytes"
	"crypto/rand"
	"math"
	"testing"

	"github.com/manyrail/manyrail/internal/transport"
)

// sum adds what it unpacks, so that a piece that comes twice shows.
type sum []byte

func (s sum) Size() int      { return len(s) }
func (sum) Pack([]byte, int) { panic("a sum is only received") }

func (s sum) Unpack(piece []byte, offset int) {
	for i, b := range piece {
		s[offset+i] += b
	}
}

// beginSum returns two ranks of which the receiver has taken its first turn at a message into a layout.
func beginSum(t *testing.T, receiverSends bool) (sender, receiver *side, got sum) {
	sender, receiver = midCopy(t)
	t.Cleanup(receiver.Close)
	settle(sender, receiver)
	// The odd start and length leave neither the stage nor the last piece round.
	out := make([]byte, 3*stageBytes+100)[3:]
	rand.Read(out)
	got = make(sum, len(out))
	sender.transfer = transport.Transfer{Size: len(out), Buffer: transport.Buffer{Bytes: out}}
	receiver.transfer = transport.Transfer{Size: len(out), Buffer: transport.Buffer{Layout: got}}
	sender.done, receiver.done = false, false
	if receiverSends {
		receiver.byRank[0].sends.Add()
	}
	sender.byRank[1].Send(&sender.transfer)
	receiver.poll()
	if staged := bytes.Equal(got[:stageBytes], out[:stageBytes]); staged != receiverSends {
		t.Fatalf("the first piece has come: %v", staged)
	}
	return sender, receiver, got
}

func finishSum(t *testing.T, sender, receiver *side, got sum) {
	t.Helper()
	settle(sender, receiver)
	if right := bytes.Equal(got, sender.transfer.Buffer.Bytes); !right || !sender.done || !receiver.done {
		t.Errorf("the message is right: %v; the send is done: %v; the receive: %v", right, sender.done, receiver.done)
	}
	sender.Close()
}

func TestAStagedReadNeedsNoSender(t *testing.T) {
	sender, receiver, got := beginSum(t, true)
	for receiver.poll() {
	}
	if !receiver.done {
		t.Error("the receive waits for the sender")
	}
	finishSum(t, sender, receiver, got)
}

func TestAReceiverThatSendsNothingAsksForFragments(t *testing.T) {
	sender, receiver, got := beginSum(t, false)
	finishSum(t, sender, receiver, got)
}

func TestARefusedStagedReadGoesOnInFragments(t *testing.T) {
	sender, receiver, got := beginSum(t, true)
	// No process has this number, so the kernel refuses.
	receiver.byRank[0].pid = math.MaxInt32
	finishSum(t, sender, receiver, got)
}

func TestAClosedSendersBufferIsNotStaged(t *testing.T) {
	sender, receiver, got := beginSum(t, true)
	sender.Close()
	for receiver.poll() {
	}
	if rest := got[stageBytes:]; receiver.done || bytes.Count(rest, []byte{0}) != len(rest) {
		t.Errorf("a buffer that had gone back to its owner was read; the receive is done: %v", receiver.done)
	}
}
