package main

// The scenes of plain messages. Those between two ranks differ in length and
// content, so one that is lost, doubled or overtaken shows as wrong data.

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/manyrail/manyrail"
)

// wildcards has a goroutine send to each rank, in every mode, while one more takes whatever comes, in every way.
func wildcards(s scene) error {
	const each = 6
	return together(s.Size()+1, func(to int) error {
		if to == s.Size() {
			return receiveFromAll(s, each)
		}
		var pending outbox
		random := s.random(s.Rank(), to)
		for i := range each {
			payload := s.payload(large, s.Rank(), to, i)
			if random.IntN(2) == 0 {
				pending.isend(s.Comm, payload, to, i)
				continue
			}
			send := pick(random, manyrail.Send[byte], manyrail.Ssend[byte])
			buf := bytes.Clone(payload)
			if err := send(s.Comm, buf, to, i); err != nil {
				return err
			}
			clear(buf)
		}
		return pending.wait()
	})
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func receiveFromAll(s scene, each int) error {
	buf, arrived, random := make([]byte, 1<<large), make([]int, s.Size()), s.random(s.Rank())
	for range each * s.Size() {
		status, err := pick(random, receiveAny, probeFirst, pollFirst, cancelFirst)(s.Comm, buf)
		if err != nil {
			return err
		}
		from, i := status.Source, arrived[status.Source]
		if status.Tag != i {
			return fmt.Errorf("message %d from rank %d came in the place of message %d", status.Tag, from, i)
		}
		if err := s.checkMessage(buf[:status.Count], s.payload(large, from, s.Rank(), i), from, i); err != nil {
			return err
		}
		clear(buf[:status.Count])
		arrived[from]++
	}
	return checkUntouched(buf)
}

func receiveAny(c *manyrail.Comm, buf []byte) (manyrail.Status, error) {
	return manyrail.Recv(c, buf, manyrail.AnySource, manyrail.AnyTag)
}

func probeFirst(c *manyrail.Comm, buf []byte) (manyrail.Status, error) {
	probed, err := manyrail.Probe[byte](c, manyrail.AnySource, manyrail.AnyTag)
	if err != nil {
		return probed, err
	}
	status, err := manyrail.Recv(c, buf, probed.Source, manyrail.AnyTag)
	if err == nil && status != probed {
		err = fmt.Errorf("a probe found %+v, but the receive %+v", probed, status)
	}
	return status, err
}

func pollFirst(c *manyrail.Comm, buf []byte) (manyrail.Status, error) {
	for ; ; time.Sleep(time.Millisecond) {
		status, found, err := manyrail.Iprobe[byte](c, manyrail.AnySource, manyrail.AnyTag)
		if err != nil {
			return status, err
		}
		if found {
			return manyrail.Recv(c, buf[:status.Count], status.Source, status.Tag)
		}
	}
}

// cancelFirst races a cancel with the next message.
func cancelFirst(c *manyrail.Comm, buf []byte) (manyrail.Status, error) {
	request := manyrail.Irecv(c, buf, manyrail.AnySource, manyrail.AnyTag)
	if !request.Cancel() {
		return request.Wait()
	}
	if _, err := request.Wait(); !errors.Is(err, manyrail.ErrCanceled) {
		return manyrail.Status{}, fmt.Errorf("a canceled receive ended with %v", err)
	}
	return receiveAny(c, buf)
}

// postedReceives has many receives pending, under tags that are never used again. Some get no message.
func postedReceives(s scene) error {
	const count, spare = 40, 8
	from, to := s.neighbours()
	firstTag := s.random().IntN(1 << 30)
	buffers, receives := make([][]byte, count+spare), make([]manyrail.Request, count+spare)
	for _, i := range s.random(s.Rank()).Perm(len(receives)) {
		buffers[i] = make([]byte, len(s.payload(medium, from, s.Rank(), i)))
		receives[i] = manyrail.Irecv(s.Comm, buffers[i], from, firstTag+i)
	}
	var pending outbox
	for i := range count {
		pending.isend(s.Comm, s.payload(medium, s.Rank(), to, i), to, firstTag+i)
	}
	for range count {
		i, status, err := manyrail.WaitAny(receives...)
		if err != nil {
			return err
		}
		if err := s.checkMessage(buffers[i][:status.Count], s.payload(medium, from, s.Rank(), i), from, i); err != nil {
			return err
		}
		clear(buffers[i])
	}
	for _, request := range receives[count:] {
		canceled := request.Cancel()
		if _, err := request.Wait(); !canceled || !errors.Is(err, manyrail.ErrCanceled) {
			return fmt.Errorf("a receive with no message: Cancel returned %t, and Wait %v", canceled, err)
		}
	}
	return errors.Join(pending.wait(), checkUntouched(bytes.Join(buffers, nil)))
}

// relay passes small messages round a ring, one at a time, by blocking calls.
func relay(s scene) error {
	from, to := s.neighbours()
	for i := range 30 {
		if err := s.exchange(small, from, to, i); err != nil {
			return err
		}
	}
	return nil
}

func (s scene) exchange(power, from, to, i int) error {
	out, want := bytes.Clone(s.payload(power, s.Rank(), to, i)), s.payload(power, from, s.Rank(), i)
	in := make([]byte, len(want))
	status, err := manyrail.Sendrecv(s.Comm, out, to, i, in, from, i)
	if err != nil {
		return err
	}
	clear(out)
	return s.checkMessage(in[:status.Count], want, from, i)
}
