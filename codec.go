package manyrail

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/comm"
)

// Codec is processing that a message of T passes through, to travel as W: a
// conversion, a compression, or an accumulation into the receiver's buffer.
//
// The message is cut into chunks of whole elements. Each is encoded while
// earlier ones travel, and decoded as it arrives, in order and exactly once, on
// a goroutine of the request's own. The functions must not keep their slices.
// An error from Encode fails the send and its receive, and one from Decode the receive.
type Codec[T, W any] struct {
	// Encode appends a chunk's form for the wire, of any length, to wire, which
	// is empty. It may return the chunk itself, but not change it.
	Encode func(wire []W, chunk []T) ([]W, error)
	// Decode stores what Encode returned in the matching part of the receive's
	// buffer, which still holds its old elements.
	Decode func(chunk []T, wire []W) error

	_ struct{} // so that literals name their fields, and there can be more
}

// AsFloat32 returns the codec that carries float64 as float32, in half the bytes.
// It rounds to about 7 digits, and a magnitude beyond 3.4e38 becomes infinite.
func AsFloat32() Codec[float64, float32] {
	return Codec[float64, float32]{
		Encode: func(wire []float32, chunk []float64) ([]float32, error) {
			wire = slices.Grow(wire, len(chunk))[:len(wire)+len(chunk)]
			added := wire[len(wire)-len(chunk):][:len(chunk)]
			for i, x := range chunk {
				added[i] = float32(x)
			}
			return wire, nil
		},
		Decode: func(chunk []float64, wire []float32) error {
			if len(wire) != len(chunk) {
				return fmt.Errorf("%d values came for %d elements; send with AsFloat32 too", len(wire), len(chunk))
			}
			for i, x := range wire {
				chunk[i] = float64(x)
			}
			return nil
		},
	}
}

// SendWith is a [Send] through a codec's Encode, which only [RecvWith] can
// receive. It returns only after that has begun. Its message keeps its place
// among all others, and [Probe] counts it in elements of T.
func SendWith[T, W any](c *Comm, buf []T, codec Codec[T, W], to, tag int) error {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	_, err := startSendWith("SendWith", c, buf, codec, to, tag).Wait()
	return err
}

// IsendWith starts a [SendWith]. buf must not change until the request has been waited for.
func IsendWith[T, W any](c *Comm, buf []T, codec Codec[T, W], to, tag int) Request {
	return startSendWith("IsendWith", c, buf, codec, to, tag)
}

// RecvWith is a [Recv] of a message from [SendWith], through a codec's Decode.
func RecvWith[T, W any](c *Comm, buf []T, codec Codec[T, W], from, tag int) (Status, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	return startRecvWith("RecvWith", c, buf, codec, from, tag).Wait()
}

// IrecvWith starts a [RecvWith]. buf must not be used until the request has been waited for.
func IrecvWith[T, W any](c *Comm, buf []T, codec Codec[T, W], from, tag int) Request {
	return startRecvWith("IrecvWith", c, buf, codec, from, tag)
}

func startSendWith[T, W any](call string, c *Comm, buf []T, codec Codec[T, W], to, tag int) Request {
	if c.recorder != nil {
		defer c.recorder.Call(bytesFor[T](to, len(buf)), 0).End()
	}
	untyped, err := codec.untyped()
	if codec.Encode == nil {
		err = errors.New("the codec's Encode is nil")
	}
	if err != nil {
		return Request{c.core.Refuse(call, err)}
	}
	return Request{c.core.IsendWith(call, memoryOf(buf), untyped, to, tag)}
}

func startRecvWith[T, W any](call string, c *Comm, buf []T, codec Codec[T, W], from, tag int) Request {
	if c.recorder != nil {
		defer c.recorder.Call(0, bytesFor[T](from, len(buf))).End()
	}
	untyped, err := codec.untyped()
	if codec.Decode == nil {
		err = errors.New("the codec's Decode is nil")
	}
	if err != nil {
		return Request{c.core.Refuse(call, err)}
	}
	return Request{c.core.IrecvWith(call, memoryOf(buf), untyped, from, tag)}
}

func (codec Codec[T, W]) untyped() (comm.Codec, error) {
	errT := checkType[T]()
	errW := checkType[W]()
	if err := errors.Join(errT, errW); err != nil {
		return comm.Codec{}, err
	}
	if sizeOf[T]() == 0 || sizeOf[W]() == 0 {
		return comm.Codec{}, errors.New("a codec needs element types of at least one byte")
	}
	return comm.Codec{
		ElemBytes: sizeOf[T](), WireBytes: sizeOf[W](),
		Encode: func(room, chunk []byte) ([]byte, error) {
			wire, err := codec.Encode(elementsOf[W](room[:cap(room)])[:0], elementsOf[T](chunk))
			return memoryOf(wire[:cap(wire)])[:len(wire)*sizeOf[W]()], err
		},
		Decode: func(chunk, wire []byte) error { return codec.Decode(elementsOf[T](chunk), elementsOf[W](wire)) },
	}, nil
}
