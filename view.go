package manyrail

import (
	"errors"

	"github.com/manyrail/manyrail/internal/transport"
	"github.com/manyrail/manyrail/internal/view"
)

// View is chosen elements of a slice, in order, to be sent or received where
// they lie. Its message is that of a slice of those elements, so the other rank
// may use a plain slice, or a view of another form.
//
// A View is a small value that refers to its slice, and never changes. Make it
// once and use it often: that allocates nothing. Bad arguments to [Strided],
// [Indexed] or [Subarray] are reported by each call that uses the view. One that
// has an element twice can be sent, but not received into. The zero View is empty.
type View[T any] struct {
	_      [0]func() // == would not say whether two views hold the same elements
	layout *view.Layout
	err    error
}

// Strided returns a view of count blocks of blockLen elements each. The first
// starts at buf[0], and each other stride elements after the start of the last.
func Strided[T any](buf []T, count, blockLen, stride int) View[T] {
	layout, err := view.Strided(arrayOf(buf), count, blockLen, stride)
	return View[T]{layout: layout, err: err}
}

// Indexed returns a view of buf[indices[0]], buf[indices[1]] and so on. Later
// changes to indices do not affect it.
func Indexed[T any](buf []T, indices []int) View[T] {
	layout, err := view.Indexed(arrayOf(buf), indices)
	return View[T]{layout: layout, err: err}
}

// Subarray returns a view of a box within an array of the given shape, which
// lies at the start of buf. In dimension d, the box has size[d] elements from
// start[d] on. Both are in row-major order: the last dimension varies fastest.
func Subarray[T any](buf []T, shape, start, size []int) View[T] {
	layout, err := view.Subarray(arrayOf(buf), shape, start, size)
	return View[T]{layout: layout, err: err}
}

func arrayOf[T any](buf []T) view.Array {
	return view.Array{Memory: memoryOf(buf), Len: len(buf), ElemBytes: sizeOf[T]()}
}

// Len returns the number of elements in the view, or 0 if its arguments were bad.
func (v View[T]) Len() int {
	if v.layout == nil {
		return 0
	}
	return v.layout.Len()
}

func (v View[T]) source() (transport.Buffer, error) {
	if err := checkType[T](); err != nil {
		return transport.Buffer{}, err
	}
	if v.layout == nil {
		return transport.Buffer{}, v.err
	}
	return v.layout.Buffer(), nil
}

func (v View[T]) destination() (transport.Buffer, error) {
	buffer, err := v.source()
	if err == nil && v.layout != nil {
		err = v.layout.CheckReceive()
	}
	return buffer, err
}

// SendView is a [Send] of a view's elements.
func SendView[T any](c *Comm, v View[T], to, tag int) error {
	if c.recorder != nil {
		defer c.recorder.Call(bytesFor[T](to, v.Len()), 0).End()
	}
	buffer, err := v.source()
	if err != nil {
		return c.core.Explain("SendView", err)
	}
	return c.core.SendBuffer("SendView", buffer, to, tag)
}

// IsendView starts a [SendView]. The view's elements must not change until the
// request has been waited for; the rest of its slice may.
func IsendView[T any](c *Comm, v View[T], to, tag int) Request {
	if c.recorder != nil {
		defer c.recorder.Call(bytesFor[T](to, v.Len()), 0).End()
	}
	buffer, err := v.source()
	if err != nil {
		return Request{c.core.Refuse("IsendView", err)}
	}
	return Request{c.core.IsendBuffer("IsendView", buffer, to, tag)}
}

// RecvView is a [Recv] into a view's elements. A short message fills the first
// of them; a long one is an [ErrTruncated].
func RecvView[T any](c *Comm, v View[T], from, tag int) (Status, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, bytesFor[T](from, v.Len())).End()
	}
	buffer, err := v.destination()
	if err != nil {
		return Status{}, c.core.Explain("RecvView", err)
	}
	if buffer.Layout == nil {
		status, err := c.core.Recv("RecvView", buffer.Bytes, sizeOf[T](), from, tag)
		return Status(status), err
	}
	return Request{c.core.IrecvBuffer("RecvView", buffer, sizeOf[T](), from, tag)}.Wait()
}

// IrecvView starts a [RecvView]. The view's elements must not be used until the
// request has been waited for; the rest of its slice may.
func IrecvView[T any](c *Comm, v View[T], from, tag int) Request {
	if c.recorder != nil {
		defer c.recorder.Call(0, bytesFor[T](from, v.Len())).End()
	}
	buffer, err := v.destination()
	if err != nil {
		return Request{c.core.Refuse("IrecvView", err)}
	}
	return Request{c.core.IrecvBuffer("IrecvView", buffer, sizeOf[T](), from, tag)}
}

var errViewsOverlap = errors.New("the two views overlap; receive into elements that are not being sent")

// SendrecvView is a [Sendrecv] of views. They may be of one slice, as two faces
// of a cube are, but it is an error if they have an element in common.
func SendrecvView[T any](c *Comm, send View[T], to, sendTag int, recv View[T], from, recvTag int) (Status, error) {
	if c.recorder != nil {
		defer c.recorder.Call(bytesFor[T](to, send.Len()), bytesFor[T](from, recv.Len())).End()
	}
	const call = "SendrecvView"
	out, err := send.source()
	if err != nil {
		return Status{}, c.core.Explain(call, err)
	}
	in, err := recv.destination()
	if err != nil {
		return Status{}, c.core.Explain(call, err)
	}
	if to != NoRank && from != NoRank && send.Len() > 0 && recv.Len() > 0 && recv.layout.Overlaps(send.layout) {
		return Status{}, c.core.Explain(call, errViewsOverlap)
	}
	status, err := c.core.Sendrecv(call, out, to, sendTag, in, sizeOf[T](), from, recvTag)
	return Status(status), err
}
