package mpi

import (
	"github.com/manyrail/manyrail/internal/grid"
	"github.com/manyrail/manyrail/internal/mpi/abi"
	"github.com/manyrail/manyrail/internal/phrase"
)

func gridTopology(g grid.Grid, rank int) *topology {
	t := &topology{kind: abi.CART, grid: g}
	for dim := range g.Dims {
		behind, ahead := g.Shift(rank, dim, 1, abi.PROC_NULL)
		t.sources = append(t.sources, behind, ahead)
	}
	t.destinations = t.sources
	return t
}

func truths(flags []int32) []bool {
	list := make([]bool, len(flags))
	for i, flag := range flags {
		list[i] = flag != 0
	}
	return list
}

// gridWithin checks that c has enough ranks for a grid, and fails with a class of the caller's choice if not.
func (call *Call) gridWithin(c *communicator, count int32, dims, periods Array[int32], tooLarge int32) grid.Grid {
	g := grid.Grid{Dims: widened(listOf(call, dims, count)), Periodic: truths(periods.slice(call, int(count)))}
	size := 1
	for _, length := range g.Dims {
		if length < 0 {
			call.fail(abi.ERR_DIMS, "dims %v has a negative length", g.Dims)
		}
		if size *= length; size > c.Size() {
			call.fail(tooLarge, "dims %v needs more than the communicator's %d ranks", g.Dims, c.Size())
		}
	}
	return g
}

// DimsCreate replaces the zeros with lengths that are as even as possible, the longest first.
func (call *Call) DimsCreate(ranks, count int32, dims Array[int32]) {
	if ranks < 1 {
		call.fail(abi.ERR_ARG, "nnodes is %d, and must be at least 1", ranks)
		return
	}
	given := widened(listOf(call, dims, count))
	filled, err := grid.Fill(given, int(ranks))
	switch {
	case err != nil:
		call.fail(abi.ERR_DIMS, "%v", err)
	case int(ranks)%(&grid.Grid{Dims: filled}).Size() != 0:
		call.fail(abi.ERR_DIMS, "the product of dims %v does not divide %s", given, phrase.Count(ranks, "rank"))
	}
	putList(call, dims, count, filled)
}

// CartCreate gives MPI_COMM_NULL to the ranks beyond the grid.
func (call *Call) CartCreate(comm abi.Comm, count int32, dims, periods Array[int32], _ int32, made *abi.Comm) {
	c := call.intracomm(comm)
	if g := call.gridWithin(c, count, dims, periods, abi.ERR_ARG); call.OK() {
		*made = call.shapeFirst(c, g.Size(), func(rank int) *topology { return gridTopology(g, rank) })
	}
}

// CartMap gives the rank that CartCreate would.
func (call *Call) CartMap(comm abi.Comm, count int32, dims, periods Array[int32], rank *int32) {
	c := call.intracomm(comm)
	if g := call.gridWithin(c, count, dims, periods, abi.ERR_DIMS); call.OK() {
		*rank = c.rankAmongFirst(g.Size())
	}
}

// CartSub gives the caller's part of a grid, which has only the dimensions to keep.
// With none to keep, only rank 0 gets a communicator, as in MPICH.
func (call *Call) CartSub(comm abi.Comm, keep Array[int32], made *abi.Comm) {
	c := call.commWith(abi.CART, comm)
	if !call.OK() {
		return
	}
	whole := &c.topology.grid
	kept := truths(keep.slice(call, len(whole.Dims)))
	if !call.OK() {
		return
	}
	part, number := whole.Sub(c.Rank(), kept)
	if len(part.Dims) == 0 && c.Rank() > 0 {
		number = noColor
	}
	var place []int
	for dim, coord := range whole.Coords(c.Rank()) {
		if kept[dim] {
			place = append(place, coord)
		}
	}
	*made = call.splitComm(c, number, 0, gridTopology(part, part.RankAt(place, abi.PROC_NULL)))
}

// CartdimGet counts the dimensions.
func (call *Call) CartdimGet(comm abi.Comm, count *int32) {
	if c := call.commWith(abi.CART, comm); call.OK() {
		*count = int32(len(c.topology.grid.Dims))
	}
}

// gridThatFits returns a communicator with a grid, for whose coordinates the program has room.
func (call *Call) gridThatFits(comm abi.Comm, room int32) *communicator {
	c := call.commWith(abi.CART, comm)
	if call.OK() && int(room) < len(c.topology.grid.Dims) {
		call.fail(abi.ERR_ARG, "maxdims is %d, but the grid has %s", room, phrase.Count(len(c.topology.grid.Dims), "dimension"))
	}
	return c
}

// CartGet describes the grid, and the caller's place in it.
func (call *Call) CartGet(comm abi.Comm, room int32, dims, periods, coords Array[int32]) {
	if c := call.gridThatFits(comm, room); call.OK() {
		g := &c.topology.grid
		putList(call, dims, room, g.Dims)
		putList(call, coords, room, g.Coords(c.Rank()))
		flags := periods.slice(call, len(g.Dims))
		for dim := range flags {
			flags[dim] = truth(g.Periodic[dim])
		}
	}
}

// CartCoords gives a rank's place.
func (call *Call) CartCoords(comm abi.Comm, rank, room int32, coords Array[int32]) {
	if c := call.gridThatFits(comm, room); call.OK() && call.isRankAmong(c.Size(), "rank", rank) {
		putList(call, coords, room, c.topology.grid.Coords(int(rank)))
	}
}

// CartRank gives the rank at a place, which may be beyond the edge of a periodic dimension.
func (call *Call) CartRank(comm abi.Comm, coords Array[int32], rank *int32) {
	c := call.commWith(abi.CART, comm)
	if !call.OK() {
		return
	}
	g := &c.topology.grid
	place := widened(coords.slice(call, len(g.Dims)))
	if *rank = int32(g.RankAt(place, abi.PROC_NULL)); *rank == abi.PROC_NULL {
		call.fail(abi.ERR_ARG, "coords %v is outside the grid, which has dims %v and periods %v", place, g.Dims, g.Periodic)
	}
}

// CartShift gives MPI_PROC_NULL beyond an edge that is not periodic.
func (call *Call) CartShift(comm abi.Comm, dim, by int32, source, destination *int32) {
	c := call.commWith(abi.CART, comm)
	if call.OK() && (dim < 0 || int(dim) >= len(c.topology.grid.Dims)) {
		call.fail(abi.ERR_ARG, "there is no direction %d in a grid of %s", dim, phrase.Count(len(c.topology.grid.Dims), "dimension"))
	}
	if call.OK() {
		behind, ahead := c.topology.grid.Shift(c.Rank(), int(dim), int(by), abi.PROC_NULL)
		*source, *destination = int32(behind), int32(ahead)
	}
}
