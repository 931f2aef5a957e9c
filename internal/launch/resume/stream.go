// Package resume keeps one byte stream going over connections that come and go.
//
// Bytes are numbered, and kept until the peer acknowledges them. They travel on
// one carrier at a time. When acknowledgements stall, all carriers are probed,
// and the first to answer takes over from the last acknowledged byte. An idle
// stream sends nothing.
//
// stream.go is the user's side, carrier.go moves frames, and watch.go decides
// when to move and when to give up.
package resume

import (
	"bytes"
	"io"
	"os"
	"sync"
	"time"
)

const (
	// storeBytes bounds what awaits an acknowledgement.
	storeBytes = 1 << 20
	// closePatience bounds each of Close's two waits.
	closePatience = 250 * time.Millisecond
)

// Stream is one end. Its methods may be called from any goroutine.
//
// It accepts all that arrives, whether or not it is read: its users must limit
// what they send each other.
type Stream struct {
	nudge chan struct{} // wakes the watcher
	ended chan struct{}

	mu      sync.Mutex
	changed sync.Cond
	err     error // why the stream has ended
	leaving bool  // each carrier is to say goodbye

	store    bytes.Buffer // what was written, from the byte numbered acked
	acked    uint64
	inbox    bytes.Buffer // what has arrived, up to the byte numbered received
	received uint64

	carriers   []*carrier // the open ones
	shell      *carrier
	active     *carrier // nil until one answers a probe
	lastActive *carrier
	health
}

// New starts a stream on its first carrier, the remote shell.
func New(shell io.ReadWriteCloser) *Stream {
	s := &Stream{nudge: make(chan struct{}, 1), ended: make(chan struct{})}
	s.changed.L = &s.mu
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shell = s.carry(shell, Route{})
	s.active, s.lastActive, s.shellProof = s.shell, s.shell, time.Now()
	go s.watch()
	return s
}

// Read returns io.EOF once the peer has closed the stream, and another error if it was lost.
func (s *Stream) Read(buffer []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.inbox.Len() == 0 {
		if s.err != nil {
			return 0, s.err
		}
		s.changed.Wait()
	}
	return s.inbox.Read(buffer)
}

// Write waits only while the store is full.
func (s *Stream) Write(data []byte) (written int, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for written < len(data) && s.err == nil {
		room := storeBytes - s.store.Len()
		if room == 0 {
			s.changed.Wait()
			continue
		}
		if s.store.Len() == 0 {
			s.expectProgress()
		}
		n, _ := s.store.Write(data[written:min(len(data), written+room)])
		written += n
		s.changed.Broadcast()
	}
	return written, s.err
}

// Close gives what was written a moment to arrive, and then ends both ends.
func (s *Stream) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.awaitBriefly(func() bool { return s.store.Len() == 0 })
	s.leaving = true
	s.changed.Broadcast()
	s.awaitBriefly(func() bool { return len(s.carriers) == 0 })
	s.end(os.ErrClosed)
	return nil
}

// Ended is closed once the stream is closed or lost.
func (s *Stream) Ended() <-chan struct{} { return s.ended }

func (s *Stream) awaitBriefly(holds func() bool) {
	late := false
	defer time.AfterFunc(closePatience, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		late = true
		s.changed.Broadcast()
	}).Stop()
	for !holds() && !late && s.err == nil {
		s.changed.Wait()
	}
}

func (s *Stream) end(cause error) {
	if s.err != nil {
		return
	}
	s.err = cause
	for len(s.carriers) > 0 {
		s.drop(s.carriers[0])
	}
	close(s.ended)
	s.changed.Broadcast()
}
