package manyrail_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/manyrail/manyrail"
)

func init() {
	everywhere["sizes"] = everySize
	everywhere["order"] = orderAcrossSizes
	everywhere["blocking-order"] = blockingReceivesKeepTheirTurn
	everywhere["wildcards"] = wildcards
	everywhere["last-tag-first"] = lastTagFirst
	everywhere["goroutines"] = manyGoroutines
	everywhere["order-across-goroutines"] = orderAcrossGoroutines
	everywhere["self"] = toOneself
	everywhere["synchronous"] = synchronousSend
	everywhere["probe"] = probe
	everywhere["truncation"] = truncation
	everywhere["flood"] = flood
	everywhere["background"] = backgroundProgress
	everywhere["structs"] = structsAndNoRank
	everywhere["unwaited-send"] = unwaitedSend
}

// edgeSizes straddle each size at which some transport changes its ways.
var edgeSizes = func() []int {
	sizes := []int{0, 1, 40, 41, 3<<20 + 17}
	for size := 64; size <= 1<<20; size *= 2 {
		sizes = append(sizes, size-1, size, size+1)
	}
	return sizes
}()

func neighbours(c *manyrail.Comm) (left, right int) {
	return (c.Rank() + c.Size() - 1) % c.Size(), (c.Rank() + 1) % c.Size()
}

// guarded returns a buffer at an odd address, and a check of the bytes around it.
func guarded(size int) (buf []byte, intact func() error) {
	const margin = 67
	all := bytes.Repeat([]byte{0xee}, size+2*margin)
	return all[margin : margin+size], func() error {
		return equal("the number of guard bytes", bytes.Count(all[:margin], []byte{0xee})+bytes.Count(all[margin+size:], []byte{0xee}), 2*margin)
	}
}

func everySize(c *manyrail.Comm) error {
	left, right := neighbours(c)
	for tag, size := range edgeSizes {
		in, intact := guarded(size)
		status, err := manyrail.Sendrecv(c, pattern(size, c.Rank()+tag), right, tag, in, left, tag)
		want := manyrail.Status{Source: left, Tag: tag, Count: size}
		if err := errors.Join(err, equal("the status", status, want), checkPattern(in, size, left+tag), intact()); err != nil {
			return err
		}
	}
	return nil
}

// orderAcrossSizes lets short messages follow long ones with the same tag.
func orderAcrossSizes(c *manyrail.Comm) error {
	left, right := neighbours(c)
	random := rand.New(rand.NewPCG(1, 2))
	sizes := make([]int, 300)
	var requests []manyrail.Request
	for i := range sizes {
		sizes[i] = random.IntN(1 << random.IntN(20))
		requests = append(requests, manyrail.Isend(c, pattern(sizes[i], i), right, 0))
	}
	const batch = 10
	var ins [batch][]byte
	for i := range ins {
		ins[i] = make([]byte, 1<<19)
	}
	for first := 0; first < len(sizes); first += batch {
		var receives [batch]manyrail.Request
		var statuses [batch]manyrail.Status
		for i := range receives {
			receives[i] = manyrail.Irecv(c, ins[i], []int{left, manyrail.AnySource}[random.IntN(2)], []int{0, manyrail.AnyTag}[random.IntN(2)])
		}
		if err := manyrail.WaitAllStatus(statuses[:], receives[:]...); err != nil {
			return err
		}
		for i, status := range statuses {
			if err := checkPattern(ins[i][:status.Count], sizes[first+i], first+i); err != nil {
				return err
			}
		}
	}
	return manyrail.WaitAll(requests...)
}

