package inproc

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

type kind uint8

const (
	delivery kind = iota
	offer
	receipt
	// room says that a mailbox which had refused a letter has been emptied.
	room
	farewell
)

// A mailbox takes only so many messages, like a ring. The rest wait at their senders.
const (
	mailboxLetters = 1024
	mailboxBytes   = 256 << 10
)

type letter struct {
	kind     kind
	from     int
	envelope transport.Envelope
	size     int
	link     *link
	transfer *transport.Transfer
}

// batch holds letters, and the payloads of the deliveries among them, in order.
type batch struct {
	letters  []letter
	payloads []byte
}

// mailbox is filled by any rank, and emptied by its owner.
type mailbox struct {
	mu               sync.Mutex
	filling, reading batch
	// refused lists the links that wait for room. It takes turns with telling.
	refused, telling []*link
	armed            bool
	full             atomic.Bool
	bell             chan struct{}
}

// put adds a letter that is no message, for which there is always room.
func (m *mailbox) put(l letter) {
	m.mu.Lock()
	m.add(l, nil)
	m.mu.Unlock()
}

// tryPut adds a message if there is room. If not, its link will hear when there is.
func (m *mailbox) tryPut(l letter, payload []byte) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.filling.letters) < mailboxLetters && len(m.filling.payloads)+len(payload) <= mailboxBytes {
		m.add(l, payload)
		return true
	}
	if !l.link.refused {
		l.link.refused = true
		m.refused = append(m.refused, l.link)
	}
	return false
}

func (m *mailbox) add(l letter, payload []byte) {
	m.filling.letters = append(m.filling.letters, l)
	m.filling.payloads = append(m.filling.payloads, payload...)
	m.full.Store(true)
	if m.armed {
		m.armed = false
		m.ring()
	}
}

// collect returns what has come, or nil. It is valid until the next call.
func (m *mailbox) collect() *batch {
	if !m.full.Load() {
		return nil
	}
	m.mu.Lock()
	m.filling, m.reading = batch{m.reading.letters[:0], m.reading.payloads[:0]}, m.filling
	m.full.Store(false)
	m.refused, m.telling = m.telling[:0], m.refused
	for _, l := range m.telling {
		l.refused = false
	}
	m.mu.Unlock()
	for _, l := range m.telling {
		l.self.put(letter{kind: room, link: l})
	}
	return &m.reading
}

func (m *mailbox) ring() {
	select {
	case m.bell <- struct{}{}:
	default:
	}
}

// Flush implements transport.Transport. Nothing is gathered.
func (*mailbox) Flush() {}

// Leeway implements transport.Transport.
func (*mailbox) Leeway() time.Duration { return transport.NothingUnderWay }

// Moving implements transport.Transport. A message is copied at one go.
func (*mailbox) Moving() bool { return false }

// Arm implements transport.Transport.
func (m *mailbox) Arm() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.armed = !m.full.Load()
	return m.armed
}

// Disarm implements transport.Transport.
func (m *mailbox) Disarm() {
	m.mu.Lock()
	m.armed = false
	m.mu.Unlock()
}

// Events returns the place where the endpoint's engine sleeps.
func (e *Endpoint) Events() transport.Events { return events{&e.mailbox, time.NewTimer(0)} }

type events struct {
	box *mailbox
	nap *time.Timer
}

func (e events) Nap()                         { <-e.nap.C }
func (e events) EndNapIn(delay time.Duration) { e.nap.Reset(delay) }

func (e events) Sleep(bool) { <-e.box.bell }
func (e events) Interrupt() { e.box.ring() }
func (events) Yield()       { runtime.Gosched() }
func (events) Check() bool  { return false }
func (events) Dispatch()    {}
func (events) Close()       {}
