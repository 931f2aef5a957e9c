package comm

import (
	"errors"
	"fmt"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
)

// fromNoRank is the status of a receive from NoRank.
var fromNoRank = engine.Status{Source: NoRank, Tag: Any}

func validTag(tag int) bool { return uint(tag) <= MaxTag }

func badTag(tag int) error {
	return fmt.Errorf("tag %d is out of range: tags run from 0 to %d, and only a receive may use AnyTag", tag, MaxTag)
}

// canSend reports false for NoRank and for bad arguments.
func (c *Comm) canSend(to, tag int) bool { return c.has(to) && validTag(tag) && c.closed.Load() == nil }

func (c *Comm) checkDestination(to, tag int) error {
	switch err := c.whyClosed(); {
	case err != nil:
		return err
	case to == Any:
		return errors.New("the destination is AnySource, which only a receive may use")
	case !c.has(to) && to != NoRank:
		return fmt.Errorf("%w; use NoRank to send to nobody", c.badRank("destination rank", to))
	case !validTag(tag):
		return badTag(tag)
	}
	return nil
}

func (c *Comm) checkSource(from, tag int) error {
	switch err := c.whyClosed(); {
	case err != nil:
		return err
	case !c.has(from) && from != Any && from != NoRank:
		return fmt.Errorf("%w; use AnySource for any, or NoRank for none", c.badRank("source rank", from))
	case !validTag(tag) && tag != Any:
		return badTag(tag)
	}
	return nil
}

func (c *Comm) envelope(to, tag int) transport.Envelope {
	return transport.Envelope{Context: c.members[to].Context, Source: int32(c.rank), Tag: int32(tag)}
}

// canReceive reports false for NoRank and for bad arguments.
func (c *Comm) canReceive(from, tag int) bool {
	return (c.has(from) || from == Any) && (validTag(tag) || tag == Any) && c.closed.Load() == nil
}

// sender returns the rank in the job of a source, which may be Any.
func (c *Comm) sender(from int) int {
	if c.has(from) {
		return int(c.members[from].Peer)
	}
	return Any
}

func (c *Comm) wanted(from, tag int) transport.Envelope {
	return transport.Envelope{Context: c.group.Context, Source: int32(from), Tag: int32(tag)}
}

// pattern reports what canReceive does.
func (c *Comm) pattern(p *engine.Pattern, from, tag, elemBytes int) bool {
	p.Peer, p.Envelope, p.ElemBytes = c.sender(from), c.wanted(from, tag), elemBytes
	return c.canReceive(from, tag)
}

// Send blocks until payload may be reused. call is the user's name for the operation.
func (c *Comm) Send(call string, payload []byte, to, tag int) error {
	if !c.canSend(to, tag) || c.site.Strict {
		_, err := c.Isend(call, payload, to, tag, false).Wait()
		return err
	}
	return c.engine.Send(call, int(c.members[to].Peer), c.envelope(to, tag), payload)
}

// SendBuffer is a Send from memory that may have a layout.
func (c *Comm) SendBuffer(call string, buffer transport.Buffer, to, tag int) error {
	switch {
	case buffer.Layout == nil:
		return c.Send(call, buffer.Bytes, to, tag)
	case to == c.rank:
		// Only plain memory is copied, and so needs no other goroutine to receive it.
		packed := make([]byte, buffer.Size())
		buffer.Read(packed, 0)
		return c.Send(call, packed, to, tag)
	}
	_, err := c.IsendBuffer(call, buffer, to, tag).Wait()
	return err
}

// Isend starts a send.
func (c *Comm) Isend(call string, payload []byte, to, tag int, synchronous bool) engine.Handle {
	if synchronous || c.site.Strict || !c.canSend(to, tag) {
		return c.startSend(call, transport.Buffer{Bytes: payload}, to, tag, synchronous)
	}
	return c.engine.IsendBytes(call, int(c.members[to].Peer), c.envelope(to, tag), payload)
}

