package rail

// Two engines in one process, with one rail on the loopback interface.

import (
	"bytes"
	"net/netip"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/poller"
	"github.com/manyrail/manyrail/internal/transport/rail/stripe"
)

// hangTimeout only turns a hang into a failure.
const hangTimeout = 10 * time.Second

type member struct {
	*engine.Engine
	far    *Transport
	writes int
}

type mode struct{ crowded, dedicated bool }

func tagged(tag int) transport.Envelope {
	return transport.Envelope{Context: engine.FirstContext, Tag: int32(tag)}
}

// connectedPair has sent one message from the first to the second.
func connectedPair(t *testing.T, m mode) (sender, receiver *member) {
	members, directory := [2]*member{{}, {}}, new(cluster.Directory)
	for rank, address := range []string{"127.0.0.1/8", "127.0.0.2/8"} {
		events, err := poller.New()
		if err != nil {
			t.Fatal(err)
		}
		e := engine.New(engine.Config{Rank: rank, Size: 2, Events: events, HostOf: func(int) string { return address }})
		cards := []cluster.Interface{{Name: "lo", MTU: 1500, Addresses: []netip.Prefix{netip.MustParsePrefix(address)}}}
		far, err := Listen(Config{Rank: rank, Size: 2, Poller: events, Sink: e, Cards: cards, Awaited: e.Awaited, Notify: func(cluster.Notice) {}})
		if err != nil {
			t.Fatal(err)
		}
		far.Count(func(_ string, pieces, _ int) { members[rank].writes += pieces })
		members[rank].Engine, members[rank].far = e, far
		directory.Hosts = append(directory.Hosts, cluster.Host{Name: address, Interfaces: cards})
		directory.Ranks = append(directory.Ranks, cluster.Endpoint{Host: rank, Port: far.Port()})
	}
	for _, each := range members {
		each.far.Locate(directory, stripe.EagerLimit)
		each.Dedicate(nil, m.dedicated)
		each.Start(m.crowded, each.far)
		t.Cleanup(each.Stop)
	}
	sender, receiver = members[0], members[1]
	greeting := sender.Isend("Issend", 1, tagged(0), transport.Buffer{}, true)
	await(t, receiver.IrecvBytes("Irecv", 0, tagged(0), nil, 1))
	await(t, greeting)
	return sender, receiver
}

func await(t *testing.T, h engine.Handle) {
	t.Helper()
	select {
	case <-h.Done():
	case <-time.After(hangTimeout):
		t.Fatal("a request made no progress")
	}
	if _, err := h.Wait(); err != nil {
		t.Fatal(err)
	}
}

// stopTheClock makes the next message follow the last with no pause, however slow the machine is.
func (m *member) stopTheClock() {
	m.far.burst.latest = m.far.now() + time.Hour
	m.far.burst.since = m.far.burst.latest
}

// postBurst returns the writes so far after each message. It needs the engine's lock.
func (m *member) postBurst(t *testing.T, messages, size int) (writes []int) {
	m.far.burst.number++
	m.writes = 0
	for i := range messages {
		m.stopTheClock()
		if !m.far.peers[1].Post(tagged(1), bytes.Repeat([]byte{byte(i)}, size)) {
			t.Errorf("message %d was refused", i)
		}
		writes = append(writes, m.writes)
	}
	return writes
}

func (m *member) receiveBurst(t *testing.T, messages, size int) {
	t.Helper()
	got := make([]byte, size)
	for i := range messages {
		await(t, m.IrecvBytes("Irecv", 0, tagged(1), got, 1))
		if bytes.Count(got, []byte{byte(i)}) != size {
			t.Fatalf("message %d begins with %d", i, got[0])
		}
	}
}

// inEveryState runs a round after a wait and after pauses, which find the background goroutine napping, watching, polling and asleep.
func inEveryState(t *testing.T, round func(t *testing.T, sender, receiver *member, settle func(*member))) {
	for name, m := range map[string]mode{"ordinary": {}, "crowded": {crowded: true}, "dedicated": {dedicated: true}} {
		t.Run(name, func(t *testing.T) {
			sender, receiver := connectedPair(t, m)
			for _, pause := range []time.Duration{0, 0, 300 * time.Microsecond, 10 * time.Millisecond, 50 * time.Millisecond} {
				round(t, sender, receiver, func(m *member) {
					promise := m.Promise("Wait")
					go promise.Fulfil()
					if _, err := promise.Wait(); err != nil {
						t.Fatal(err)
					}
					time.Sleep(pause)
				})
			}
		})
	}
}

