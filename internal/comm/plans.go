package comm

import (
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/schedule"
	"github.com/manyrail/manyrail/internal/transport"
)

// plan is how this rank does the calls of one shape.
type plan struct {
	shape    shape
	blocks   collective.Blocks
	schedule schedule.Schedule
	// part is ready for the engine, apart from the call's name and buffers.
	part engine.Collective
	// routine, if set, takes the place of the schedule.
	routine routine
	// buffers are those of its last call.
	buffers extents
}

// plans keeps those of recent calls: a program's loop repeats a few.
type plans struct {
	kept   []*plan
	oldest int
	// latest is that of the last call, if that was even, and the engine did all of it.
	latest *plan
	// blocks are those of the call in hand.
	blocks blockLists
	// amongNeighbours is planned anew for each call.
	amongNeighbours *plan
}

const keptPlans = 8

// planFor checks a call, and returns a plan that holds its buffers until the turn ends.
func (c *Comm) planFor(call *Collective) (*plan, error) {
	if call.Neighbours != nil {
		return c.planAmongNeighbours(call)
	}
	var s shape
	dst, err := c.measure(call, &s, &c.plans.blocks)
	if err != nil {
		return nil, err
	}
	p := c.plans.find(&s)
	if p == nil {
		p = c.plans.replace(&s)
		c.prepare(p)
	}
	p.takeBuffers(call, dst)
	if c.plans.latest = nil; p.routine == nil && !s.usersFunction && !s.uneven() {
		c.plans.latest, p.buffers = p, extentsOf(call)
	}
	return p, nil
}

// extents are all that the checks of an even call ask of its buffers.
type extents struct {
	dstBytes, srcBytes int
	// distance is from Dst to Src if they overlap, and otherwise apart.
	distance int
}

const apart = math.MinInt

func extentsOf(call *Collective) extents {
	distance := int(address(call.Src) - address(call.Dst))
	if distance >= len(call.Dst) || -distance >= len(call.Src) {
		distance = apart
	}
	return extents{len(call.Dst), len(call.Src), distance}
}

func (p *plan) isRepeatedBy(call *Collective) bool {
	s := &p.shape
	return call.Kind == s.kind && max(call.ElemBytes, 1) == s.elemBytes && call.Root == s.root && call.Reduction.Name == s.reduction &&
		call.Purpose == s.purpose && call.TakesShorter == s.takesShorter && !call.Reduction.isUsers() && extentsOf(call) == p.buffers
}

func (p *plan) takeBuffers(call *Collective, dst []byte) {
	p.part.Name, p.part.Src, p.part.Dst, p.part.Kernel = call.Call, call.Src, dst, call.Reduction.Kernel
}

func (p *plan) forgetBuffers() {
	p.part.Src, p.part.Dst, p.part.Kernel, p.part.Then = nil, nil, nil, nil
}

func (ps *plans) find(s *shape) *plan {
	for _, p := range ps.kept {
		if p.shape == *s && (!s.uneven() || slices.Equal(p.blocks.Src, ps.blocks.Src) && slices.Equal(p.blocks.Dst, ps.blocks.Dst)) {
			return p
		}
	}
	return nil
}

func (ps *plans) replace(s *shape) *plan {
	if len(ps.kept) < keptPlans {
		ps.kept = append(ps.kept, new(plan))
	}
	p := ps.kept[ps.oldest]
	ps.oldest = (ps.oldest + 1) % keptPlans
	p.shape, p.blocks.Src, p.blocks.Dst = *s, p.blocks.Src[:0], p.blocks.Dst[:0]
	if s.uneven() {
		p.blocks.Src, p.blocks.Dst = append(p.blocks.Src, ps.blocks.Src...), append(p.blocks.Dst, ps.blocks.Dst...)
	}
	return p
}

func (c *Comm) prepare(p *plan) {
	s := &p.shape
	if p.routine = nil; c.prefersSwitch(s) {
		p.routine = c.routeToSwitch(s).run
	} else {
		collective.Plan(&p.schedule, c.describe(s, c.site.Model), p.blocks)
	}
	p.part = engine.Collective{
		Call:     engine.Call{Group: c.group, Signature: signature(s, &p.blocks), Root: -1, Count: -1, ElemBytes: s.elemBytes},
		Schedule: &p.schedule, OnCaller: s.usersFunction, TakesShorter: s.takesShorter,
	}
	if s.hasRoot() {
		p.part.Root = s.root
	}
	if !s.uneven() && s.kind != collective.Barrier && s.purpose == 0 {
		p.part.Count = s.count
	}
}

// describe returns what the schedule of a call depends on.
func (seat *seat) describe(s *shape, model *cost.Model) collective.Call {
	builtIn := s.reduction != 0
	return collective.Call{
		Kind: s.kind, Rank: seat.rank, Size: seat.size, Root: s.root, Count: s.count, ElemBytes: s.elemBytes,
		Commutes: builtIn, OnArrival: builtIn && transport.Grain%s.elemBytes == 0, InPlace: s.inPlace, Layout: seat.layout, Model: model,
	}
}

// detach returns a routine that runs the plan's schedule, on its present buffers, after the turn has ended.
func (p *plan) detach() routine {
	part := p.part
	part.Schedule = new(schedule.Schedule)
	part.Schedule.CopyFrom(&p.schedule)
	return func(o *ongoing) error { return o.runPart(&part, 0) }
}
