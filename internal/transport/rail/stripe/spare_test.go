package stripe

import (
	"slices"
	"testing"
)

func TestALaneKeepsNoStagingMemoryBetweenPackets(t *testing.T) {
	s := newSubject(t)
	l := &s.lanes[0]
	grant := controlFrame(grantFrame, control{size: subjectBytes, send: firstHandle + 1, receive: 7})
	chunk := packet(header{length: subjectBytes, message: firstHandle + 1}, noise[:subjectBytes]...)
	if err := s.Input(0, slices.Concat(streamPacket(grant), chunk), 0); err != nil {
		t.Fatal(err)
	}
	s.flush(0, 1<<20)
	if len(s.returned) != 1 || s.waitingBytes != 0 {
		t.Fatalf("%d receives are done, and %d bytes wait to be sent", len(s.returned), s.waitingBytes)
	}
	if in, out := cap(l.inStage.bytes), cap(l.outStage.bytes); in+out > 0 {
		t.Errorf("the lane keeps %d bytes for input and %d for output", in, out)
	}
}
