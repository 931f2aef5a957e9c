package comm

import (
	"errors"
	"reflect"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/reduce"
)

// Collective is one call of a collective.
type Collective struct {
	// Call is the user's name for it.
	Call      string
	Kind      collective.Kind
	Dst, Src  []byte
	ElemBytes int
	Root      int
	Reduction Reduction
	// DstShares and SrcShares are for a buffer that holds an unequal share for each rank.
	DstShares, SrcShares Shares
	// Then, if set, is called when a collective from Begin has succeeded, before
	// its request completes. It must be quick, and not call into the engine.
	Then    func()
	Purpose Purpose
	// Neighbours, if set, makes an Alltoallv one among them. The shares are then one for each, with offsets.
	Neighbours *Neighbours
	// TakesShorter lets a block of a Gatherv, Scatterv or Alltoallv be longer than what another rank sends for it.
	TakesShorter bool
}

// Purpose sets an exchange within a larger call apart from the program's own collectives.
type Purpose uint8

const (
	// ForCounts is that of the counts for the collective that follows.
	ForCounts Purpose = iota + 1
	forSplit
)

// Shares gives each rank's count of elements, and its offset. With no Offsets they lie end to end.
type Shares struct{ Counts, Offsets []int }

// Reduction says how a collective combines.
type Reduction struct {
	Kernel reduce.Kernel
	// Name is equal on ranks that use the same built-in kernel. It is 0 for a
	// user's function, which need not commute and never runs under the engine's lock.
	Name uint32
}

// NameOf returns the Name of a built-in reduction.
func NameOf(op reduce.Op, kind reflect.Kind) uint32 { return uint32(op)<<8 | uint32(kind) }

// ForeignName returns the Name of a built-in reduction that package reduce, and so the switch, does not know.
func ForeignName(number uint16) uint32 { return (uint32(number) + 1) << 16 }

// builtIn takes a Reduction's Name apart.
func builtIn(name uint32) (reduce.Op, reflect.Kind) {
	return reduce.Op(name >> 8), reflect.Kind(name & 0xff)
}

func (r *Reduction) isUsers() bool { return r.Name == 0 && r.Kernel != nil }

var errConcurrent = errors.New("another goroutine is in a collective on the same communicator; give each its own, from Dup")

func (c *Comm) takeTurn() error {
	if c.inCollective.Swap(true) {
		return errConcurrent
	}
	if err := c.whyClosed(); err != nil {
		c.endTurn()
		return err
	}
	return nil
}

func (c *Comm) endTurn() { c.inCollective.Store(false) }

// Run blocks until this rank's part in a collective is done.
func (c *Comm) Run(call *Collective) error {
	if err := c.takeTurn(); err != nil {
		return c.Explain(call.Call, err)
	}
	// A call like the last needs no checks, and with no user's function it cannot panic.
	if p := c.plans.latest; p != nil && p.isRepeatedBy(call) {
		p.takeBuffers(call, call.Dst)
		err := c.engine.Run(&p.part)
		p.forgetBuffers()
		c.endTurn()
		return err
	}
	return c.planAndRun(call)
}

func (c *Comm) planAndRun(call *Collective) error {
	defer c.endTurn()
	p, err := c.planFor(call)
	if err != nil {
		return c.Explain(call.Call, err)
	}
	defer p.forgetBuffers()
	if p.routine != nil {
		return c.open(call, p, false).do(p.routine)
	}
	return c.engine.Run(&p.part)
}

// Begin starts a collective.
func (c *Comm) Begin(call *Collective) engine.Handle {
	if err := c.takeTurn(); err != nil {
		return c.Refuse(call.Call, err)
	}
	defer c.endTurn()
	p, err := c.planFor(call)
	if err != nil {
		return c.Refuse(call.Call, err)
	}
	defer p.forgetBuffers()
	switch {
	case p.routine != nil:
		return c.open(call, p, true).begin(p.routine)
	case p.part.OnCaller:
		return c.open(call, p, true).begin(p.detach())
	}
	p.part.Then = call.Then
	return c.engine.Begin(&p.part)
}
