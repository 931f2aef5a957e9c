package engine_test

import (
	"bytes"
	"sync/atomic"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/inproc"
)

// A machine may have too few CPUs for a job whose engines poll, so these do it without one.
func TestDedicatedEnginesTakeOverAndGiveWay(t *testing.T) {
	var ranks [2]*engine.Engine
	var pinned atomic.Int32
	for rank, endpoint := range inproc.New(len(ranks)) {
		e := engine.New(engine.Config{Rank: rank, Size: len(ranks), HostOf: func(int) string { return "here" }, Events: endpoint.Events()})
		endpoint.Attach(e)
		e.Dedicate(func() { pinned.Add(1) }, true)
		e.Start(false, endpoint)
		defer e.Stop()
		ranks[rank] = e
	}
	envelope := transport.Envelope{Context: engine.FirstContext}
	// The pauses find the engines watching, polling and asleep.
	for round, pause := range []time.Duration{0, 0, 100 * time.Microsecond, 5 * time.Millisecond, 0, 5 * time.Millisecond} {
		time.Sleep(pause)
		out, in := bytes.Repeat([]byte{byte(round + 1)}, 1<<20), make([]byte, 1<<20)
		receive := ranks[1].Irecv("Irecv", &engine.Pattern{Envelope: envelope, ElemBytes: 1}, transport.Buffer{Bytes: in})
		// Only the receiver's engine can let this return.
		if err := ranks[0].Send("Send", 1, envelope, out); err != nil {
			t.Fatal(err)
		}
		if _, err := receive.Wait(); err != nil || !bytes.Equal(in, out) {
			t.Fatalf("round %d: %v", round, err)
		}
	}
	if pinned.Load() == 0 {
		t.Error("no engine was pinned")
	}
}
