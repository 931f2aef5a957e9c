package predict

import (
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/compiler/signature"
)

func TestAnUnknownPeerIsNotedOnce(t *testing.T) {
	s := program(&signature.Message{Site: at(61), Call: "Isend", Sends: true, Blocks: true, Bytes: fixed(8)})
	s.Doubts = []signature.Doubt{{Site: at(61), What: "the peer of this Isend depends on data", IsOfPeer: true}}
	p := mustPredict(t, s, machineWith(), ask(2, 1, "1"))
	if strings.Count(strings.Join(p.Assumed, "\n"), "the peer of this Isend") != 1 {
		t.Errorf("it has assumed %q", p.Assumed)
	}
}

func TestASurveyOfOneCore(t *testing.T) {
	machine := machineWith()
	machine.processor.mostThreads = 1
	wantNote(t, mustPredict(t, program(loop(2, shared(1))), machine, ask(1, 2, "1")).Assumed, "has measured 1 core of a node")
}
