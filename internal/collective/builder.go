package collective

import "github.com/manyrail/manyrail/internal/schedule"

// builder appends steps to a schedule. It drops steps that would do nothing,
// but never a message, and sizes Scratch by what the steps touch.
type builder struct {
	Call
	out *schedule.Schedule
	// stagingOffset is where in Scratch a message may wait to be reduced. An
	// algorithm that keeps data in Scratch sets it past that data.
	stagingOffset int
	inFlight      bool
	// deferred is the Reduce that follows the next Fence, if its Out is not empty.
	deferred schedule.Step
}

func (b *builder) add(step schedule.Step) {
	for _, r := range [...]region{step.Out, step.A, step.B} {
		if r.Space == schedule.Scratch {
			b.out.ScratchBytes = max(b.out.ScratchBytes, r.Offset+r.Length)
		}
	}
	b.out.Steps = append(b.out.Steps, step)
}

func (b *builder) begin(transfer schedule.Step) {
	b.add(transfer)
	b.inFlight = true
}

func (b *builder) send(peer int, data region) {
	b.begin(schedule.Step{Kind: schedule.Send, Peer: peer, A: data})
}

func (b *builder) recv(peer int, out region) {
	b.begin(schedule.Step{Kind: schedule.Recv, Peer: peer, Out: out})
}

// exchange begins a send and a receive, for the algorithms that serve all
// lengths when the ranks are few. A short message leaves first; a long one
// should find its receive posted.
func (b *builder) exchange(to int, data region, from int, out region) {
	if defaultModel.isShort(data.Length) {
		b.send(to, data)
		b.recv(from, out)
	} else {
		b.recv(from, out)
		b.send(to, data)
	}
}

func (b *builder) copy(out, data region) {
	if out != data && out.Length > 0 {
		b.add(schedule.Step{Kind: schedule.Copy, Out: out, A: data})
	}
}

// recvReduce sets out to local combined with a message from peer, the lower
// rank's operand first. A call of fence must follow before another recvReduce.
func (b *builder) recvReduce(peer int, out, local region) {
	switch {
	case b.OnArrival:
		arrival := region{Space: schedule.Arrival, Length: out.Length}
		b.begin(b.combination(schedule.RecvReduce, peer, out, local, arrival))
	case out == local:
		b.recvStaged(peer, out)
	default:
		b.recv(peer, out)
		b.deferred = b.combination(schedule.Reduce, peer, out, local, out)
	}
}

// recvStaged is recvReduce into the local operand, which it leaves alone until
// the fence, so that a send may read it meanwhile.
func (b *builder) recvStaged(peer int, local region) {
	staging := scratch(b.stagingOffset, local.Length)
	b.recv(peer, staging)
	b.deferred = b.combination(schedule.Reduce, peer, local, local, staging)
}

func (b *builder) combination(kind schedule.Kind, peer int, out, local, remote region) schedule.Step {
	if peer < b.Rank {
		return schedule.Step{Kind: kind, Peer: peer, Out: out, A: remote, B: local}
	}
	return schedule.Step{Kind: kind, Peer: peer, Out: out, A: local, B: remote}
}

// fence completes every transfer and reduction that has begun.
func (b *builder) fence() {
	if b.inFlight {
		b.add(schedule.Step{Kind: schedule.Fence})
		b.inFlight = false
	}
	if b.deferred.Out.Length > 0 {
		b.add(b.deferred)
		b.deferred = schedule.Step{}
	}
}