// IsendBuffer starts a send from memory that may have a layout.
func (c *Comm) IsendBuffer(call string, buffer transport.Buffer, to, tag int) engine.Handle {
	return c.startSend(call, buffer, to, tag, false)
}

func (c *Comm) startSend(call string, buffer transport.Buffer, to, tag int, synchronous bool) engine.Handle {
	if !c.canSend(to, tag) {
		return c.engine.Finished(call, engine.Status{}, c.checkDestination(to, tag))
	}
	return c.engine.Isend(call, int(c.members[to].Peer), c.envelope(to, tag), buffer, synchronous || c.site.Strict)
}

// Recv blocks until a message is in payload.
func (c *Comm) Recv(call string, payload []byte, elemBytes, from, tag int) (engine.Status, error) {
	if !c.canReceive(from, tag) {
		return c.noMessage(call, from, tag).Wait()
	}
	return c.engine.Recv(call, c.sender(from), c.wanted(from, tag), payload, elemBytes)
}

// RecvNew blocks until a message has come, and returns it in new memory.
func (c *Comm) RecvNew(call string, elemBytes, from, tag int) ([]byte, engine.Status, error) {
	var p engine.Pattern
	if !c.pattern(&p, from, tag, elemBytes) {
		status, err := c.noMessage(call, from, tag).Wait()
		return nil, status, err
	}
	var payload []byte
	status, err := c.engine.IrecvNew(call, &p, &payload).Wait()
	return payload, status, err
}

// Irecv starts a receive.
func (c *Comm) Irecv(call string, payload []byte, elemBytes, from, tag int) engine.Handle {
	if !c.canReceive(from, tag) {
		return c.noMessage(call, from, tag)
	}
	return c.engine.IrecvBytes(call, c.sender(from), c.wanted(from, tag), payload, elemBytes)
}

// IrecvBuffer starts a receive into memory that may have a layout.
func (c *Comm) IrecvBuffer(call string, buffer transport.Buffer, elemBytes, from, tag int) engine.Handle {
	var p engine.Pattern
	if !c.pattern(&p, from, tag, elemBytes) {
		return c.noMessage(call, from, tag)
	}
	return c.engine.Irecv(call, &p, buffer)
}

// Probe blocks until a matching message is there.
func (c *Comm) Probe(call string, elemBytes, from, tag int) (engine.Status, error) {
	var p engine.Pattern
	if !c.pattern(&p, from, tag, elemBytes) {
		return c.noMessage(call, from, tag).Wait()
	}
	return c.engine.Probe(call, &p, nil)
}

// Iprobe is a Probe that does not wait.
func (c *Comm) Iprobe(call string, elemBytes, from, tag int) (status engine.Status, found bool, err error) {
	var p engine.Pattern
	if !c.pattern(&p, from, tag, elemBytes) {
		status, err = c.noMessage(call, from, tag).Wait()
		return status, err == nil, err
	}
	return c.engine.Iprobe(call, &p, nil)
}

func (c *Comm) noMessage(call string, from, tag int) engine.Handle {
	if err := c.checkSource(from, tag); err != nil {
		return c.Refuse(call, err)
	}
	return c.engine.Finished(call, fromNoRank, nil)
}

// Sendrecv sends and receives at once. It starts neither if either has a bad argument.
func (c *Comm) Sendrecv(call string, out transport.Buffer, to, sendTag int, in transport.Buffer, elemBytes, from, recvTag int) (engine.Status, error) {
	err := c.checkDestination(to, sendTag)
	if err == nil {
		err = c.checkSource(from, recvTag)
	}
	if err == nil && to != NoRank && from != NoRank && Overlap(out.Bytes, in.Bytes) {
		err = errors.New("the two buffers overlap; receive into another slice")
	}
	if err != nil {
		return engine.Status{}, c.Explain(call, err)
	}
	receive := c.IrecvBuffer(call, in, elemBytes, from, recvTag)
	sendErr := c.SendBuffer(call, out, to, sendTag)
	status, err := receive.Wait()
	if sendErr != nil {
		return status, sendErr
	}
	return status, err
}
