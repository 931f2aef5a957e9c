package engine

import (
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/inproc"
)

// counted is a transport that counts its polls and flushes.
type counted struct {
	transport.Transport
	polls, flushes atomic.Int64
}

func (c *counted) Poll(stop *bool) bool { c.polls.Add(1); return c.Transport.Poll(stop) }
func (c *counted) Flush()               { c.flushes.Add(1) }

// longFirstNap keeps the first nap from ending by itself.
type longFirstNap struct {
	transport.Events
	begun atomic.Bool
}

func (l *longFirstNap) EndNapIn(delay time.Duration) {
	if !l.begun.Swap(true) {
		delay = time.Hour
	}
	l.Events.EndNapIn(delay)
}

// napping returns an engine whose background goroutine naps, as it does after a wait.
func napping(t *testing.T) (*Engine, *counted) {
	endpoint := inproc.New(1)[0]
	e := New(Config{Size: 1, HostOf: func(int) string { return "here" }, Events: &longFirstNap{Events: endpoint.Events()}})
	endpoint.Attach(e)
	c := &counted{Transport: endpoint}
	e.attended = true
	e.Start(false, c)
	t.Cleanup(e.Stop)
	for naps := false; !naps; runtime.Gosched() {
		e.Locked(func() { naps = e.napping })
	}
	return e, c
}

// A program that only sends never polls. Its receives, its collectives and new connections need the background goroutine.
func TestEndlessGatheringDoesNotKeepTheBackgroundAway(t *testing.T) {
	e, c := napping(t)
	for end := time.Now().Add(2 * time.Second); c.polls.Load() == 0; time.Sleep(nap / 10) {
		if time.Now().After(end) {
			t.Fatal("nobody has polled")
		}
		e.Locked(func() { e.FlushWithin(time.Hour) })
	}
}

func TestEveryWayToWaitSendsWhatIsGathered(t *testing.T) {
	for name, wait := range map[string]func(Handle){
		"Wait":    func(h Handle) { _, _ = h.Wait() },
		"Test":    func(h Handle) { _, _, _ = h.Test() },
		"WaitAny": func(h Handle) { _, _, _ = WaitAny(1, func(int) Handle { return h }) },
		"WaitAll": func(h Handle) { _ = WaitAll([]Handle{h}, nil) },
		"Harvest": func(h Handle) {
			Harvest(1, func(int) Handle { return h }, func(int, Status, error) { h = Handle{} }, true)
		},
	} {
		e, c := napping(t)
		e.Locked(func() { e.gathered = true })
		if wait(e.Finished("Isend", Status{}, nil)); c.flushes.Load() == 0 {
			t.Errorf("%s has left the messages behind", name)
		}
	}
}
