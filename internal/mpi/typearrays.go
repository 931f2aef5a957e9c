package mpi

import (
	"slices"

	"github.com/manyrail/manyrail/internal/mpi/abi"
	"github.com/manyrail/manyrail/internal/mpi/datatype"
	"github.com/manyrail/manyrail/internal/phrase"
)

// TypeCreateSubarray is a box within an array.
func (call *Call) TypeCreateSubarray(ndims int32, sizes, subsizes, starts Array[int32], order int32, oldtype abi.Datatype, newtype *abi.Datatype) {
	n := call.arrayDimensions(ndims)
	whole, lengths, firsts := sizes.slice(call, n), subsizes.slice(call, n), starts.slice(call, n)
	axes := make([]datatype.Axis, len(firsts))
	for i := range axes {
		size, first, length := int(whole[i]), int(firsts[i]), int(lengths[i])
		if first < 0 || length < 0 || first+length > size {
			call.fail(abi.ERR_ARG, "in dimension %d, %d items from %d on are not within the array's %d", i, length, first, size)
		}
		axes[i] = datatype.Span(size, first, length)
	}
	integers := slices.Concat([]int32{ndims}, whole, lengths, firsts, []int32{order})
	call.deriveSection(abi.COMBINER_SUBARRAY, integers, axes, order, oldtype, newtype)
}

// TypeCreateDarray is one rank's share of an array that is distributed over a grid of ranks, whose order is always C's.
func (call *Call) TypeCreateDarray(size, rank, ndims int32, gsizes, distribs, dargs, psizes Array[int32], order int32, oldtype abi.Datatype, newtype *abi.Datatype) {
	if size <= 0 {
		call.fail(abi.ERR_ARG, "the number of ranks is %d, and must be positive", size)
	} else if rank < 0 || rank >= size {
		call.fail(abi.ERR_RANK, "the rank is %d, and must be from 0 to %d", rank, size-1)
	}
	n := call.arrayDimensions(ndims)
	whole, ways, lengths, grid := gsizes.slice(call, n), distribs.slice(call, n), dargs.slice(call, n), psizes.slice(call, n)
	axes, ranksLeft := make([]datatype.Axis, len(grid)), size
	for i, ranks := range grid {
		if ranks <= 0 || ranksLeft%ranks != 0 {
			ranksLeft = 0
			break
		}
		ranksLeft /= ranks
		length := call.dealtLength(i, int(whole[i]), ways[i], int(lengths[i]), int(ranks))
		axes[i] = datatype.Dealt(int(whole[i]), length, int(rank/ranksLeft%ranks), int(ranks))
	}
	if ranksLeft != 1 {
		call.fail(abi.ERR_ARG, "the grid %v does not have %s", grid, phrase.Count(size, "rank"))
	}
	integers := slices.Concat([]int32{size, rank, ndims}, whole, ways, lengths, grid, []int32{order})
	call.deriveSection(abi.COMBINER_DARRAY, integers, axes, order, oldtype, newtype)
}

// dealtLength is that of the blocks which a distribution deals to the ranks in turn.
func (call *Call) dealtLength(dimension, size int, distribution int32, length, ranks int) int {
	isDefault := length == abi.DISTRIBUTE_DFLT_DARG
	switch {
	case size < 0:
		call.fail(abi.ERR_ARG, "the size of dimension %d is %d, and must not be negative", dimension, size)
	case distribution == abi.DISTRIBUTE_NONE, distribution == abi.DISTRIBUTE_BLOCK && isDefault:
		return (size + ranks - 1) / ranks
	case distribution != abi.DISTRIBUTE_BLOCK && distribution != abi.DISTRIBUTE_CYCLIC:
		call.fail(abi.ERR_ARG, "the distribution of dimension %d is %d, and must be MPI_DISTRIBUTE_BLOCK, _CYCLIC or _NONE", dimension, distribution)
	case isDefault:
		return 1
	case length <= 0:
		call.fail(abi.ERR_ARG, "the blocks of dimension %d have length %d, which must be positive or MPI_DISTRIBUTE_DFLT_DARG", dimension, length)
	case distribution == abi.DISTRIBUTE_BLOCK && length*ranks < size:
		call.fail(abi.ERR_ARG, "%d blocks of %d do not cover the %d items of dimension %d", ranks, length, size, dimension)
	}
	return length
}

func (call *Call) arrayDimensions(ndims int32) int {
	if ndims < 0 {
		call.fail(abi.ERR_ARG, "the number of dimensions is %d, and must not be negative", ndims)
	}
	return int(ndims)
}

func (call *Call) deriveSection(combiner int32, integers []int32, axes []datatype.Axis, order int32, oldtype abi.Datatype, newtype *abi.Datatype) {
	if order == abi.ORDER_C {
		slices.Reverse(axes)
	} else if order != abi.ORDER_FORTRAN {
		call.fail(abi.ERR_ARG, "the order is %d, and must be MPI_ORDER_C or MPI_ORDER_FORTRAN", order)
	}
	old := call.datatype(oldtype)
	call.derive(newtype, typeRecipe{combiner, integers, nil, []*typeObject{old}}, func() (*datatype.Type, error) {
		return datatype.Section(axes, old.Type)
	})
}
