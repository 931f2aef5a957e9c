package manyrail_test

// What the fast paths skip must make no difference to a program.

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
)

func init() {
	everywhere["short-cuts"] = inTurn(unattendedBurst, unattendedGrant, mixedWaitAll, changingReductions, changingRoots, refusedRepeats)
}

func arrives(done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-time.After(hangTimeout / 2):
		return errors.New("a message was held back")
	}
}

// unattendedBurst makes no call between its last send and the answer.
func unattendedBurst(c comm) error {
	const messages = 200
	last, word := c.Size()-1, []int{0}
	switch c.Rank() {
	case 0:
		answer := manyrail.Irecv[int](c, nil, last, 0)
		done := answer.Done()
		for word[0] = range messages {
			if err := manyrail.Send(c, word, last, 0); err != nil {
				return err
			}
		}
		if err := arrives(done); err != nil {
			return err
		}
		return second(answer.Wait())
	case last:
		for i := range messages {
			if err := errors.Join(second(manyrail.Recv(c, word, 0, 0)), equal("the message", word[0], i)); err != nil {
				return err
			}
		}
		return manyrail.Send[int](c, nil, 0, 0)
	}
	return nil
}

// unattendedGrant makes no call between the receive of an offered message and the news that its send is over.
func unattendedGrant(c comm) error {
	const size = 1 << 20
	switch last := c.Size() - 1; c.Rank() {
	case 0:
		news, in := manyrail.Irecv[int](c, nil, last, 1), make([]byte, size)
		done := news.Done()
		probeErr := second(manyrail.Probe[byte](c, last, 0))
		receive := manyrail.Irecv(c, in, last, 0)
		if err := errors.Join(probeErr, arrives(done)); err != nil {
			return err
		}
		return errors.Join(manyrail.WaitAll(news, receive), checkPattern(in, size, 1))
	case last:
		return errors.Join(manyrail.Send(c, pattern(size, 1), 0, 0), manyrail.Send[int](c, nil, 0, 1))
	}
	return nil
}

// mixedWaitAll has its second round reuse the requests of the first, in which some fail.
func mixedWaitAll(c comm) error {
	const messages, truncated = 700, 300
	left, right := neighbours(c)
	for round, failing := range []bool{true, false} {
		in, out := make([]int, messages), fill(messages+1, func(i int) int { return i + round })
		requests := fill(messages, func(i int) manyrail.Request { return manyrail.Irecv(c, in[i:i+1], left, i) })
		sum, want := terms(c, 1000)
		requests = append(requests, manyrail.Request{}, manyrail.Iallreduce(c, sum, sum, manyrail.Sum), manyrail.Irecv(c, in, manyrail.NoRank, 0))
		firstSend := len(requests)
		for i := range messages {
			switch {
			case failing && i == truncated:
				requests = append(requests, manyrail.Isend(c, out[i:i+2], right, i))
			case i%50 == 0:
				requests = append(requests, manyrail.Issend(c, out[i:i+1], right, i))
			default:
				requests = append(requests, manyrail.Isend(c, out[i:i+1], right, i))
			}
		}
		if failing {
			requests = append(requests, manyrail.Isend(c, out, c.Size(), 0))
		}
		statuses := make([]manyrail.Status, len(requests))
		err := manyrail.WaitAllStatus(statuses, requests...)
		if failing {
			err = wraps(err, manyrail.ErrTruncated)
		}
		received := fill(messages, func(i int) manyrail.Status { return manyrail.Status{Source: left, Tag: i, Count: 1} })
		twice := manyrail.Isend(c, out[:1], c.Rank(), 0)
		err = errors.Join(err, equalSlices("the messages", in, out[:messages]), equalSlices("the sum", sum, want),
			equalSlices("the receives' statuses", statuses[:messages], received),
			equalSlices("the sends' statuses", statuses[firstSend:][:messages], make([]manyrail.Status, messages)),
			mentions(manyrail.WaitAll(twice, twice), "already waited"), mentions(manyrail.WaitAll(requests[0]), "already waited"),
			second(manyrail.Recv(c, in[:1], c.Rank(), 0)))
		if err != nil {
			return fmt.Errorf("round %d: %w", round, err)
		}
	}
	return nil
}

