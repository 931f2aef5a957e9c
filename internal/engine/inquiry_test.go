package engine

import (
	"testing"

	"github.com/manyrail/manyrail/internal/transport"
)

// On a slow network, a question can come after the call that it asks about has ended well.
func TestALateQuestionIsAnswered(t *testing.T) {
	for _, freed := range []bool{false, true} {
		e := New(Config{Size: 2})
		group, _ := e.NewGroup()
		call := &Call{Group: group, Signature: 7}
		call.takeNumber()
		if freed {
			e.Free(group)
		}
		for _, question := range []int{willYouSend, willYouReceive} {
			e.Deliver(1, transport.Envelope{Context: inquiryContext, Source: int32(group.Context + 1), Tag: call.tag(question), Signature: 7}, nil)
		}
		if e.failure != nil || e.notes.Len() != 1 || e.notes.At(0).envelope.Tag != call.tag(allIsSent) {
			t.Errorf("freed %v: %d answers, and the failure %v", freed, e.notes.Len(), e.failure)
		}
	}
}
