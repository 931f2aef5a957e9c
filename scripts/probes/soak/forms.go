package main

// The scenes of messages that are not plain slices.

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/manyrail/manyrail"
)

// views sends the even blocks of one slice into the odd blocks of another.
func views(s scene) error {
	from, to := s.neighbours()
	random := s.random()
	block := 1 + length(random, small)
	count := 1 + length(random, medium+2)/block
	size := 2 * count * block
	out, in := bytes.Clone(s.exactly(size, s.Rank())), make([]byte, size)
	_, err := manyrail.SendrecvView(s.Comm,
		manyrail.Strided(out, count, block, 2*block), to, 0,
		manyrail.Subarray(in, []int{count, 2 * block}, []int{0, block}, []int{count, block}), from, 0)
	if err != nil {
		return err
	}
	clear(out)
	sent, want := s.exactly(size, from), make([]byte, size)
	for at := 0; at < size; at += 2 * block {
		copy(want[at+block:], sent[at:at+block])
	}
	return s.checkMessage(in, want, from, 0)
}

type parcel struct {
	Contents map[int][]byte
	Self     *parcel
}

func values(s scene) error {
	const count = 8
	from, to := s.neighbours()
	out := &parcel{Contents: map[int][]byte{}}
	out.Self = out
	for i := range count {
		out.Contents[i] = s.payload(medium, s.Rank(), to, i)
	}
	send := manyrail.IsendValue(s.Comm, out, to, 0)
	in, _, err := manyrail.RecvValue[*parcel](s.Comm, from, 0)
	if err != nil {
		return err
	}
	if in.Self != in || len(in.Contents) != count {
		return fmt.Errorf("a value from rank %d has lost its shape", from)
	}
	for i, got := range in.Contents {
		err = errors.Join(err, s.checkBytes(got, s.payload(medium, from, s.Rank(), i)))
	}
	return errors.Join(err, manyrail.WaitAll(send))
}

// adding accumulates into the receiver's buffer, so that a chunk which is decoded twice shows.
var adding = manyrail.Codec[byte, byte]{
	Encode: func(wire, chunk []byte) ([]byte, error) { return append(wire, chunk...), nil },
	Decode: func(chunk, wire []byte) error {
		for i := range chunk {
			chunk[i] += wire[i]
		}
		return nil
	},
}

func codecs(s scene) error {
	from, to := s.neighbours()
	out, want := bytes.Clone(s.payload(large, s.Rank(), to, 0)), s.payload(large, from, s.Rank(), 0)
	in := make([]byte, len(want))
	err := manyrail.WaitAll(manyrail.IrecvWith(s.Comm, in, adding, from, 0), manyrail.IsendWith(s.Comm, out, adding, to, 0))
	if err != nil {
		return err
	}
	clear(out)
	return s.checkMessage(in, want, from, 0)
}
