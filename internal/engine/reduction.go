package engine

import (
	"github.com/manyrail/manyrail/internal/reduce"
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

// reduction is the layout of a receive that combines each piece with local
// data as it arrives, straight from the transport's memory.
type reduction struct {
	kernel       reduce.Kernel
	out, local   []byte
	arrivalFirst bool
}

func (c *Collective) reduction(step *schedule.Step, scratch []byte) reduction {
	local, arrivalFirst := step.A, step.A.Space == schedule.Arrival
	if arrivalFirst {
		local = step.B
	}
	return reduction{c.Kernel, c.bytes(step.Out, scratch), c.bytes(local, scratch), arrivalFirst}
}

// IrecvReduce starts a receive that sets out to local combined with the message, in that order.
func (e *Engine) IrecvReduce(call string, pattern *Pattern, kernel reduce.Kernel, out, local []byte) Handle {
	e.lock()
	r, layout := e.newRequest(call, pattern.Peer), reuse(&e.freeReductions)
	*layout = reduction{kernel, out, local, false}
	e.startReceive(r, pattern, transport.Buffer{Layout: layout})
	return e.started(r)
}

func (r *reduction) Size() int { return len(r.out) }

func (r *reduction) Unpack(piece []byte, offset int) {
	out, local := r.out[offset:offset+len(piece)], r.local[offset:offset+len(piece)]
	if r.arrivalFirst {
		r.kernel(out, piece, local)
	} else {
		r.kernel(out, local, piece)
	}
}

func (*reduction) Pack([]byte, int) { panic("engine: a reduction is never sent") }
