package stripe

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

// endpoint plays one rank's engine, and checks what its session hands it.
type endpoint struct {
	*Session
	t      *testing.T
	random *rand.Rand
	other  *endpoint
	// sent holds this rank's messages by tag, and arrived counts the other's envelopes.
	sent    [][]byte
	arrived int
	// later is what the engine will do when the program posts a receive.
	later []func()
	// pending holds the transfers that the session has, and what to check when each is done.
	pending map[*transport.Transfer]func()
	// returned holds the receives that are done, wiped, to notice any later write.
	returned [][]byte
	kept     int
}

// counted is a layout that counts how often each byte is unpacked.
type counted struct{ bytes, times []byte }

func (c *counted) Pack(piece []byte, offset int) { copy(piece, c.bytes[offset:]) }

func (c *counted) Unpack(piece []byte, offset int) {
	copy(c.bytes[offset:], piece)
	for i := range piece {
		c.times[offset+i]++
	}
}

var noise = func() []byte {
	b := make([]byte, 4<<20)
	rand.NewChaCha8([32]byte{}).Read(b)
	return b
}()

func (e *endpoint) send(size int) {
	content := noise[e.random.IntN(1<<20):][:size]
	envelope := transport.Envelope{Tag: int32(len(e.sent))}
	e.sent = append(e.sent, content)
	own := slices.Clone(content)
	t := &transport.Transfer{Envelope: envelope, Size: size, Buffer: transport.Buffer{Bytes: own}, Synchronous: e.random.IntN(8) == 0}
	if e.random.IntN(4) == 0 {
		t.Buffer = transport.Buffer{Bytes: noise[:size], Layout: &counted{bytes: own}}
	}
	// Wiped, so that a later read shows as a wrong message.
	e.pending[t] = func() { clear(own) }
	e.Send(t)
}

func (e *endpoint) arrive(envelope transport.Envelope, size int) []byte {
	if int(envelope.Tag) != e.arrived || size != len(e.other.sent[e.arrived]) {
		e.t.Fatalf("message %d of %d bytes came in place of message %d", envelope.Tag, size, e.arrived)
	}
	e.arrived++
	return e.other.sent[envelope.Tag]
}

func (e *endpoint) Deliver(_ int, envelope transport.Envelope, payload []byte) bool {
	size := len(payload)
	if !bytes.Equal(payload, e.arrive(envelope, size)) {
		e.t.Fatalf("message %d is damaged", envelope.Tag)
	}
	if e.random.IntN(2) == 0 {
		return false
	}
	if e.kept += transport.CreditCost(size); e.kept > int(e.window) {
		e.t.Fatalf("%d bytes are kept, with credit for %d", e.kept, e.window)
	}
	e.later = append(e.later, func() {
		e.kept -= transport.CreditCost(size)
		e.Release(size)
	})
	return true
}

func (e *endpoint) Offer(_ int, envelope transport.Envelope, size int, ticket transport.Ticket) *transport.Transfer {
	want := e.arrive(envelope, size)
	if e.random.IntN(8) == 0 {
		want = want[:e.random.IntN(size+1)]
	}
	got := make([]byte, len(want))
	t := &transport.Transfer{Size: len(want), Buffer: transport.Buffer{Bytes: got}}
	layout := &counted{bytes: got}
	if e.random.IntN(3) == 0 {
		layout.times, t.Buffer.Layout = make([]byte, len(want)), layout
	}
	e.pending[t] = func() {
		if !bytes.Equal(got, want) || bytes.Count(layout.times, []byte{1}) != len(layout.times) {
			e.t.Fatalf("message %d is damaged, or was not unpacked exactly once", envelope.Tag)
		}
		clear(got)
		e.returned = append(e.returned, got)
	}
	if e.random.IntN(2) == 0 {
		return t
	}
	e.later = append(e.later, func() { e.Accept(ticket, t) })
	return nil
}

func (e *endpoint) Done(t *transport.Transfer) {
	check := e.pending[t]
	if check == nil {
		e.t.Fatal("a transfer was done twice")
	}
	delete(e.pending, t)
	check()
}

func (e *endpoint) Lost(_ int, cause error) { e.t.Fatal(cause) }
func (e *endpoint) Fail(cause error)        { e.t.Fatal(cause) }
func (e *endpoint) Wake()                   {}

func newPair(t *testing.T, random *rand.Rand, lanes, window int) [2]*endpoint {
	var ends [2]*endpoint
	for side := range ends {
		ends[side] = &endpoint{t: t, random: random, pending: map[*transport.Transfer]func(){}}
		ends[side].Session = New(1-side, ends[side], lanes, window)
	}
	ends[0].other, ends[1].other = ends[1], ends[0]
	return ends
}

// write moves up to limit bytes from a lane into a queue, and returns how many.
func (e *endpoint) write(lane int, queue *[]byte, limit int, idle bool, now time.Duration) int {
	head, body := e.Output(lane, idle, now)
	n := min(len(head)+len(body), limit)
	if n > 0 {
		*queue = append(append(*queue, head[:min(n, len(head))]...), body[:max(n-len(head), 0)]...)
		e.Wrote(lane, n)
	}
	return n
}

