package engine_test

import (
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/inproc"
)

// home is used under the engine's lock.
type home struct{ visits, stays int }

func (h *home) Visit()    { h.visits++ }
func (h *home) Stay(bool) { h.stays++ }

func TestACrowdedRankThatKeepsWaitingGoesHome(t *testing.T) {
	endpoint, h := inproc.New(1)[0], new(home)
	e := engine.New(engine.Config{Size: 1, HostOf: func(int) string { return "here" }, Events: endpoint.Events()})
	endpoint.Attach(e)
	e.SetHome(h)
	e.Start(true, endpoint)
	defer e.Stop()
	envelope := transport.Envelope{Context: engine.FirstContext}
	var seen home
	for waits := 0; seen.visits == 0; waits++ {
		if waits == 5000 {
			t.Fatal("it stays where it is")
		}
		time.AfterFunc(100*time.Microsecond, func() { _ = e.Send("Send", 0, envelope, nil) })
		if _, err := e.Recv("Recv", 0, envelope, nil, 1); err != nil {
			t.Fatal(err)
		}
		if e.Locked(func() { seen = *h }); waits == 0 && seen.visits > 0 || seen.stays > 0 {
			t.Fatalf("after %d waits: %+v", waits+1, seen)
		}
	}
}
