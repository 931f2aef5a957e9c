package stripe

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"github.com/manyrail/manyrail/internal/slab"
)

const (
	// floodEvery is how rare the seeds are whose messages can fill the stream's window.
	floodEvery = 200
	// mostPackets is far more than any schedule needs.
	mostPackets = 100_000
)

// world is two hosts and the lanes between them, all drawn from one seed.
type world struct {
	outcome
	*simulator
	random *rand.Rand
	now    time.Duration
	hosts  [2]*host
	// rails are those of both hosts, and newest has a connection for each lane.
	rails  []*rail
	newest []*connection

	// sizeBits bounds the messages, and with them the sockets and reads.
	sizeBits int
	floods   bool
	// origin is where the 32-bit counts of bytes start.
	origin uint32
	// settled says that all is done, although some lanes are silent.
	settled bool
}

// outcome is what a schedule did.
type outcome struct {
	// digest covers the start of every write.
	digest  uint32
	packets int
	// seen has a bit for each of the situations.
	seen uint64
}

// simulator runs one schedule after another in the same memory.
type simulator struct {
	memory  arena
	network network
	// trace, if set, is told each step.
	trace func(step string)
}

// violation is the panic that ends a schedule.
type violation string

func (w *world) Fatalf(format string, args ...any) { panic(violation(fmt.Sprintf(format, args...))) }

func (s *simulator) run(seed uint64) (_ outcome, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case violation:
			err = fmt.Errorf("%s", cause)
		default:
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	s.memory.used, s.network.used = 0, 0
	w := s.newWorld(seed)
	w.storm()
	w.calm()
	return w.outcome, nil
}

func (s *simulator) newWorld(seed uint64) *world {
	random := rand.New(rand.NewPCG(seed, 0))
	w := &world{simulator: s, random: random, newest: make([]*connection, 1+random.IntN(4)), floods: seed%floodEvery == floodEvery-1}
	// Most schedules are small, which is cheap. It takes 15 bits to split a message.
	switch dice := random.IntN(100); {
	case dice < 55:
		w.sizeBits = 7 + random.IntN(8)
	case dice < 98:
		w.sizeBits = 16 + random.IntN(2)
	default:
		w.sizeBits = 18 + random.IntN(4)
	}
	window := 1 << (6 + random.IntN(16))
	if w.floods {
		w.sizeBits, window = 19, 2*largestStreamWindow
	}
	if random.IntN(2) == 0 {
		w.origin = -uint32(1 + w.anySize(w.sizeBits))
	}
	for side, e := range newPair(w, random, len(w.newest), window) {
		e.memory = &s.memory
		h := &host{endpoint: e, world: w, side: side, pulledTo: map[slab.Handle]uint64{}}
		for index := range w.newest {
			h.rails = append(h.rails, &rail{host: h, index: index})
		}
		w.hosts[side], w.rails = h, append(w.rails, h.rails...)
		if w.origin != 0 {
			age(e.Session, w.origin)
		}
	}
	return w
}

// age makes a new session look as if its counters had nearly reached 2³².
func age(s *Session, origin uint32) {
	s.creditSpent, s.creditReturned, s.creditFreed, s.creditTold = origin, origin, origin, origin
	s.doubts.version = origin | ^uint32(15)
	s.peerDoubts.version = s.doubts.version
	position := uint64(origin)
	s.outStream = outStream{window: s.outStream.window, base: position, floor: position, pulled: position, acked: position}
	s.inStream = inStream{base: position, read: position, have: spans{{0, position}}}
	s.streamTold = position
}

// anySize is below 2^bits, and as likely to be tiny as large.
func (w *world) anySize(bits int) int { return w.random.IntN(1 << w.random.IntN(bits+1)) }

// someBytes is how much a socket takes, or a network or a read moves, at once.
func (w *world) someBytes() int {
	if w.random.IntN(2) == 0 {
		return 1 + w.anySize(w.sizeBits)
	}
	return 1 + w.random.IntN(2<<w.sizeBits)
}

func (w *world) newestConnection(lane int) *connection {
	if c := w.newest[lane]; c == nil || c.broken() {
		w.newest[lane] = w.network.dial([2]int{w.someBytes(), w.someBytes()})
	}
	return w.newest[lane]
}

func (w *world) countPacket() {
	if w.packets++; w.packets > mostPackets {
		w.Fatalf("the exchange of packets never comes to rest")
	}
}

// step notes what a rail is about to do.
func (w *world) step(r *rail, name string) {
	if w.trace != nil {
		w.trace(fmt.Sprintf("%v: rank %d, lane %d: %s", w.now, r.side, r.index, name))
	}
}