// blockingReceivesKeepTheirTurn has a Recv find its tag next in line, while
// an earlier receive is posted, and while an earlier message is unexpected.
func blockingReceivesKeepTheirTurn(c *manyrail.Comm) (err error) {
	tags := []int{0, 0, 0, 1, 0}
	for round := 0; round < 300 && c.Rank() < 2 && err == nil; round++ {
		if c.Rank() == 1 {
			_, err = manyrail.Recv[int](c, nil, 0, 0)
			for number, tag := range tags {
				err = errors.Join(err, manyrail.Send(c, []int{number}, 0, tag))
			}
			continue
		}
		got := make([]int, len(tags))
		first := manyrail.Irecv(c, got[:1], manyrail.AnySource, 0)
		err = manyrail.Send[int](c, nil, 1, 0)
		for _, i := range []int{1, 3, 2, 4} {
			err = errors.Join(err, second(manyrail.Recv(c, got[i:i+1], 1, tags[i])))
		}
		err = errors.Join(err, manyrail.WaitAll(first), equalSlices("the numbers", got, []int{0, 1, 2, 3, 4}))
	}
	return err
}

func wildcards(c *manyrail.Comm) error {
	const each = 50
	if c.Rank() > 0 {
		for i := range each {
			if err := manyrail.Send(c, []int{c.Rank(), i}, 0, 1<<31-1-i); err != nil {
				return err
			}
		}
		return c.Barrier()
	}
	next := make([]int, c.Size())
	for range each * (c.Size() - 1) {
		in := make([]int, 5)
		status, err := manyrail.Recv(c, in, manyrail.AnySource, manyrail.AnyTag)
		want := manyrail.Status{Source: in[0], Tag: 1<<31 - 1 - in[1], Count: 2}
		if err := errors.Join(err, equal("the status", status, want), equal("the number", in[1], next[in[0]])); err != nil {
			return err
		}
		next[in[0]]++
	}
	return c.Barrier()
}

// lastTagFirst has more messages outstanding than any ring or credit allows.
func lastTagFirst(c *manyrail.Comm) error {
	const messages = 40_000
	left, right := neighbours(c)
	numbers, requests := make([]int, messages), make([]manyrail.Request, messages)
	for tag := range messages {
		numbers[tag] = tag
		requests[tag] = manyrail.Isend(c, numbers[tag:tag+1], right, tag)
	}
	got, receives := make([]int, messages), make([]manyrail.Request, messages)
	if _, err := manyrail.Probe[int](c, left, messages-1); err != nil {
		return err
	}
	for tag := messages - 1; tag >= 0; tag-- {
		receives[tag] = manyrail.Irecv(c, got[tag:tag+1], left, tag)
	}
	return errors.Join(manyrail.WaitAll(receives...), manyrail.WaitAll(requests...), equalSlices("the numbers", got, numbers))
}

func concurrently(n int, f func(i int) error) error {
	errs := make([]error, n)
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { errs[i] = f(i) })
	}
	group.Wait()
	return errors.Join(errs...)
}

func manyGoroutines(c *manyrail.Comm) error {
	left, right := neighbours(c)
	return concurrently(12, func(tag int) error {
		random := rand.New(rand.NewPCG(uint64(tag), 0))
		for i := range 100 {
			size := random.IntN(1 << random.IntN(18))
			if random.IntN(30) == 0 {
				// Long enough for the goroutines that wait for this one to tire.
				time.Sleep(3 * time.Millisecond)
			}
			in := make([]byte, size)
			_, err := manyrail.Sendrecv(c, pattern(size, i), right, tag, in, left, tag)
			if err := errors.Join(err, checkPattern(in, size, i)); err != nil {
				return err
			}
		}
		return nil
	})
}

func orderAcrossGoroutines(c *manyrail.Comm) error {
	const goroutines, each = 4, 100
	switch c.Rank() {
	case 0:
		var turn sync.Mutex
		number := 0
		return concurrently(goroutines, func(int) error {
			for range each {
				turn.Lock()
				out := make([]int, 1+number%3*20_000)
				out[0] = number
				number++
				request := manyrail.Isend(c, out, 1, 0)
				turn.Unlock()
				if _, err := request.Wait(); err != nil {
					return err
				}
			}
			return nil
		})
	case 1:
		in := make([]int, 1<<16)
		for number := range goroutines * each {
			_, err := manyrail.Recv(c, in, 0, 0)
			if err := errors.Join(err, equal("the number", in[0], number)); err != nil {
				return err
			}
		}
	}
	return nil
}