// read moves up to limit bytes from a queue into a lane, by either way in.
func (e *endpoint) read(lane int, queue *[]byte, limit int, now time.Duration) int {
	n := min(len(*queue), limit)
	piece := (*queue)[:n]
	*queue = (*queue)[n:]
	if direct := copy(e.Target(lane), piece[:n*e.random.IntN(2)]); direct > 0 {
		if err := e.Filled(lane, direct); err != nil {
			e.t.Fatal(err)
		}
		piece = piece[direct:]
	}
	if err := e.Input(lane, piece, now); err != nil {
		e.t.Fatal(err)
	}
	return n
}

func (e *endpoint) receiveOne() {
	i := e.random.IntN(len(e.later))
	receive := e.later[i]
	e.later = slices.Delete(e.later, i, i+1)
	receive()
}

// connection is one of a lane's successive connections. Each side may be on a
// different one, and goes on reading an old one until it notices the break.
type connection struct{ toSide [2][]byte }

func TestAnyInterleavingAndAnyCutDeliversOnceAndInOrder(t *testing.T) {
	for seed := range uint64(400) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { simulate(t, rand.New(rand.NewPCG(seed, 0))) })
	}
}

func simulate(t *testing.T, random *rand.Rand) {
	lanes := 1 + random.IntN(3)
	ends := newPair(t, random, lanes, 1<<(8+random.IntN(14)))
	newest := make([]*connection, lanes)
	using := [2][]*connection{make([]*connection, lanes), make([]*connection, lanes)}
	connect := func(side, lane int) {
		if newest[lane] == nil {
			newest[lane] = new(connection)
		}
		if using[side][lane] != newest[lane] {
			using[side][lane] = newest[lane]
			ends[side].Up(lane)
		}
	}
	anySize := func(bits int) int { return random.IntN(1 << random.IntN(bits+1)) }

	var now time.Duration
	for range 1500 {
		now += time.Duration(anySize(22))
		side, lane := random.IntN(2), random.IntN(lanes)
		e, c := ends[side], using[side][lane]
		switch dice := random.IntN(100); {
		case dice < 5:
			e.send(anySize(19))
		case dice < 10 && len(e.later) > 0:
			e.receiveOne()
		case dice < 20:
			connect(side, lane)
		case c == nil:
		case dice < 21:
			e.Down(lane)
			using[side][lane] = nil
			if c == newest[lane] {
				newest[lane] = nil
			}
		case dice < 60:
			e.write(lane, &c.toSide[1-side], anySize(20), random.IntN(2) == 0, now)
		default:
			e.read(lane, &c.toSide[side], anySize(20), now)
		}
	}

	// One lane comes to rest in working order, and the others may stay down.
	for lane := range lanes {
		works := lane == lanes-1 || random.IntN(2) == 0
		for side, e := range ends {
			if works {
				connect(side, lane)
			} else {
				e.Down(lane)
				using[side][lane] = nil
			}
		}
	}
	// The clock stands still: progress must not depend on it.
	for moved := 1; moved > 0; {
		moved = 0
		for side, e := range ends {
			for ; len(e.later) > 0; moved++ {
				e.receiveOne()
			}
			for lane, c := range using[side] {
				if c != nil {
					moved += e.write(lane, &c.toSide[1-side], 1<<30, true, now) + e.read(lane, &c.toSide[side], 1<<30, now)
				}
			}
		}
	}
	for _, e := range ends {
		if len(e.pending) > 0 || e.arrived != len(e.other.sent) {
			t.Fatalf("stuck with %d transfers pending, and %d of %d messages arrived", len(e.pending), e.arrived, len(e.other.sent))
		}
		if lost := e.creditSpent - e.creditReturned; lost >= e.window/4 {
			t.Fatalf("%d of %d bytes of credit never came back", lost, e.window)
		}
		for _, buffer := range e.returned {
			if bytes.Count(buffer, []byte{0}) != len(buffer) {
				t.Fatal("a buffer was written after it was returned")
			}
		}
	}
}

func TestALatePacketReopensTheStreamWindow(t *testing.T) {
	ends := newPair(t, rand.New(rand.NewPCG(1, 1)), 2, 100)
	var wires [2]connection
	exchange := func(lane int) {
		for moved := 1; moved > 0; {
			moved = 0
			for side, e := range ends {
				moved += e.write(lane, &wires[lane].toSide[1-side], 1<<30, true, 0) + e.read(lane, &wires[lane].toSide[side], 1<<30, 0)
			}
		}
	}
	for lane := range wires {
		ends[0].Up(lane)
		ends[1].Up(lane)
		exchange(lane)
	}
	// The first lane stalls in a packet too short to ask for an acknowledgement.
	ends[0].send(0)
	ends[0].write(0, &wires[0].toSide[1], 1, true, 0)
	for range streamWindow/(frameHeaderBytes+controlBytes) + 100 {
		ends[0].send(0)
	}
	exchange(1)
	ends[0].write(0, &wires[0].toSide[1], 1<<30, true, 0)
	ends[1].read(0, &wires[0].toSide[1], 1<<30, 0)
	if ends[1].arrived == 0 || !ends[1].OwesAck() {
		t.Fatalf("%d envelopes have come, and the sender is not told", ends[1].arrived)
	}
}
