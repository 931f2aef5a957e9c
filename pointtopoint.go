package manyrail

import (
	"github.com/manyrail/manyrail/internal/comm"
	"github.com/manyrail/manyrail/internal/transport"
)

// None of these is −1, so that rank−1 on rank 0 is an error, and matches nothing.
const (
	// AnySource makes a receive take a message from any rank.
	AnySource = comm.Any
	// AnyTag makes a receive take a message with any tag.
	AnyTag = comm.Any
	// NoRank, as a source or a destination, makes a call succeed at once and
	// move nothing. It serves at the edge of a grid.
	NoRank = comm.NoRank
)

// Send sends buf to a rank, and returns when buf may be changed again. That can
// be before the receive begins, but need not be: two ranks that both Send
// before they receive may wait for ever. They should use [Sendrecv] or [Isend].
func Send[T any](c *Comm, buf []T, to, tag int) error {
	if c.recorder != nil {
		defer c.recorder.Call(bytesFor[T](to, len(buf)), 0).End()
	}
	if !isSurelyPlain[T]() {
		if err := checkType[T](); err != nil {
			return c.core.Explain("Send", err)
		}
	}
	return c.core.Send("Send", memoryOf(buf), to, tag)
}

// Ssend is a [Send] that returns only after the matching receive has begun.
func Ssend[T any](c *Comm, buf []T, to, tag int) error {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	_, err := startSend("Ssend", c, buf, to, tag, true).Wait()
	return err
}

// Isend starts a [Send]. buf must not change until the request has been waited for.
func Isend[T any](c *Comm, buf []T, to, tag int) Request {
	return startSend("Isend", c, buf, to, tag, false)
}

// Issend starts an [Ssend]. buf must not change until the request has been waited for.
func Issend[T any](c *Comm, buf []T, to, tag int) Request {
	return startSend("Issend", c, buf, to, tag, true)
}

func startSend[T any](call string, c *Comm, buf []T, to, tag int, synchronous bool) Request {
	if c.recorder != nil {
		defer c.recorder.Call(bytesFor[T](to, len(buf)), 0).End()
	}
	if !isSurelyPlain[T]() {
		if err := checkType[T](); err != nil {
			return Request{c.core.Refuse(call, err)}
		}
	}
	return Request{c.core.Isend(call, memoryOf(buf), to, tag, synchronous)}
}

// Recv waits for a message and stores it at the start of buf. The message may
// be shorter than buf; a longer one is an [ErrTruncated].
func Recv[T any](c *Comm, buf []T, from, tag int) (status Status, err error) {
	if c.recorder != nil {
		defer recordReceive[T](c.recorder.Call(0, 0), &status)
	}
	if !isSurelyPlain[T]() {
		if err := checkType[T](); err != nil {
			return Status{}, c.core.Explain("Recv", err)
		}
	}
	received, err := c.core.Recv("Recv", memoryOf(buf), sizeOf[T](), from, tag)
	return Status(received), err
}

// RecvNew is a [Recv] into a new slice that fits the message.
func RecvNew[T any](c *Comm, from, tag int) (buf []T, status Status, err error) {
	if c.recorder != nil {
		defer recordReceive[T](c.recorder.Call(0, 0), &status)
	}
	if err := checkType[T](); err != nil {
		return nil, Status{}, c.core.Explain("RecvNew", err)
	}
	payload, received, err := c.core.RecvNew("RecvNew", sizeOf[T](), from, tag)
	if err != nil {
		return nil, Status(received), err
	}
	return elementsOf[T](payload), Status(received), nil
}

// Irecv starts a [Recv]. buf must not be used until the request has been waited for.
func Irecv[T any](c *Comm, buf []T, from, tag int) Request {
	if c.recorder != nil {
		defer c.recorder.Call(0, bytesFor[T](from, len(buf))).End()
	}
	if !isSurelyPlain[T]() {
		if err := checkType[T](); err != nil {
			return Request{c.core.Refuse("Irecv", err)}
		}
	}
	return Request{c.core.Irecv("Irecv", memoryOf(buf), sizeOf[T](), from, tag)}
}

// Sendrecv does a [Send] and a [Recv] at once, so that ranks which exchange or
// pass on data cannot block each other. The two slices must not overlap.
func Sendrecv[T any](c *Comm, send []T, to, sendTag int, recv []T, from, recvTag int) (Status, error) {
	if c.recorder != nil {
		defer c.recorder.Call(bytesFor[T](to, len(send)), bytesFor[T](from, len(recv))).End()
	}
	out, err := bytesOf(send)
	if err != nil {
		return Status{}, c.core.Explain("Sendrecv", err)
	}
	status, err := c.core.Sendrecv("Sendrecv", transport.Buffer{Bytes: out}, to, sendTag, transport.Buffer{Bytes: memoryOf(recv)}, sizeOf[T](), from, recvTag)
	return Status(status), err
}

// Probe waits for a message as [Recv] would, but leaves it to be received. The
// status counts it in elements of T. Another goroutine's receive may take it first.
func Probe[T any](c *Comm, from, tag int) (Status, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	if err := checkType[T](); err != nil {
		return Status{}, c.core.Explain("Probe", err)
	}
	status, err := c.core.Probe("Probe", sizeOf[T](), from, tag)
	return Status(status), err
}

// Iprobe is a [Probe] that does not wait, and reports whether there is such a message.
func Iprobe[T any](c *Comm, from, tag int) (status Status, found bool, err error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	if err := checkType[T](); err != nil {
		return Status{}, false, c.core.Explain("Iprobe", err)
	}
	probed, found, err := c.core.Iprobe("Iprobe", sizeOf[T](), from, tag)
	return Status(probed), found, err
}