// reduceTwice checks an Allreduce and its repeat, each on new buffers.
func reduceTwice[T int32 | int64 | float64](c comm, op manyrail.Op, count int, inPlace bool) error {
	factor := map[manyrail.Op]int{manyrail.Sum: c.Size() * (c.Size() + 1) / 2, manyrail.Max: c.Size()}[op]
	for repeat := range 2 {
		times := func(factor int) []T { return fill(count, func(i int) T { return T(factor * (i + repeat + 1)) }) }
		dst, src := make([]T, count), times(c.Rank()+1)
		if inPlace {
			dst = src
		}
		if err := errors.Join(manyrail.Allreduce(c, dst, src, op), equalSlices("the result", dst, times(factor))); err != nil {
			return fmt.Errorf("%v of %d %T, in place %v: %w", op, count, dst[0], inPlace, err)
		}
	}
	return nil
}

// changingReductions changes one thing from each call to the next.
func changingReductions(c comm) error {
	for _, count := range []int{2, 1000, 40_000} {
		err := errors.Join(
			reduceTwice[int64](c, manyrail.Sum, count, false), reduceTwice[int64](c, manyrail.Sum, count, true),
			reduceTwice[int64](c, manyrail.Sum, count, false), reduceTwice[int64](c, manyrail.Max, count, false),
			reduceTwice[float64](c, manyrail.Max, count, false), reduceTwice[int32](c, manyrail.Max, 2*count, false),
			reduceTwice[int32](c, manyrail.Max, 2*count+1, false))
		if err != nil {
			return err
		}
	}
	return nil
}

func changingRoots(c comm) error {
	for _, root := range []int{0, 0, 1, 1, 0} {
		buf := []int{c.Rank()}
		if err := errors.Join(manyrail.Bcast(c, buf, root), equal("the root's word", buf[0], root)); err != nil {
			return err
		}
	}
	return nil
}

// refusedRepeats follows a good call with ones that differ only in what the checks refuse.
func refusedRepeats(c comm) error {
	const count = 4
	room, own := make([]int, (c.Size()+2)*count), c.Rank()*count
	all := room[:c.Size()*count]
	sum := func(dst, src []int) error { return manyrail.Allreduce(c, dst, src, manyrail.Sum) }
	return errors.Join(
		sum(room[:count], room[count:2*count]), mentions(sum(room[:count], room[count-1:][:count]), "overlap"),
		mentions(sum(room[count-1:][:count], room[:count]), "overlap"), mentions(sum(room[:count-1], room[count:2*count]), "equally long"),
		sum(room[:count], room[:count]), mentions(sum(room[:count], room[1:][:count]), "overlap"),
		manyrail.Allgather(c, all, room[own:][:count]), mentions(manyrail.Allgather(c, all, room[own+1:][:count]), "overlap"),
		manyrail.Bcast(c, all, 0), mentions(manyrail.Bcast(c, all, c.Size()), "out of range"))
}

// Only ranks with a CPU each catch messages in the ring.
func TestShortCutsOnTwoRanks(t *testing.T) { start(t, localJob(t, "short-cuts", 2))().mustSucceed(t) }

func TestWaitAllTakesRequestsOfSeveralRanks(t *testing.T) {
	handed := make(chan []manyrail.Request)
	err := manyrail.Local(2, func(c comm) error {
		in := []int{-1}
		own := []manyrail.Request{manyrail.Irecv(c, in, 1-c.Rank(), 0), manyrail.Issend(c, []int{c.Rank()}, 1-c.Rank(), 0)}
		var err error
		if c.Rank() == 0 {
			err = manyrail.WaitAll(slices.Insert(own, 1, <-handed...)...)
			close(handed)
		} else {
			handed <- own
			<-handed
		}
		return errors.Join(err, equal("the message", in[0], 1-c.Rank()))
	})
	if err != nil {
		t.Fatal(err)
	}
}
