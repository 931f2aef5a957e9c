package comm

import (
	"slices"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/schedule"
)

// routine is a collective written as blocking code, for one that a single
// schedule in the engine cannot do. A non-blocking call runs it on a goroutine.
type routine func(*ongoing) error

// ongoing is a call that a routine is doing.
type ongoing struct {
	comm *Comm
	call Collective
	// opened is the engine's, until End. identity is a copy to read.
	opened, identity engine.Call
	inBackground     bool
}

func (c *Comm) open(call *Collective, p *plan, inBackground bool) *ongoing {
	o := &ongoing{comm: c, call: *call, opened: p.part.Call, inBackground: inBackground}
	o.identity = c.engine.Open(&o.opened)
	return o
}

func (o *ongoing) do(r routine) error {
	defer o.comm.engine.End(&o.opened)
	return r(o)
}

func (o *ongoing) begin(r routine) engine.Handle {
	return o.comm.engine.Go(o.call.Call, engine.Task{Work: func() (engine.Status, error) {
		err := o.do(r)
		if err == nil && o.call.Then != nil {
			o.call.Then()
		}
		return engine.Status{}, err
	}})
}

func (o *ongoing) runPart(c *engine.Collective, part int) error {
	c.Call = o.identity
	return o.comm.engine.RunPart(c, part, o.inBackground)
}

// subset is some ranks of a communicator, the caller among them.
type subset struct {
	ranks []int
	seat
}

func (c *Comm) subset(ranks []int) *subset {
	hosts := make([]int, len(ranks))
	for i, rank := range ranks {
		hosts[i] = c.layout.HostOf(rank)
	}
	return &subset{ranks, seat{slices.Index(ranks, c.rank), len(ranks), collective.NewLayout(hosts)}}
}

// among runs a collective of a subset, whose Root is an index into it. Each
// part, from 0 to engine.MaxParts−1, is for one goroutine at a time.
func (o *ongoing) among(sub *subset, part int, call *Collective) error {
	var s shape
	var blocks blockLists
	dst, err := sub.measure(call, &s, &blocks)
	if err != nil {
		return o.comm.Explain(o.call.Call, err)
	}
	var own schedule.Schedule
	collective.Plan(&own, sub.describe(&s, o.comm.site.Model), blocks.Blocks)
	for i := range own.Steps {
		own.Steps[i].Peer = sub.ranks[own.Steps[i].Peer]
	}
	return o.runPart(&engine.Collective{Schedule: &own, Src: call.Src, Dst: dst, Kernel: call.Reduction.Kernel, OnCaller: call.Reduction.isUsers()}, part)
}
