package comm

// Messages for a caller that has checked its ranks and tags, and passes no NoRank. Statuses count bytes.
// Those that start a request work on a freed communicator too, as MPI's persistent requests must.

import (
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
)

// SendFrom is SendBuffer.
func (c *Comm) SendFrom(call string, buffer *transport.Buffer, to, tag int) error {
	if buffer.Layout != nil {
		return c.SendBuffer(call, *buffer, to, tag)
	}
	return c.Send(call, buffer.Bytes, to, tag)
}

// StartSend starts a send that can be recalled. It returns the zero Handle if the message has left at once.
func (c *Comm) StartSend(call string, buffer *transport.Buffer, to, tag int, synchronous bool) engine.Handle {
	return c.engine.IsendRecallable(call, int(c.members[to].Peer), c.envelope(to, tag), buffer, synchronous || c.site.Strict)
}

// StartRecv starts a receive.
func (c *Comm) StartRecv(call string, buffer *transport.Buffer, from, tag int) engine.Handle {
	if buffer.Layout == nil {
		return c.engine.IrecvBytes(call, c.sender(from), c.wanted(from, tag), buffer.Bytes, 1)
	}
	var p engine.Pattern
	c.pattern(&p, from, tag, 1)
	return c.engine.Irecv(call, &p, *buffer)
}

// RecvInto blocks until a message is in memory that may have a layout.
func (c *Comm) RecvInto(call string, buffer *transport.Buffer, from, tag int) (engine.Status, error) {
	if buffer.Layout != nil {
		return c.StartRecv(call, buffer, from, tag).Wait()
	}
	return c.Recv(call, buffer.Bytes, 1, from, tag)
}

// Look is a Probe, or an Iprobe unless wait is set. It moves the message to claim, unless that is nil.
func (c *Comm) Look(call string, from, tag int, claim *engine.Claim, wait bool) (status engine.Status, found bool, err error) {
	var p engine.Pattern
	c.pattern(&p, from, tag, 1)
	if !wait {
		return c.engine.Iprobe(call, &p, claim)
	}
	status, err = c.engine.Probe(call, &p, claim)
	return status, err == nil, err
}

// Flush sends what rails have gathered, for a wait whose sends were complete as they started.
func (c *Comm) Flush() {
	if c.Hosts() > 1 {
		c.engine.Flush()
	}
}

// Promise returns a request that the program completes.
func (c *Comm) Promise(call string) engine.Handle { return c.engine.Promise(call) }

// Post sends a message if that needs no waiting, and reports whether it did.
func (c *Comm) Post(buffer *transport.Buffer, to, tag int) bool {
	return c.engine.Post(int(c.members[to].Peer), c.envelope(to, tag), buffer)
}