func toOneself(c *manyrail.Comm) error {
	self := c.Rank()
	for _, size := range []int{0, 8, 5000, 1<<20 + 1} {
		ins := [4][]byte{make([]byte, size), make([]byte, size), make([]byte, size), make([]byte, size)}
		err := manyrail.WaitAll(manyrail.Irecv(c, ins[0], self, 0), manyrail.Isend(c, pattern(size, 0), self, 0))
		started := manyrail.Issend(c, pattern(size, 1), self, 0)
		err = errors.Join(err, manyrail.Send(c, pattern(size, 2), self, 0))
		err = errors.Join(err, manyrail.WaitAll(manyrail.Irecv(c, ins[1], self, 0), manyrail.Irecv(c, ins[2], self, 0), started))
		err = errors.Join(err, concurrently(2, func(i int) error {
			if i == 0 {
				_, err := manyrail.Recv(c, ins[3], self, 1)
				return err
			}
			time.Sleep(3 * time.Millisecond) // so that the receiver is likely asleep
			return manyrail.Ssend(c, pattern(size, 3), self, 1)
		}))
		for i, in := range ins {
			err = errors.Join(err, checkPattern(in, size, i))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// synchronousSend holds the receive back until the sender says so, by another tag.
func synchronousSend(c *manyrail.Comm) error {
	for _, size := range []int{0, 8, 100_000} {
		var err error
		switch c.Rank() {
		case 0:
			var allowed atomic.Bool
			err = concurrently(2, func(i int) error {
				if i == 0 {
					return errors.Join(manyrail.Ssend(c, pattern(size, 0), 1, 0), equal("whether the receive had begun", allowed.Load(), true))
				}
				_, err := manyrail.Recv[byte](c, nil, 1, 1)
				allowed.Store(true)
				return errors.Join(err, manyrail.Send[byte](c, nil, 1, 2))
			})
		case 1:
			in := make([]byte, size)
			_, probeErr := manyrail.Probe[byte](c, 0, 0)
			_, askErr := manyrail.Sendrecv[byte](c, nil, 0, 1, nil, 0, 2)
			_, recvErr := manyrail.Recv(c, in, 0, 0)
			err = errors.Join(probeErr, askErr, recvErr, checkPattern(in, size, 0))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func probe(c *manyrail.Comm) error {
	left, right := neighbours(c)
	for tag, count := range []int{0, 3, 200_000} {
		send := manyrail.Isend(c, make([]float32, count), right, tag)
		want := manyrail.Status{Source: left, Tag: tag, Count: count}
		first, err := manyrail.Probe[float32](c, manyrail.AnySource, manyrail.AnyTag)
		again, againErr := manyrail.Probe[float32](c, left, tag)
		got, recvErr := manyrail.Recv(c, make([]float32, first.Count), first.Source, first.Tag)
		err = errors.Join(err, againErr, recvErr, manyrail.WaitAll(send),
			equalSlices("the statuses", []manyrail.Status{first, again, got}, []manyrail.Status{want, want, want}))
		if err != nil {
			return err
		}
	}
	return nil
}

func truncation(c *manyrail.Comm) error {
	left, right := neighbours(c)
	for _, sizes := range [][2]int{{8, 0}, {8, 7}, {1000, 10}, {1 << 20, 0}, {1 << 20, 10}, {1 << 20, 300_001}} {
		for _, early := range []bool{false, true} {
			size, room := sizes[0], sizes[1]
			in, intact := guarded(room)
			var send, receive manyrail.Request
			var err error
			if early {
				receive, err = manyrail.Irecv(c, in, left, 4), c.Barrier()
				send = manyrail.Isend(c, pattern(size, 5), right, 4)
			} else {
				send = manyrail.Isend(c, pattern(size, 5), right, 4)
				_, err = manyrail.Probe[byte](c, left, 4)
				receive = manyrail.Irecv(c, in, left, 4)
			}
			status, got := receive.Wait()
			err = errors.Join(err, manyrail.WaitAll(send), intact(), checkPattern(in, room, 5),
				equal("whether it is ErrTruncated", errors.Is(got, manyrail.ErrTruncated), true), equal("the count", status.Count, room),
				mentions(got, fmt.Sprintf("rank %d sent %d bytes", left, size), fmt.Sprintf("holds %d", room)))
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// flood spends its credit many times over on a receiver that starts late.
func flood(c *manyrail.Comm) error {
	const messages = 6000
	buf := make([]int, 500)
	if c.Rank() == 0 {
		time.Sleep(50 * time.Millisecond)
		for from := 1; from < c.Size(); from++ {
			for i := range messages {
				status, err := manyrail.Recv(c, buf, from, 0)
				if err := errors.Join(err, equal("the number", buf[i%len(buf)], i), equal("the count", status.Count, i%len(buf)+1)); err != nil {
					return err
				}
			}
		}
		return nil
	}
	for i := range messages {
		buf[i%len(buf)] = i
		if err := manyrail.Send(c, buf[:i%len(buf)+1], 0, 0); err != nil {
			return err
		}
	}
	return nil
}

// backgroundProgress has rank 0 make no call until its engine has finished, as
// it sees by looking at its buffers, which a real program must not do.
func backgroundProgress(c *manyrail.Comm) error {
	const size = 8 << 20
	sums := make([]int32, size/4)
	sums[len(sums)-1] = 1
	reduction := manyrail.Iallreduce(c, sums, sums, manyrail.Sum)
	in, flag := make([]byte, size), make([]int32, 1)
	var err error
	switch c.Rank() {
	case 0:
		requests := []manyrail.Request{reduction, manyrail.Isend(c, pattern(size, 0), 1, 0), manyrail.Irecv(c, in, 1, 0), manyrail.Irecv(c, flag, 1, 1)}
		for peek(flag) == 0 {
			time.Sleep(time.Millisecond)
		}
		err = errors.Join(manyrail.WaitAll(requests...), checkPattern(in, size, 1))
	case 1:
		_, err = manyrail.Sendrecv(c, pattern(size, 1), 0, 0, in, 0, 0)
		err = errors.Join(err, checkPattern(in, size, 0), manyrail.WaitAll(reduction), manyrail.Send(c, []int32{1}, 0, 1))
	default:
		_, err = reduction.Wait()
	}
	return errors.Join(err, equal("the sum", int(sums[len(sums)-1]), c.Size()))
}

//go:norace
//go:noinline
func peek(flag []int32) int32 { return flag[0] }

type particle struct {
	Position [3]float64
	Charge   int8
	Alive    bool
}

func structsAndNoRank(c *manyrail.Comm) error {
	left, right := c.Rank()-1, c.Rank()+1
	want, wantStatus := particle{Charge: int8(left), Alive: true}, manyrail.Status{Source: left, Count: 1}
	if left < 0 {
		left, want, wantStatus = manyrail.NoRank, particle{}, manyrail.Status{Source: manyrail.NoRank, Tag: manyrail.AnyTag}
	}
	if right == c.Size() {
		right = manyrail.NoRank
	}
	in := make([]particle, 2)
	status, err := manyrail.Sendrecv(c, []particle{{Charge: int8(c.Rank()), Alive: true}}, right, 0, in, left, 0)
	return errors.Join(err, equal("the status", status, wantStatus), equalSlices("the particles", in, []particle{want, {}}))
}

// unwaitedSend leaves while its message is still on offer, and with one that nobody wants.
func unwaitedSend(c *manyrail.Comm) error {
	const size = 1 << 20
	switch c.Rank() {
	case 0:
		manyrail.Isend(c, pattern(size, 0), 1, 0)
		manyrail.Isend(c, pattern(size, 1), 2, 0)
	case 1:
		time.Sleep(20 * time.Millisecond)
		in := make([]byte, size)
		_, err := manyrail.Recv(c, in, 0, 0)
		return errors.Join(err, checkPattern(in, size, 0))
	}
	return nil
}