func TestABurstThatNoCallFollowsArrivesInFewWrites(t *testing.T) {
	const messages, size = 100, 8
	inEveryState(t, func(t *testing.T, sender, receiver *member, settle func(*member)) {
		settle(sender)
		sender.Locked(func() {
			sender.far.peers[1].share.messages = 0 // or the last round's long burst would foretell this one
			sender.postBurst(t, messages, size)
		})
		receiver.receiveBurst(t, messages, size)
		sender.Locked(func() {
			if sender.writes != promptMessages+1 {
				t.Errorf("%d messages took %d writes", messages, sender.writes)
			}
		})
	})
}

func TestAGrantThatNoCallFollowsLeaves(t *testing.T) {
	inEveryState(t, func(t *testing.T, sender, receiver *member, settle func(*member)) {
		out, in := bytes.Repeat([]byte{7}, stripe.EagerLimit+1), make([]byte, stripe.EagerLimit+1)
		send := sender.IsendBytes("Isend", 1, tagged(1), out)
		// The offer is there once a later message is.
		if err := sender.Send("Send", 1, tagged(2), nil); err != nil {
			t.Fatal(err)
		}
		await(t, receiver.IrecvBytes("Irecv", 0, tagged(2), nil, 1))
		settle(receiver)
		receive := receiver.IrecvBytes("Irecv", 0, tagged(1), in, 1)
		await(t, send)
		if await(t, receive); !bytes.Equal(in, out) {
			t.Error("the message arrived wrong")
		}
	})
}

func TestTheFirstMessagesOfABurstAreNotHeld(t *testing.T) {
	sender, _ := connectedPair(t, mode{})
	sender.Locked(func() {
		for i, writes := range sender.postBurst(t, promptMessages+3, 8) {
			if want := min(i+1, promptMessages); writes != want {
				t.Errorf("after message %d there were %d writes, want %d", i, writes, want)
			}
		}
		// One that follows a pause is alone, and takes the held ones along.
		sender.far.burst.latest = sender.far.now() - 2*burstGap
		if sender.far.peers[1].Post(tagged(1), nil); sender.writes != promptMessages+1 {
			t.Error("a message after a pause was held")
		}
	})
}

func TestOnlyTheBurstAfterALongOneIsGatheredFromItsSecondMessage(t *testing.T) {
	sender, _ := connectedPair(t, mode{})
	sender.Locked(func() {
		for i, burst := range []struct{ messages, prompt int }{
			{longBurst - 1, promptMessages},
			{longBurst, promptMessages},
			{longBurst, 1},
			{promptMessages, 1},
			{promptMessages, promptMessages},
		} {
			if writes := sender.postBurst(t, burst.messages, 8); writes[0] != 1 || sender.writes != burst.prompt {
				t.Errorf("burst %d had these writes after each message: %v; want its first %d written at once", i, writes, burst.prompt)
			}
			sender.far.Flush()
		}
	})
}

func TestGatheringIsLimitedInBytesAndInTime(t *testing.T) {
	sender, _ := connectedPair(t, mode{})
	sender.Locked(func() {
		const gathered = 64
		writes := sender.postBurst(t, promptMessages+gathered, gatherBytes/gathered)
		if before, after := writes[len(writes)-2], writes[len(writes)-1]; before != promptMessages || after == before {
			t.Errorf("there were %d writes below the limit in bytes, and %d at it", before, after)
		}
	})
	sender, _ = connectedPair(t, mode{})
	sender.Locked(func() {
		sender.postBurst(t, promptMessages+1, 8)
		sender.stopTheClock()
		sender.far.burst.since = sender.far.now() - 2*gatherTime
		if sender.far.peers[1].Post(tagged(1), nil); sender.writes != promptMessages+1 {
			t.Error("messages were held past the limit in time")
		}
	})
}

// A failing rank's last words must not stay behind.
func TestCloseSendsWhatIsGathered(t *testing.T) {
	sender, _ := connectedPair(t, mode{})
	sender.Locked(func() {
		sender.postBurst(t, promptMessages+1, 8)
		sender.Fail(transport.ErrEnded)
	})
	if sender.Stop(); sender.writes != promptMessages+1 {
		t.Errorf("there were %d writes", sender.writes)
	}
}
