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
	farewell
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
	armed            bool
	full             atomic.Bool
	bell             chan struct{}
}

func (m *mailbox) put(l letter, payload []byte) {
	m.mu.Lock()
	m.filling.letters = append(m.filling.letters, l)
	m.filling.payloads = append(m.filling.payloads, payload...)
	m.full.Store(true)
	if m.armed {
		m.armed = false
		m.ring()
	}
	m.mu.Unlock()
}

// collect returns what has come, or nil. It is valid until the next call.
func (m *mailbox) collect() *batch {
	if !m.full.Load() {
		return nil
	}
	m.mu.Lock()
	m.filling, m.reading = batch{m.reading.letters[:0], m.reading.payloads[:0]}, m.filling
	m.full.Store(false)
	m.mu.Unlock()
	return &m.reading
}

func (m *mailbox) ring() {
	select {
	case m.bell <- struct{}{}:
	default:
	}
}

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
