package collective

import "github.com/manyrail/manyrail/internal/schedule"

// builder appends steps to a schedule's last strand. It drops steps that would
// do nothing, but never a message, and sizes Scratch by what the steps touch.
//
// Its Call is what an algorithm sees, which may be one segment of the real call,
// among some of its ranks. A copy of a builder thus serves for an inner
// collective, and the Scratch that the copy reserves is free again afterwards.
type builder struct {
	Call
	group group
	// src and dst are the input and the output, and are equal in a call in
	// place. Where one holds all ranks' shares, only its start matters.
	src, dst region
	shares   shares
	incoming []Block // the shares of dst in an Alltoallv
	far      bool    // whether peers may be on other hosts

	out *schedule.Schedule
	// reserved is where the free part of Scratch begins.
	reserved int
	// deferred is the Reduce that follows the next Fence, if its Out is not empty.
	deferred schedule.Step
}

// group maps an algorithm's ranks to the communicator's.
type group struct {
	ranks []int // nil if they are the same
	root  int   // the communicator's rank for Root, whatever the list says
}

func (b *builder) realRank(rank int) int {
	switch {
	case b.group.ranks == nil:
		return rank
	case rank == b.Root:
		return b.group.root
	}
	return b.group.ranks[rank]
}

// scratch is a part of the free Scratch, where recvReduce also stages a message
// if its result replaces its operand.
func (b *builder) scratch(offset, length int) region {
	return region{Space: schedule.Scratch, Offset: b.reserved + offset, Length: length}
}

// reserve takes Scratch that staging and inner collectives will leave alone.
func (b *builder) reserve(length int) region {
	r := b.scratch(0, length)
	b.reserved += length
	return r
}

// reserveFor returns a vector of which only one span exists.
func (b *builder) reserveFor(s span) region {
	vector := b.reserve(s.length())
	vector.Offset -= s.lo
	return vector
}

// strand returns the steps of the strand so far.
func (b *builder) strand() []schedule.Step { return b.out.Strand(len(b.out.Forks)) }

func (b *builder) add(step schedule.Step) {
	b.touch(step.Out)
	b.touch(step.A)
	b.touch(step.B)
	b.out.Steps = append(b.out.Steps, step)
}

func (b *builder) touch(r region) {
	if r.Space == schedule.Scratch {
		b.out.ScratchBytes = max(b.out.ScratchBytes, r.Offset+r.Length)
	}
}

// payload keeps an empty message from pointing outside a buffer.
func payload(r region) region {
	if r.Length == 0 {
		return nothing
	}
	return r
}

// send goes ahead of a receive just before it, if its message leaves at once.
// A blocking call can then take both steps on the spot.
func (b *builder) send(peer int, data region) {
	b.add(schedule.Step{Kind: schedule.Send, Peer: b.realRank(peer), A: payload(data)})
	steps, link := b.strand(), linkOf(b.Model, b.far)
	if n := len(steps); n > 1 && steps[n-2].Kind.Receives() && (link.Short(data.Length) || !b.far && data.Length <= link.EagerBytes) {
		steps[n-2], steps[n-1] = steps[n-1], steps[n-2]
	}
}

func (b *builder) recv(peer int, out region) {
	b.add(schedule.Step{Kind: schedule.Recv, Peer: b.realRank(peer), Out: payload(out)})
}

func (b *builder) exchange(to int, data region, from int, out region) {
	b.recv(from, out)
	b.send(to, data)
}

// copy extends the last step, if that copied the bytes just before.
func (b *builder) copy(out, data region) {
	if out == data || out.Length == 0 {
		return
	}
	if steps := b.strand(); len(steps) > 0 && out.Space != data.Space {
		if last := &steps[len(steps)-1]; last.Kind == schedule.Copy && adjoins(last.Out, out) && adjoins(last.A, data) {
			last.Out.Length += out.Length
			last.A.Length += out.Length
			b.touch(out)
			return
		}
	}
	b.add(schedule.Step{Kind: schedule.Copy, Out: out, A: data})
}

func adjoins(first, second region) bool {
	return first.Space == second.Space && first.Offset+first.Length == second.Offset
}

func (b *builder) reduce(out, left, right region) {
	if out.Length > 0 {
		b.add(schedule.Step{Kind: schedule.Reduce, Out: out, A: left, B: right})
	}
}

// recvReduce sets out to local combined with a message from peer, the lower
// rank's operand first. A call of fence must follow before another recvReduce.
func (b *builder) recvReduce(peer int, out, local region) {
	b.recvCombined(peer, out, local, peer < b.Rank)
}

// recvCombined is recvReduce with the order of the operands given.
func (b *builder) recvCombined(peer int, out, local region, remoteFirst bool) {
	switch {
	case out.Length == 0:
		b.recv(peer, nothing)
	case b.OnArrival:
		step := combination(out, local, region{Space: schedule.Arrival, Length: out.Length}, remoteFirst)
		step.Kind, step.Peer = schedule.RecvReduce, b.realRank(peer)
		b.add(step)
	case out == local:
		b.recvStaged(peer, out, remoteFirst)
	default:
		b.recv(peer, out)
		b.deferred = combination(out, local, out, remoteFirst)
	}
}

// recvStaged is recvCombined into the local operand, which it leaves alone until
// the fence, so that a send may read it meanwhile.
func (b *builder) recvStaged(peer int, local region, remoteFirst bool) {
	staging := b.scratch(0, local.Length)
	b.recv(peer, staging)
	b.deferred = combination(local, local, staging, remoteFirst)
}

func combination(out, local, remote region, remoteFirst bool) schedule.Step {
	if remoteFirst {
		return schedule.Step{Kind: schedule.Reduce, Out: out, A: remote, B: local}
	}
	return schedule.Step{Kind: schedule.Reduce, Out: out, A: local, B: remote}
}

// fence completes every transfer and reduction that has begun.
func (b *builder) fence() {
	if b.inFlight() {
		b.add(schedule.Step{Kind: schedule.Fence})
	}
	b.reduce(b.deferred.Out, b.deferred.A, b.deferred.B)
	b.deferred = schedule.Step{}
}

func (b *builder) inFlight() bool {
	steps := b.strand()
	for i := len(steps) - 1; i >= 0; i-- {
		if kind := steps[i].Kind; kind != schedule.Copy && kind != schedule.Reduce {
			return kind != schedule.Fence
		}
	}
	return false
}
