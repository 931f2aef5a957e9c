package comm

import (
	"errors"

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
}

// Reduction says how a collective combines.
type Reduction struct {
	Kernel reduce.Kernel
	// Name is equal on ranks that use the same built-in kernel. It is 0 for a
	// user's function, which need not commute and runs on the caller's goroutine.
	Name uint32
}

var errConcurrent = errors.New("another goroutine is in a collective on the same communicator; give each its own, from Split")

// Run blocks until this rank's part in a collective is done.
func (c *Comm) Run(call *Collective) error {
	var part engine.Collective
	if err := c.enter(call, &part); err != nil {
		return c.Explain(call.Call, err)
	}
	defer c.inCollective.Store(false)
	return c.engine.Run(&part)
}

// Begin starts a collective that needs no user's function.
func (c *Comm) Begin(call *Collective) engine.Handle {
	var part engine.Collective
	if err := c.enter(call, &part); err != nil {
		return c.Refuse(call.Call, err)
	}
	defer c.inCollective.Store(false)
	return c.engine.Begin(&part)
}

// enter checks a call, sets inCollective, and works out this rank's part.
func (c *Comm) enter(call *Collective, part *engine.Collective) error {
	builtIn := call.Reduction.Name != 0
	shape := collective.Call{
		Kind: call.Kind, Rank: c.rank, Size: len(c.members), Root: call.Root,
		ElemBytes: max(call.ElemBytes, 1), Commutes: builtIn, OnArrival: builtIn,
	}
	if err := c.checkBuffers(call, &shape); err != nil {
		return err
	}
	if c.inCollective.Swap(true) {
		return errConcurrent
	}
	c.sequence = (c.sequence + 1) & MaxTag
	*part = engine.Collective{
		Call: call.Call, Schedule: c.plans.get(&shape), Members: c.members, Rank: c.rank,
		Sequence: c.sequence, Signature: signature(&shape, call.Reduction.Name),
		Src: call.Src, Dst: call.Dst, Kernel: call.Reduction.Kernel, OnCaller: !builtIn,
	}
	return nil
}

// signature hashes what all ranks of a collective must agree on.
func signature(shape *collective.Call, reduction uint32) uint32 {
	h := uint64(shape.Kind)<<32 | uint64(reduction)
	for _, field := range [...]int{shape.Root, shape.Count, shape.ElemBytes, 0} {
		h *= 0x9e3779b97f4a7c15
		h ^= h>>32 ^ uint64(field)
	}
	return uint32(h)
}
