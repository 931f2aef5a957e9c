package manyrail_test

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"math"

	"github.com/manyrail/manyrail"
)

func init() {
	everywhere["codecs"] = inTurn(asFloat32, compressed, accumulated, codecsKeepOrder, codecMistakes, unwaitedSendWith)
}

func asFloat32(c comm) error {
	left, right := neighbours(c)
	for _, count := range []int{0, 1, 1 << 15, 300_001} {
		out, in := fill(count, func(i int) float64 { return math.Sqrt(float64(i)) }), make([]float64, count+1)
		for _, route := range [][2]int{{left, right}, {c.Rank(), c.Rank()}} {
			send := manyrail.IsendWith(c, out, manyrail.AsFloat32(), route[1], 4)
			probed, probeErr := manyrail.Probe[float64](c, route[0], 4)
			status, err := manyrail.RecvWith(c, in, manyrail.AsFloat32(), route[0], manyrail.AnyTag)
			err = errors.Join(probeErr, err, second(send.Wait()), equal("the probed status", probed, status),
				equal("the status", status, manyrail.Status{Source: route[0], Tag: 4, Count: count}),
				equalSlices("the values", in, append(fill(count, func(i int) float64 { return float64(float32(out[i])) }), 0)))
			if err != nil {
				return err
			}
		}
	}
	return nil
}

var deflate = manyrail.Codec[byte, byte]{
	Encode: func(wire, chunk []byte) ([]byte, error) {
		out := bytes.NewBuffer(wire)
		w, _ := flate.NewWriter(out, flate.BestSpeed)
		err := errors.Join(second(w.Write(chunk)), w.Close())
		return out.Bytes(), err
	},
	Decode: func(chunk, wire []byte) error {
		return second(io.ReadFull(flate.NewReader(bytes.NewReader(wire)), chunk))
	},
}

// compressed makes no call while its chunks flow.
func compressed(c comm) error {
	const size = 1<<20 + 1<<19 + 5
	left, right := neighbours(c)
	in := make([]byte, size)
	receive, send := manyrail.IrecvWith(c, in, deflate, left, 0), manyrail.IsendWith(c, pattern(size, c.Rank()), deflate, right, 0)
	<-receive.Done()
	return errors.Join(checkPattern(in, size, left), manyrail.WaitAll(receive, send))
}

// adding sends every other chunk from where it is, which the next Encode must not write to.
func adding() manyrail.Codec[int64, int64] {
	calls := 0
	return manyrail.Codec[int64, int64]{
		Encode: func(wire, chunk []int64) ([]int64, error) {
			if calls++; calls%3 == 0 {
				return append(wire, chunk...), nil
			}
			return chunk, nil
		},
		Decode: func(chunk, wire []int64) error {
			for i, term := range wire {
				chunk[i] += term
			}
			return nil
		},
	}
}

func accumulated(c comm) error {
	mine, want := terms(c, 250_000)
	if c.Rank() > 0 {
		before, _ := terms(c, len(mine))
		return errors.Join(manyrail.SendWith(c, mine, adding(), 0, 0), equalSlices("the sender's buffer", mine, before))
	}
	for range c.Size() - 1 {
		if _, err := manyrail.RecvWith(c, mine, adding(), manyrail.AnySource, 0); err != nil {
			return err
		}
	}
	return equalSlices("the sum", mine, want)
}

func codecsKeepOrder(c comm) error {
	left, right := neighbours(c)
	var requests []manyrail.Request
	got := make([]float64, 20)
	for i := range got {
		if out := []float64{float64(i)}; i%3 == 0 {
			requests = append(requests, manyrail.Isend(c, out, right, 0), manyrail.Irecv(c, got[i:][:1], left, 0))
		} else {
			requests = append(requests, manyrail.IsendWith(c, out, manyrail.AsFloat32(), right, 0), manyrail.IrecvWith(c, got[i:][:1], manyrail.AsFloat32(), left, 0))
		}
	}
	return errors.Join(manyrail.WaitAll(requests...), equalSlices("the messages", got, fill(len(got), func(i int) float64 { return float64(i) })))
}

// codecMistakes must each fail their own calls only, and leave nobody waiting.
func codecMistakes(c comm) error {
	const count = 200_000
	buf, narrow := make([]float64, count), manyrail.AsFloat32()
	chunks := 0
	failing := manyrail.Codec[float64, float32]{
		Encode: func(wire []float32, chunk []float64) ([]float32, error) {
			if chunks++; chunks == 3 {
				return nil, errPlanted
			}
			return narrow.Encode(wire, chunk)
		},
		Decode: func([]float64, []float32) error { return errPlanted },
	}
	switch c.Rank() {
	case 0:
		return errors.Join(
			manyrail.SendWith(c, buf, narrow, 1, 0), manyrail.Send(c, buf, 1, 1), manyrail.SendWith(c, buf, narrow, 1, 2),
			wraps(manyrail.SendWith(c, buf, failing, 1, 3), errPlanted), manyrail.SendWith(c, buf, narrow, 1, 4),
			mentions(manyrail.SendWith(c, buf, narrow, 1, 5), "same on both sides"),
			mentions(manyrail.SendWith(c, buf, manyrail.Codec[float64, byte]{}, 1, 6), "Encode is nil"), manyrail.SendWith(c, buf, narrow, manyrail.NoRank, 0))
	case 1:
		never := manyrail.IrecvWith(c, buf, narrow, 0, 99)
		return errors.Join(
			equal("Cancel", never.Cancel(), true), wraps(second(never.Wait()), manyrail.ErrCanceled),
			mentions(second(manyrail.Recv(c, buf, 0, 0)), "RecvWith"),
			mentions(second(manyrail.RecvWith(c, buf, narrow, 0, 1)), "SendWith"),
			wraps(second(manyrail.RecvWith(c, buf[:count/2], narrow, 0, 2)), manyrail.ErrTruncated),
			mentions(second(manyrail.RecvWith(c, buf, narrow, 0, 3)), "rank 0", errPlanted.Error()),
			wraps(second(manyrail.RecvWith(c, buf, failing, 0, 4)), errPlanted),
			mentions(second(manyrail.RecvWith(c, make([]int64, count), adding(), 0, 5)), "same on both sides"))
	}
	return nil
}

// unwaitedSendWith leaves Close a send that nobody receives, and a receive that nobody sends to.
func unwaitedSendWith(c comm) error {
	left, right := neighbours(c)
	manyrail.IsendWith(c, []float64{1}, manyrail.AsFloat32(), right, 8)
	manyrail.IrecvWith(c, []float64{1}, manyrail.AsFloat32(), left, 9)
	return nil
}
