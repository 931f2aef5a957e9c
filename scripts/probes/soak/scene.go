package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/manyrail/manyrail"
)

// The longest payloads, as powers of two. Small ones travel whole on every
// path, medium ones straddle the limits for that, and large ones are striped.
const small, medium, large = 8, 17, 21

// A ledger has the noise that every payload is cut from, and counts what has been checked against it.
type ledger struct {
	noise           []byte
	messages, bytes atomic.Int64
}

func newLedger(seed uint64) *ledger {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	book := &ledger{noise: make([]byte, 2<<large)}
	rand.NewChaCha8(key).Read(book.noise)
	return book
}

// A scene is a piece of traffic on one communicator. All its ranks have the
// same seed, so each can work out what any other sends.
type scene struct {
	*manyrail.Comm
	book *ledger
	seed uint64
	work string // a directory that all hosts see
}

// random returns the same numbers on every rank that gives the same keys.
func (s scene) random(keys ...int) *rand.Rand {
	var stream uint64
	for _, key := range keys {
		stream = stream*1_000_003 + uint64(key) + 1
	}
	return rand.New(rand.NewPCG(s.seed, stream))
}

// part returns a scene with other traffic, on c.
func (s scene) part(c *manyrail.Comm, number int) scene {
	return scene{c, s.book, s.random(number).Uint64(), s.work}
}

// neighbours returns the caller's in a ring whose order differs from scene to scene.
func (s scene) neighbours() (from, to int) {
	ring := s.random().Perm(s.Size())
	at := slices.Index(ring, s.Rank())
	return ring[(at+len(ring)-1)%len(ring)], ring[(at+1)%len(ring)]
}

// length is below 2^power, and as likely to be of one magnitude as of another.
func length(random *rand.Rand, power int) int { return random.IntN(1 << random.IntN(power+1)) }

// exactly returns the n bytes that the keys stand for, which must not be changed.
func (s scene) exactly(n int, keys ...int) []byte {
	return s.book.noise[s.random(keys...).IntN(len(s.book.noise)-n):][:n:n]
}

// payload returns the i-th message from one rank to another, which must not be changed.
func (s scene) payload(power, from, to, i int) []byte {
	return s.exactly(length(s.random(from, to, i, 0), power), from, to, i)
}

func (s scene) checkBytes(got, want []byte) error {
	s.book.bytes.Add(int64(len(got)))
	if bytes.Equal(got, want) {
		return nil
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	return fmt.Errorf("got %d bytes and want %d, which differ from byte %d on", len(got), len(want), at)
}

func (s scene) checkMessage(got, want []byte, from, i int) error {
	s.book.messages.Add(1)
	if err := s.checkBytes(got, want); err != nil {
		return fmt.Errorf("message %d from rank %d of %d: %w", i, from, s.Size(), err)
	}
	return nil
}

// An outbox has pending sends. It wipes each buffer as soon as the send is
// complete, so that a rail which reads it again delivers wrong data.
type outbox struct {
	requests []manyrail.Request
	buffers  [][]byte
}

func (o *outbox) isend(c *manyrail.Comm, payload []byte, to, tag int) {
	buf := bytes.Clone(payload)
	o.requests, o.buffers = append(o.requests, manyrail.Isend(c, buf, to, tag)), append(o.buffers, buf)
}

func (o *outbox) wait() error {
	for i, request := range o.requests {
		if _, err := request.Wait(); err != nil {
			return err
		}
		clear(o.buffers[i])
	}
	return nil
}

// together runs n functions at once. It returns at the first error, which the others may be waiting on.
func together(n int, f func(i int) error) error {
	results := make(chan error, n)
	for i := range n {
		go func() { results <- f(i) }()
	}
	for range n {
		if err := <-results; err != nil {
			return err
		}
	}
	return nil
}

func checkUntouched(buf []byte) error {
	if bytes.Count(buf, []byte{0}) != len(buf) {
		return errors.New("a receive's buffer was written past its message, or after the receive had ended")
	}
	return nil
}
