package stripe

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

// judge ends a run that has gone wrong. A *testing.T is one.
type judge interface {
	Fatalf(format string, args ...any)
}

// endpoint plays one rank's engine, and checks what its session hands it.
type endpoint struct {
	*Session
	judge
	random *rand.Rand
	memory *arena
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
	// unreleased is the credit that this rank has spent and the other has not freed.
	unreleased int
}

func newPair(j judge, random *rand.Rand, lanes, window int) [2]*endpoint {
	var ends [2]*endpoint
	memory := new(arena)
	for side := range ends {
		ends[side] = &endpoint{judge: j, random: random, memory: memory, pending: map[*transport.Transfer]func(){}}
		ends[side].Session = New(1-side, ends[side], lanes, window)
	}
	ends[0].other, ends[1].other = ends[1], ends[0]
	return ends
}

func (e *endpoint) anyContent(size int) []byte { return noise[e.random.IntN(1<<20):][:size] }

func (e *endpoint) post(size int) bool {
	content := e.anyContent(size)
	if !e.Post(transport.Envelope{Tag: int32(len(e.sent))}, content) {
		return false
	}
	e.sent = append(e.sent, content)
	e.spend(size)
	return true
}

func (e *endpoint) send(size int) { e.sendAs(size, e.random.IntN(4) == 0) }

func (e *endpoint) sendAs(size int, synchronous bool) {
	content, own := e.anyContent(size), e.memory.take(size)
	copy(own, content)
	t := &transport.Transfer{
		Envelope: transport.Envelope{Tag: int32(len(e.sent))}, Size: size,
		Buffer: transport.Buffer{Bytes: own}, Synchronous: synchronous, Blocking: len(own)%4 != 2,
	}
	e.sent = append(e.sent, content)
	layout := &strictLayout{judge: e.judge, bytes: own}
	if e.random.IntN(4) == 0 {
		t.Buffer = transport.Buffer{Bytes: noise[:size], Layout: layout}
	}
	// Wiped, so that a later read shows on the wire.
	e.pending[t] = func() {
		clear(own)
		layout.returned = true
	}
	if e.Send(t); layout.returned {
		if t.Synchronous {
			e.Fatalf("a synchronous send was done before its receive")
		}
		e.spend(size)
	}
}

func (e *endpoint) spend(size int) {
	if e.unreleased += transport.CreditCost(size); e.unreleased > int(e.window) {
		e.Fatalf("%d bytes of credit are spent, of %d", e.unreleased, e.window)
	}
}

func (e *endpoint) arrive(envelope transport.Envelope, size int) []byte {
	if int(envelope.Tag) != e.arrived || e.arrived == len(e.other.sent) || size != len(e.other.sent[e.arrived]) {
		e.Fatalf("message %d of %d bytes came in place of message %d", envelope.Tag, size, e.arrived)
	}
	e.arrived++
	return e.other.sent[envelope.Tag]
}

func (e *endpoint) Deliver(_ int, envelope transport.Envelope, payload []byte) bool {
	size := len(payload)
	if !bytes.Equal(payload, e.arrive(envelope, size)) {
		e.Fatalf("message %d is damaged", envelope.Tag)
	}
	if e.random.IntN(2) == 0 {
		e.other.unreleased -= transport.CreditCost(size)
		return false
	}
	e.later = append(e.later, func() {
		e.other.unreleased -= transport.CreditCost(size)
		e.Release(size)
	})
	return true
}

func (e *endpoint) Offer(_ int, envelope transport.Envelope, size int, ticket transport.Ticket) *transport.Transfer {
	want := e.arrive(envelope, size)
	if e.random.IntN(8) == 0 {
		want = want[:e.random.IntN(size+1)]
	}
	got := e.memory.take(len(want))
	t := &transport.Transfer{Size: len(want), Buffer: transport.Buffer{Bytes: got}}
	layout := &strictLayout{judge: e.judge, bytes: got}
	if e.random.IntN(3) == 0 {
		t.Buffer.Layout = layout
	}
	e.pending[t] = func() {
		if !bytes.Equal(got, want) {
			e.Fatalf("message %d is damaged", envelope.Tag)
		}
		clear(got)
		layout.returned = true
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
		e.Fatalf("a transfer was done twice")
	}
	delete(e.pending, t)
	check()
}

func (e *endpoint) Lost(_ int, cause error)   { e.Fail(cause) }
func (e *endpoint) Fail(cause error)          { e.Fatalf("%v", cause) }
func (e *endpoint) Wake()                     {}
func (e *endpoint) FlushWithin(time.Duration) {}

func (e *endpoint) receiveOne() {
	i := e.random.IntN(len(e.later))
	receive := e.later[i]
	e.later = slices.Delete(e.later, i, i+1)
	receive()
}

// wire is a connection that never fails.
type wire struct{ toSide [2][]byte }

// write moves up to limit bytes from a lane into a queue, and returns how many.
func (e *endpoint) write(lane int, queue *[]byte, limit int, idle bool, now time.Duration) int {
	head, body := e.Output(lane, idle, now)
	n := min(len(head)+len(body), limit)
	if n > 0 {
		*queue = appendFirst(*queue, n, head, body)
		e.Wrote(lane, n)
	}
	return n
}

// appendFirst appends the first n bytes of head and body together.
func appendFirst(queue []byte, n int, head, body []byte) []byte {
	return append(append(queue, head[:min(n, len(head))]...), body[:max(n-len(head), 0)]...)
}

// read moves up to limit bytes from a queue into a lane, and returns how many.
func (e *endpoint) read(lane int, queue *[]byte, limit int, now time.Duration) int {
	n := min(len(*queue), limit)
	if err := feed(e.Session, lane, (*queue)[:n], e.random.IntN(2) == 0, now); err != nil {
		e.Fail(err)
	}
	*queue = (*queue)[n:]
	return n
}

// feed gives bytes to a lane: if direct is set, the first of them by way of Target.
func feed(s *Session, lane int, piece []byte, direct bool, now time.Duration) error {
	if target := s.Target(lane); direct && len(target) > 0 && len(piece) > 0 {
		n := copy(target, piece)
		if err := s.Filled(lane, n); err != nil {
			return err
		}
		piece = piece[n:]
	}
	return s.Input(lane, piece, now)
}

// exchange lets both ends write and read on one lane until they have no more to say.
func exchange(ends [2]*endpoint, lane int, w *wire) {
	for moved := 1; moved > 0; {
		moved = 0
		for side, e := range ends {
			moved += e.write(lane, &w.toSide[1-side], 1<<30, true, 0) + e.read(lane, &w.toSide[side], 1<<30, 0)
		}
	}
}
