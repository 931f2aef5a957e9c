package engine

import (
	"github.com/manyrail/manyrail/internal/reduce"
	"github.com/manyrail/manyrail/internal/schedule"
)

// reduction is the layout of a receive that combines each piece with local
// data as it arrives, straight from the transport's memory.
type reduction struct {
	kernel       reduce.Kernel
	out, local   []byte
	arrivalFirst bool
}

func (c *Collective) reduction(step *schedule.Step, scratch []byte) reduction {
	local, arrivalFirst := localOperand(step)
	return reduction{c.Kernel, c.bytes(step.Out, scratch), c.bytes(local, scratch), arrivalFirst}
}

func localOperand(step *schedule.Step) (local schedule.Region, arrivalFirst bool) {
	if step.A.Space == schedule.Arrival {
		return step.B, true
	}
	return step.A, false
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
