package shm_test

// Two engines in one process. The root package's tests cover ranks that are processes.

import (
	"bytes"
	"crypto/rand"
	"errors"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/transport/poller"
	"github.com/manyrail/manyrail/internal/transport/shm"
)

func twoRanks(t *testing.T) (ranks [2]*engine.Engine) {
	job := rand.Text()
	for rank := range ranks {
		events, err := poller.New()
		if err != nil {
			t.Fatal(err)
		}
		e := engine.New(engine.Config{Rank: rank, Size: 2, Events: events, HostOf: func(int) string { return "here" }})
		near, err := shm.Listen(shm.Config{Rank: rank, Size: 2, Job: job, Poller: events, Sink: e})
		if err != nil {
			t.Fatal(err)
		}
		e.Start(false, near)
		t.Cleanup(e.Stop)
		ranks[rank] = e
	}
	return ranks
}

// reversed lays a message out back to front. It adds what it unpacks, so that a repeat shows.
type reversed []byte

func (r reversed) Size() int { return len(r) }

func (r reversed) Pack(piece []byte, offset int) {
	for i := range piece {
		piece[i] = r[len(r)-1-offset-i]
	}
}

func (r reversed) Unpack(piece []byte, offset int) {
	for i, b := range piece {
		r[len(r)-1-offset-i] += b
	}
}

var fromRankZero = &engine.Pattern{Envelope: transport.Envelope{Context: engine.FirstContext}, ElemBytes: 1}

func TestLayoutsOnEitherSide(t *testing.T) {
	ranks := twoRanks(t)
	for _, size := range []int{7, 1000, 300_001} {
		for layouts := range 4 {
			out, in := transport.Buffer{Bytes: make([]byte, size)}, transport.Buffer{Bytes: make([]byte, size)}
			rand.Read(out.Bytes)
			expected := slices.Clone(out.Bytes)
			for i, buffer := range []*transport.Buffer{&out, &in} {
				if layouts>>i&1 != 0 {
					buffer.Layout = reversed(buffer.Bytes)
					slices.Reverse(expected)
				}
			}
			send := ranks[0].Isend("Isend", 1, fromRankZero.Envelope, out, false)
			_, recvErr := ranks[1].Irecv("Irecv", fromRankZero, in).Wait()
			_, sendErr := send.Wait()
			if err := errors.Join(sendErr, recvErr); err != nil || !bytes.Equal(in.Bytes, expected) {
				t.Fatalf("%d bytes with layouts %02b arrived wrong (%v)", size, layouts, err)
			}
		}
	}
}
