package manyrail_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
)

func init() {
	everywhere["requests"] = inTurn(polling, waitAny, cancel, cancelRace, waitContext, selecting, recvNew, swapValues, freeing)
}

// inTurn runs scenarios one after another, which saves starting a job for each.
func inTurn(parts ...scenario) scenario {
	return func(c comm) error {
		for i, part := range parts {
			if err := part(c); err != nil {
				return fmt.Errorf("part %d: %w", i, err)
			}
			if err := c.Barrier(); err != nil {
				return err
			}
		}
		return nil
	}
}

func wraps(got, want error) error {
	if !errors.Is(got, want) {
		return fmt.Errorf("want an error that wraps %q, got: %v", want, got)
	}
	return nil
}

func polling(c comm) error {
	const size = 1 << 20
	left, right := neighbours(c)
	in := make([]byte, size)
	receive := manyrail.Irecv(c, in, left, 1)
	_, done, testErr := receive.Test()
	_, found, probeErr := manyrail.Iprobe[byte](c, left, 2)
	if err := errors.Join(testErr, probeErr, equal("done before the send", done, false), equal("found before the send", found, false), c.Barrier()); err != nil {
		return err
	}
	sends := []manyrail.Request{manyrail.Isend(c, pattern(size, 1), right, 1), manyrail.Isend(c, []int32{1, 2, 3}, right, 2)}
	var tested, probed manyrail.Status
	for !done {
		tested, done, testErr = receive.Test()
	}
	for !found && probeErr == nil {
		probed, found, probeErr = manyrail.Iprobe[int32](c, manyrail.AnySource, 2)
	}
	_, _, again := receive.Test()
	_, zeroDone, zeroErr := manyrail.Request{}.Test()
	return errors.Join(testErr, probeErr, zeroErr, checkPattern(in, size, 1), mentions(again, "already waited"), equal("the zero Request is done", zeroDone, true),
		equal("Test's status", tested, manyrail.Status{Source: left, Tag: 1, Count: size}),
		equal("Iprobe's status", probed, manyrail.Status{Source: left, Tag: 2, Count: 3}),
		second(manyrail.Recv(c, make([]int32, 3), left, 2)), manyrail.WaitAll(sends...))
}

// waitAny lets each message be sent only after the one before it has been seen.
func waitAny(c comm) error {
	order := []int{2, 0, 3, 1}
	switch c.Rank() {
	case 0:
		requests := fill(len(order), func(tag int) manyrail.Request { return manyrail.Irecv(c, make([]int, 100_000), 1, tag) })
		for _, want := range order {
			index, status, err := manyrail.WaitAny(requests...)
			if err := errors.Join(err, equal("the index", index, want), equal("the tag", status.Tag, want), manyrail.Send[int](c, nil, 1, 0)); err != nil {
				return err
			}
		}
		index, _, err := manyrail.WaitAny(requests...)
		return errors.Join(err, equal("the index with none left", index, -1))
	case 1:
		for _, tag := range order {
			if err := errors.Join(manyrail.Send(c, make([]int, 30_000*tag), 0, tag), second(manyrail.Recv[int](c, nil, 0, 0))); err != nil {
				return err
			}
		}
	}
	return nil
}

func cancel(c comm) error {
	left, right := neighbours(c)
	unused, used := []int{-1}, []int{-1}
	first, next := manyrail.Irecv(c, unused, left, 0), manyrail.Irecv(c, used, left, 0)
	if err := errors.Join(equal("Cancel", first.Cancel(), true), equal("a second Cancel", first.Cancel(), false), c.Barrier()); err != nil {
		return err
	}
	send := manyrail.Issend(c, []int{7}, right, 0)
	sendCanceled := send.Cancel()
	<-next.Done()
	return errors.Join(equal("Cancel of a send", sendCanceled, false), equal("Cancel of a matched receive", next.Cancel(), false),
		manyrail.WaitAll(send, next), wraps(second(first.Wait()), manyrail.ErrCanceled), equal("the canceled buffer", unused[0], -1), equal("the message", used[0], 7))
}

