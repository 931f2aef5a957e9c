package main

// The scenes of many small sends at once.

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/manyrail/manyrail"
)

const longestBurst = 3000

// unattendedBurst pairs ranks off. One starts many small sends, and makes no
// further call until a file tells it that they have all arrived.
func unattendedBurst(s scene) error {
	ranks := s.random().Perm(s.Size())
	for ; len(ranks) >= 2; ranks = ranks[2:] {
		from, to := ranks[0], ranks[1]
		receipt := filepath.Join(s.work, fmt.Sprint("receipt", from))
		count := 1 + s.random(from).IntN(longestBurst)>>pick(s.random(to), 0, 0, 0, 4, 8)
		switch s.Rank() {
		case from:
			return sendBurst(s, to, count, receipt)
		case to:
			return receiveBurst(s, from, count, receipt)
		}
	}
	return nil
}

func sendBurst(s scene, to, count int, receipt string) error {
	var pending outbox
	for i := range count {
		pending.isend(s.Comm, s.payload(small, s.Rank(), to, i), to, 0)
	}
	began := time.Now()
	computation := pick(s.random(to), 0, 5*time.Millisecond)
	for os.Remove(receipt) != nil {
		switch waited := time.Since(began); {
		case waited > patience/2:
			return fmt.Errorf("%d Isends to rank %d have not arrived after %v with no further call", count, to, waited)
		case waited > computation:
			time.Sleep(time.Millisecond)
		}
	}
	return pending.wait()
}

func receiveBurst(s scene, from, count int, receipt string) error {
	buf := make([]byte, 1<<small)
	for i := range count {
		if err := s.receive(buf, s.payload(small, from, s.Rank(), i), from, i); err != nil {
			return err
		}
	}
	return os.WriteFile(receipt, nil, 0o600)
}

// flood has more messages pending and unexpected, towards each peer in turn, than any later scene.
// A rank keeps the memory of its peak, which would pass for growth if it came by chance late in the run.
func flood(s scene) error {
	const count, longOnes, longBytes = longestBurst + 100, 32, 60 << 10
	message := func(from, to, i int) []byte {
		if i < longOnes {
			return s.exactly(longBytes, from, to, i)
		}
		return s.payload(small, from, to, i)
	}
	buf := make([]byte, longBytes)
	for shift := range s.Size() {
		from, to := (s.Rank()+s.Size()-shift)%s.Size(), (s.Rank()+shift)%s.Size()
		var pending outbox
		for i := range count {
			pending.isend(s.Comm, message(s.Rank(), to, i), to, i)
		}
		if _, err := manyrail.Probe[byte](s.Comm, from, count-1); err != nil {
			return err
		}
		for i := range count {
			if err := s.receive(buf, message(from, s.Rank(), i), from, i); err != nil {
				return err
			}
		}
		if err := errors.Join(pending.wait(), s.Barrier()); err != nil {
			return err
		}
	}
	return nil
}

// receive takes a rank's next message, which is its i-th.
func (s scene) receive(buf, want []byte, from, i int) error {
	status, err := manyrail.Recv(s.Comm, buf, from, manyrail.AnyTag)
	if err != nil {
		return err
	}
	return s.checkMessage(buf[:status.Count], want, from, i)
}
