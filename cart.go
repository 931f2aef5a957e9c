package manyrail

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/comm"
	"github.com/manyrail/manyrail/internal/grid"
)

// Cart is a communicator whose ranks form a grid. They are numbered in
// row-major order: the last coordinate varies fastest. Pass its Comm to
// functions such as [Send].
type Cart struct {
	*Comm
	grid grid.Grid
}

// Cart is a collective that arranges ranks in a grid with the given lengths,
// and keeps their numbers. Ranks beyond the grid get nil. Zeros in dims stand
// for lengths that use all ranks and are as even as possible, the longest
// first: 72 ranks make 9×8. A periodic dimension wraps around; nil means that
// none does. Neither slice is changed or kept.
//
// If any rank's arguments are bad, or describe another grid, all get an error.
func (c *Comm) Cart(dims []int, periodic []bool) (*Cart, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	cart := &Cart{grid: grid.Grid{Periodic: make([]bool, len(dims))}}
	copy(cart.grid.Periodic, periodic)
	var err error
	if periodic != nil && len(periodic) != len(dims) {
		err = fmt.Errorf("dims has %d dimensions and periodic has %d", len(dims), len(periodic))
	} else {
		cart.grid.Dims, err = grid.Fill(dims, c.Size())
	}
	if err := c.agreeOnGrid("Cart", fmt.Sprintf("dims %v and periodic %v", cart.grid.Dims, cart.grid.Periodic), err); err != nil {
		return nil, err
	}
	color := 0
	if c.Rank() >= cart.grid.Size() {
		color = -1
	}
	if cart.Comm, err = c.split("Cart", color, 0); cart.Comm == nil {
		return nil, err
	}
	return cart, nil
}

// Dup is a [Comm.Dup] that keeps the grid.
func (c *Cart) Dup() (*Cart, error) {
	twin, err := c.Comm.Dup()
	if err != nil {
		return nil, err
	}
	return &Cart{twin, c.grid}, nil
}

// Free is a [Comm.Free]. Freeing the nil that a rank beyond the grid gets does nothing.
func (c *Cart) Free() error {
	if c == nil {
		return nil
	}
	return c.Comm.Free()
}

// Sub is a collective that cuts the grid into smaller ones, which have only the
// dimensions marked in keep, and returns the caller's. {false, true} gives each
// rank of a matrix its row. If any rank's keep is bad or differs, all get an error.
func (c *Cart) Sub(keep []bool) (*Cart, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	var err error
	if len(keep) != len(c.grid.Dims) {
		err = fmt.Errorf("keep has %d dimensions, but the grid has %d", len(keep), len(c.grid.Dims))
	}
	if err := c.agreeOnGrid("Sub", fmt.Sprintf("keep %v", keep), err); err != nil {
		return nil, err
	}
	shape, color := c.grid.Sub(c.Rank(), keep)
	part := &Cart{grid: shape}
	if part.Comm, err = c.split("Sub", color, 0); err != nil {
		return nil, err
	}
	return part, nil
}

// agreeOnGrid is a collective that fails on all ranks if one has a problem with its
// arguments, or if they differ.
func (c *Comm) agreeOnGrid(call, arguments string, problem error) error {
	const refused = 0
	mine := uint64(refused)
	if problem == nil {
		hash := fnv.New64a()
		hash.Write([]byte(arguments))
		mine = hash.Sum64() | 1
	}
	all := make([]uint64, c.Size())
	err := run(c, &comm.Collective{Call: call, Kind: collective.Allgather}, all, []uint64{mine})
	other := slices.IndexFunc(all, func(theirs uint64) bool { return theirs != mine })
	switch {
	case problem != nil:
		return c.core.Explain(call, problem)
	case err != nil:
		return err
	case slices.Contains(all, refused):
		return c.core.Explain(call, fmt.Errorf("rank %d gave bad arguments", slices.Index(all, refused)))
	case other >= 0:
		return c.core.Explain(call, fmt.Errorf("rank %d has %s, but rank %d differs; all must give the same", c.Rank(), arguments, other))
	}
	return nil
}

// Dims returns the grid's length in each dimension, in a new slice.
func (c *Cart) Dims() []int { return slices.Clone(c.grid.Dims) }

// Coords returns a rank's place in the grid, in a new slice.
func (c *Cart) Coords(rank int) ([]int, error) {
	if rank < 0 || rank >= c.Size() {
		return nil, c.core.Explain("Coords", fmt.Errorf("rank %d is not in the grid, which has %d", rank, c.Size()))
	}
	return c.grid.Coords(rank), nil
}

// RankAt returns the rank at a place, given by one coordinate for each
// dimension. Beyond an edge, a periodic dimension wraps and another gives [NoRank].
func (c *Cart) RankAt(coords ...int) (int, error) {
	if len(coords) != len(c.grid.Dims) {
		return NoRank, c.core.Explain("RankAt", fmt.Errorf("%d coordinates were given, but the grid has %d dimensions", len(coords), len(c.grid.Dims)))
	}
	return c.grid.RankAt(coords, NoRank), nil
}

// Shift returns the caller's partners when all data moves along a dimension:
// dest is by steps ahead, and source as many behind. Beyond an edge that is not
// periodic it gives [NoRank], which [Sendrecv] and the other calls accept.
func (c *Cart) Shift(dim, by int) (source, dest int, err error) {
	if dim < 0 || dim >= len(c.grid.Dims) {
		return NoRank, NoRank, c.core.Explain("Shift", fmt.Errorf("there is no dimension %d in a grid of %d", dim, len(c.grid.Dims)))
	}
	source, dest = c.grid.Shift(c.Rank(), dim, by, NoRank)
	return source, dest, nil
}
