package manyrail_test

// What a receiver that falls behind may hold: a fixed budget, and 128 bytes for each send beyond it.

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	mebibyte = 1 << 20
	// One peer, or the rank itself, may use peerBudget, and all peers rankBudget.
	peerBudget, rankBudget = 4 * mebibyte, 32 * mebibyte
	bytesForEachSend       = 128
)

func init() {
	special["million-isends"] = func(c comm) error { return outstandingIsends(c, 1_000_000, 2*mebibyte) }
	// Fewer, because each message costs system calls there.
	special["isends-on-rails"] = func(c comm) error { return outstandingIsends(c, 100_000, 4*mebibyte) }
	special["many-senders"] = func(c comm) error { return manySenders(c, 2*mebibyte) }
	// The rest is for the streams' buffers, while packets overtake each other.
	special["many-senders-on-rails"] = func(c comm) error { return manySenders(c, 24*mebibyte) }
	special["sends"] = func(c comm) error { return sendsToASleeper(c, 2_000_000, 8) }
	special["sends-on-rails"] = func(c comm) error { return sendsToASleeper(c, 30_000, 4000) }
}

func TestAMillionIsendsReceivedLastTagFirst(t *testing.T) {
	t.Run("shared memory", func(t *testing.T) { start(t, localJob(t, "million-isends", 2))().mustSucceed(t) })
	t.Run("rails", func(t *testing.T) { runInLab(t, upLab(t, 2), "isends-on-rails", "h1,h2").mustSucceed(t) })
}

func TestAHundredSendersShareOneBudget(t *testing.T) {
	senders := 100
	if underRaceDetector || testing.Short() {
		senders = 12
	}
	t.Run("goroutines", func(t *testing.T) {
		// The senders' own memory is in the same heap.
		if err := manyrail.Local(senders+1, func(c comm) error { return manySenders(c, 12*mebibyte) }); err != nil {
			t.Fatal(err)
		}
	})
	t.Run("shared memory", func(t *testing.T) { start(t, localJob(t, "many-senders", senders+1))().mustSucceed(t) })
	t.Run("rails", func(t *testing.T) {
		runInLab(t, upLab(t, 2, "none", "none"), "many-senders-on-rails", fmt.Sprint("h1,h2:", senders)).mustSucceed(t)
	})
}

func TestSendsToAReceiverThatSleeps(t *testing.T) {
	t.Run("shared memory", func(t *testing.T) { start(t, localJob(t, "sends", 2))().mustSucceed(t) })
	t.Run("rails", func(t *testing.T) { runInLab(t, upLab(t, 2, "none", "none"), "sends-on-rails", "h1,h2").mustSucceed(t) })
}

func TestMessagesToOneselfHaveABudget(t *testing.T) {
	const messages = 400
	for _, size := range []int{4000, 100_000} {
		out := pattern(size, 0)
		err := manyrail.Local(1, func(c comm) error {
			before := measure()
			count := messages * 100_000 / size
			return concurrently(2, func(i int) (err error) {
				if i == 0 {
					for sent := 0; sent < count && err == nil; sent++ {
						err = manyrail.Send(c, out, 0, 0)
					}
					return err
				}
				time.Sleep(200 * time.Millisecond)
				err = before.grewAtMost(peerBudget + mebibyte)
				in := make([]byte, size)
				for range count {
					err = errors.Join(err, second(manyrail.Recv(c, in, 0, 0)))
				}
				return errors.Join(err, checkPattern(in, size, 0))
			})
		})
		if err != nil {
			t.Errorf("%d bytes each: %v", size, err)
		}
	}
}

// footprint is a process's memory in bytes.
type footprint struct{ liveHeap, peakResident int }

func measure() (f footprint) {
	var stats runtime.MemStats
	// The second collection frees what pools held, which is not in use.
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	status, err := os.ReadFile("/proc/self/status")
	if err == nil {
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		_, err = fmt.Sscan(rest, &f.peakResident)
	}
	if err != nil {
		panic(err)
	}
	return footprint{int(stats.HeapAlloc), f.peakResident << 10}
}

// residentMargin is for the program's text, the collector's own memory and the rings.
const residentMargin = 16 * mebibyte