// cancelRace cancels receives as their messages come, from another goroutine. None may be lost or repeated.
func cancelRace(c comm) error {
	const messages = 300
	for i := 0; i < messages && c.Rank() == 1; i++ {
		if err := manyrail.Ssend(c, []int{i}, 0, 0); err != nil {
			return err
		}
	}
	for i, got := 0, []int{0}; i < messages && c.Rank() == 0; {
		request, canceled := manyrail.Irecv(c, got, 1, 0), make(chan bool)
		go func() { canceled <- request.Cancel() }()
		_, err := request.Wait()
		if <-canceled {
			err = wraps(err, manyrail.ErrCanceled)
		} else {
			err = errors.Join(err, equal("the message", got[0], i))
			i++
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func waitContext(c comm) error {
	left, right := neighbours(c)
	in := []int{0}
	request := manyrail.Irecv(c, in, left, 0)
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Millisecond)
	defer stop()
	if err := errors.Join(wraps(second(request.WaitContext(ctx)), context.DeadlineExceeded), c.Barrier(), manyrail.Send(c, []int{7}, right, 0)); err != nil {
		return err
	}
	live, stop := context.WithCancel(context.Background())
	defer stop()
	status, err := request.WaitContext(live)
	// What is complete is reported, whatever has become of the context.
	return errors.Join(err, equal("the source", status.Source, left), equal("the message", in[0], 7),
		second(manyrail.Isend(c, in, manyrail.NoRank, 0).WaitContext(ctx)))
}

// selecting makes no call that drives the engine while the requests are pending.
func selecting(c comm) error {
	const size = 2 << 20
	left, right := neighbours(c)
	in := make([]byte, size)
	sum, want := terms(c, 100_000)
	requests := []manyrail.Request{
		manyrail.Irecv(c, in, left, 0), manyrail.Isend(c, pattern(size, 3), right, 0), manyrail.Iallreduce(c, sum, sum, manyrail.Sum), {},
	}
	for _, request := range requests {
		select {
		case <-request.Done():
		case <-time.After(hangTimeout / 2):
			return errors.New("a request made no progress")
		}
	}
	return errors.Join(checkPattern(in, size, 3), equalSlices("the sum", sum, want), manyrail.WaitAll(requests...))
}

func recvNew(c comm) error {
	left, right := neighbours(c)
	for _, count := range []int{0, 1, 3, 100_000} {
		want := fill(count, func(i int) affine { return affine{a: uint32(i)} })
		send := manyrail.Isend(c, want, right, count)
		got, status, err := manyrail.RecvNew[affine](c, left, manyrail.AnyTag)
		if err := errors.Join(err, second(send.Wait()), equalSlices("RecvNew", got, want), equal("the count", status.Count, count)); err != nil {
			return err
		}
	}
	send := manyrail.Isend(c, make([]byte, 9), right, 0)
	_, _, err := manyrail.RecvNew[int64](c, left, 0)
	return errors.Join(mentions(err, "RecvNew", "whole number"), second(send.Wait()))
}

func swapValues(c comm) error {
	left, right := neighbours(c)
	text := func(rank int) string { return string(pattern(200_000, rank)) }
	send := manyrail.IsendValue(c, text(c.Rank()), right, 0)
	got, _, err := manyrail.RecvValue[string](c, left, 0)
	return errors.Join(err, second(send.Wait()), equal("whether the value has come", got == text(left), true))
}

// freeing frees a Dup while its requests are pending.
func freeing(world comm) error {
	c, err := world.Dup()
	if err != nil {
		return err
	}
	left, right := neighbours(c)
	sum, want := terms(c, 50_000)
	onDup, onWorld := []int{0}, []int{0}
	requests := []manyrail.Request{
		manyrail.Irecv(world, onWorld, left, 0), manyrail.Irecv(c, onDup, left, 0), manyrail.Iallreduce(c, sum, sum, manyrail.Sum),
		manyrail.Isend(c, []int{1}, right, 0), manyrail.Isend(world, []int{2}, right, 0),
	}
	_, _, probeErr := manyrail.Iprobe[int](c, 0, 0)
	return errors.Join(probeErr, equal("the rank", c.Rank(), world.Rank()), c.Free(), manyrail.WaitAll(requests...),
		equalSlices("the sum", sum, want), equalSlices("the messages", slices.Concat(onDup, onWorld), []int{1, 2}),
		mentions(c.Free(), "freed"), mentions(c.Barrier(), "freed"), mentions(manyrail.Send(c, onDup, 0, 0), "freed"),
		mentions(second(manyrail.Recv(c, onDup, 0, 0)), "freed"), mentions(world.Free(), "whole job"), comm(nil).Free())
}

func TestAFunctionThatDoesNotReturnFailsTheJob(t *testing.T) {
	for name, call := range map[string]func(c comm, buf []int){
		"a recovered panic": func(c comm, buf []int) {
			defer func() { _ = recover() }()
			_ = manyrail.AllreduceFunc(c, buf, buf, func(int, int) int { panic(errPlanted) })
		},
		"Goexit": func(c comm, buf []int) {
			_, _ = manyrail.IallreduceFunc(c, buf, buf, func(int, int) int { runtime.Goexit(); return 0 }).Wait()
		},
	} {
		err := manyrail.Local(2, onRanks(
			func(c comm) error { call(c, make([]int, 100_000)); return nil },
			func(c comm) error {
				buf := make([]int, 100_000)
				return manyrail.AllreduceFunc(c, buf, buf, func(a, b int) int { return a + b })
			}))
		if err := mentions(err, "rank 0", "panicked or ended its goroutine"); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestScratchOfLongCollectivesIsGivenBack(t *testing.T) {
	const bytes = 8 << 20
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := live()
	err := manyrail.Local(2, func(c comm) error {
		buf := make([]int, bytes/8)
		err := errors.Join(manyrail.AllreduceFunc(c, buf, buf, func(a, b int) int { return a + b }), c.Barrier())
		if grown := live() - before; grown > bytes/4 {
			return fmt.Errorf("%d bytes are still held", grown)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryWayToWaitEndsWhenAPeerFails(t *testing.T) {
	pending := func(c comm) manyrail.Request { return manyrail.Irecv(c, []int{0}, 0, 0) }
	waits := []scenario{
		func(comm) error { time.Sleep(20 * time.Millisecond); return errPlanted },
		func(c comm) error { _, _, err := manyrail.WaitAny(pending(c), pending(c)); return err },
		func(c comm) error { return second(pending(c).WaitContext(t.Context())) },
		func(c comm) error { r := pending(c); <-r.Done(); return second(r.Wait()) },
		func(c comm) error { return second(manyrail.RecvWith(c, []float64{0}, manyrail.AsFloat32(), 0, 0)) },
		func(c comm) error { return manyrail.SendWith(c, []float64{0}, manyrail.AsFloat32(), 0, 0) },
		func(c comm) error {
			return second(manyrail.IallreduceFunc(c, []affine{{}}, []affine{{}}, compose).Wait())
		},
		func(c comm) error {
			for r := pending(c); ; {
				if _, done, err := r.Test(); done {
					return err
				}
			}
		},
		func(c comm) (err error) {
			for err == nil {
				_, _, err = manyrail.Iprobe[int](c, 0, 0)
			}
			return err
		},
	}
	got := manyrail.Local(len(waits), func(c comm) error {
		err := waits[c.Rank()](c)
		if wrong := wraps(err, manyrail.ErrPeerLost); wrong != nil && c.Rank() > 0 {
			t.Errorf("rank %d: %v", c.Rank(), wrong)
		}
		return err
	})
	if err := wraps(got, errPlanted); err != nil {
		t.Error(err)
	}
}
