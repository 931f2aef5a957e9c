package wire

import (
	"bufio"
	"encoding/gob"
	"io"
	"sync"
	"time"
)

// Link carries messages between the launcher and one agent, once and in order.
// Neither knows what it runs over.
type Link interface {
	// Send queues a message, which must not change afterwards. It never blocks.
	// A broken link shows in Receive.
	Send(Message)
	// Receive waits for the next message. One goroutine calls it.
	Receive() (Message, error)
	// Close gives the queue a moment to be sent, and tells the other end that no more follows.
	Close()
}

// flushPatience bounds the wait of Close for a peer that takes nothing.
const flushPatience = 250 * time.Millisecond

// stream is a Link over a pair of byte streams, in gob's length-prefixed frames.
type stream struct {
	decoder *gob.Decoder
	out     io.WriteCloser
	flushed chan struct{}

	mu      sync.Mutex
	changed sync.Cond
	queue   []Message // bounded by the senders' credits
	closed  bool
}

// NewStream returns a Link that reads from in and writes to out, which it closes.
func NewStream(in io.Reader, out io.WriteCloser) Link {
	s := &stream{decoder: gob.NewDecoder(in), out: out, flushed: make(chan struct{})}
	s.changed.L = &s.mu
	go s.write()
	return s
}

func (s *stream) Send(m Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.queue = append(s.queue, m)
		s.changed.Signal()
	}
}

func (s *stream) Receive() (Message, error) {
	var m Message
	err := s.decoder.Decode(&m)
	return m, err
}

func (s *stream) Close() {
	s.refuseMore()
	select {
	case <-s.flushed:
	case <-time.After(flushPatience):
	}
	s.out.Close()
}

func (s *stream) refuseMore() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.changed.Signal()
}

// takeQueue waits for messages. It returns none once the link is closed and drained.
func (s *stream) takeQueue() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.queue) == 0 && !s.closed {
		s.changed.Wait()
	}
	batch := s.queue
	s.queue = nil
	return batch
}

func (s *stream) write() {
	defer close(s.flushed)
	defer s.refuseMore()
	buffered := bufio.NewWriter(s.out)
	encoder := gob.NewEncoder(buffered)
	for batch := s.takeQueue(); len(batch) > 0; batch = s.takeQueue() {
		for _, m := range batch {
			if encoder.Encode(&m) != nil {
				return
			}
		}
		if buffered.Flush() != nil {
			return
		}
	}
}