func (before footprint) grewAtMost(allowed int) error {
	now := measure()
	heap, resident := now.liveHeap-before.liveHeap, now.peakResident-before.peakResident
	if heap > allowed || resident > allowed+residentMargin && !underRaceDetector {
		return fmt.Errorf("the live heap grew by %d bytes and the peak of resident memory by %d, with %d allowed", heap, resident, allowed)
	}
	return nil
}

func fewerUnderRace(messages int) int {
	if underRaceDetector {
		return messages / 20
	}
	return messages
}

// outstandingIsends would take hours if a receive had to search.
func outstandingIsends(c comm, messages, transportBytes int) error {
	messages = fewerUnderRace(messages)
	if c.Rank() == 1 {
		numbers := fill(messages, func(tag int) int { return tag })
		return manyrail.WaitAll(fill(messages, func(tag int) manyrail.Request { return manyrail.Isend(c, numbers[tag:tag+1], 0, tag) })...)
	}
	before := measure()
	for _, from := range []int{1, manyrail.AnySource} {
		for _, tag := range []int{messages - 1, manyrail.AnyTag} {
			if _, err := manyrail.Probe[int](c, from, tag); err != nil {
				return err
			}
		}
	}
	const batch = 250
	got, requests := make([]int, batch), make([]manyrail.Request, batch)
	for last := messages - 1; last >= 0; last -= batch {
		for i := range batch {
			requests[i] = manyrail.Irecv(c, got[i:i+1], []int{1, manyrail.AnySource}[i%2], last-i)
		}
		if err := manyrail.WaitAll(requests...); err != nil {
			return err
		}
		for i, number := range got {
			if number != last-i {
				return fmt.Errorf("tag %d brought %d", last-i, number)
			}
		}
	}
	return before.grewAtMost(peerBudget + transportBytes + messages*bytesForEachSend)
}

// manySenders overfills the budget with one size after another, each just above a power of two.
func manySenders(c comm, transportBytes int) error {
	senders := c.Size() - 1
	bytesFromEach := rankBudget * 5 / 4 / senders
	var before footprint
	var in []byte
	if c.Rank() == 0 {
		in = pattern(bytesFromEach, 0)
		before = measure()
	}
	for round, size := range []int{1<<12 + 1, 1<<11 + 1, 1<<13 - 1} {
		each := bytesFromEach / size
		if c.Rank() != 0 {
			if err := second(manyrail.Recv[int](c, nil, 0, 0)); err != nil {
				return err
			}
			out := pattern(size, c.Rank()+round)
			if err := manyrail.WaitAll(fill(each, func(tag int) manyrail.Request { return manyrail.Isend(c, out, 0, tag) })...); err != nil {
				return err
			}
			continue
		}
		if err := manyrail.WaitAll(fill(senders, func(i int) manyrail.Request { return manyrail.Isend[int](c, nil, 1+i, 0) })...); err != nil {
			return err
		}
		for from := 1; from <= senders; from++ {
			if _, err := manyrail.Probe[byte](c, from, each-1); err != nil {
				return err
			}
		}
		if err := before.grewAtMost(rankBudget + transportBytes + senders*each*bytesForEachSend); err != nil {
			return fmt.Errorf("with messages of %d bytes: %w", size, err)
		}
		for from := 1; from <= senders; from++ {
			place := func(i int) []byte { return in[i*size:][:size] }
			err := manyrail.WaitAll(fill(each, func(i int) manyrail.Request { return manyrail.Irecv(c, place(i), from, each-1-i) })...)
			if want := pattern(size, from+round); err != nil || bytes.Count(in[:each*size], want) != each {
				return errors.Join(err, fmt.Errorf("the messages of %d bytes from rank %d did not all arrive", size, from))
			}
		}
	}
	return nil
}

func sendsToASleeper(c comm, messages, size int) (err error) {
	before, buf := measure(), make([]byte, size)
	if c.Rank() == 0 {
		time.Sleep(500 * time.Millisecond)
	}
	for i := fewerUnderRace(messages); i > 0 && err == nil; i-- {
		if c.Rank() == 0 {
			_, err = manyrail.Recv(c, buf, 1, 0)
		} else {
			err = manyrail.Send(c, buf, 0, 0)
		}
	}
	// A rail's stream holds the same messages again, in buffers that double.
	return errors.Join(err, before.grewAtMost(8*peerBudget))
}
