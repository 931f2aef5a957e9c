package collective

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/schedule"
)

// value stands for an element: the map x → scale·x + shift, modulo 2⁶⁴.
// Composing maps is associative, but does not commute. Its scale shows which
// operands went in, its shift their order, and its shape their bracketing, on
// which the bits of a float sum would depend. The zero value is undefined.
type value struct{ scale, shift, shape uint64 }

func scramble(x uint64) uint64 {
	for range 3 {
		x = (x ^ x>>29 + 1) * 0x9e3779b97f4a7c15
	}
	return x
}

func inputValue(rank, index int) value {
	seed := scramble(uint64(rank)<<32 | uint64(index))
	return value{scale: seed | 1, shift: scramble(seed), shape: seed}
}

func combine(a, b value) value {
	return value{a.scale * b.scale, a.scale*b.shift + a.shift, scramble(scramble(a.shape) + b.shape)}
}

// memory is one rank's spaces, an entry for each element.
type memory [schedule.Arrival][]value

// buffer is where a rank has its input or its output: one block, or one for each rank.
type buffer struct {
	space  schedule.Space
	blocks []Block
}

// buffers restates what Call and Blocks document.
func buffers(call Call, blocks Blocks) (in, out buffer) {
	in, out = buffer{schedule.Src, blocks.Src}, buffer{schedule.Dst, blocks.Dst}
	one, isRoot := []Block{{0, call.Count}}, call.Rank == call.Root
	each := func() []Block { return endToEnd(slices.Repeat([]int{call.Count}, call.Size)) }
	switch call.Kind {
	case Bcast:
		out.blocks = one
		if isRoot {
			in = out
		}
		return in, out
	case Allreduce, Scan, Exscan:
		in.blocks, out.blocks = one, one
	case Reduce:
		if in.blocks = one; isRoot {
			out.blocks = one
		}
	case Gather, Allgather:
		if in.blocks = one; isRoot || call.Kind == Allgather {
			out.blocks = each()
		}
	case Scatter:
		if out.blocks = one; isRoot {
			in.blocks = each()
		}
	case Alltoall:
		in.blocks, out.blocks = each(), each()
	}
	switch {
	case !call.InPlace || out.blocks == nil:
	case gathers(call.Kind):
		in = buffer{schedule.Dst, out.blocks[call.Rank:][:1]}
	case call.Kind == ReduceScatter:
		in.space, out.blocks = schedule.Dst, in.blocks[call.Rank:][:1]
	case scatters(call.Kind):
		if isRoot {
			out.blocks = nil
		}
	default:
		in = out
	}
	return in, out
}

// input is an element of one of the blocks that a rank contributes.
func input(rank, block, index int) value { return inputValue(rank, block<<16|index) }

// newMemory leaves all but the input undefined, gaps included.
func (j job) newMemory(rank int) memory {
	call := j.calls[rank]
	var m memory
	for space, bytes := range spaceBytes(call, j.blocks[rank], &j.schedules[rank]) {
		m[space] = make([]value, max(bytes, 0)/call.ElemBytes)
	}
	in, _ := buffers(call, j.blocks[rank])
	for number, block := range in.blocks {
		for i := range block.Count {
			m[in.space][block.Offset+i] = input(rank, number, i)
		}
	}
	return m
}

// expectedResults gives each rank's Dst, in which whatever is not output stays as it was.
func (j job) expectedResults() func(rank int) []value {
	totals := map[[2]int][]value{}
	total := func(ranks, block, index int) value {
		key := [2]int{block, index}
		if totals[key] == nil {
			totals[key] = []value{input(0, block, index)}
			for rank := 1; rank < len(j.calls); rank++ {
				totals[key] = append(totals[key], combine(totals[key][rank-1], input(rank, block, index)))
			}
		}
		return totals[key][ranks-1]
	}
	return func(rank int) []value {
		call, dst := j.calls[rank], j.newMemory(rank)[schedule.Dst]
		_, out := buffers(call, j.blocks[rank])
		for number, block := range out.blocks {
			for i := range block.Count {
				switch element := &dst[block.Offset+i]; call.Kind {
				case Bcast:
					*element = input(call.Root, 0, i)
				case Gather, Gatherv, Allgather, Allgatherv:
					*element = input(number, 0, i)
				case Scatter, Scatterv:
					*element = input(call.Root, rank, i)
				case Alltoall, Alltoallv:
					*element = input(number, rank, i)
				case Reduce, Allreduce:
					*element = total(call.Size, 0, i)
				case ReduceScatter:
					*element = total(call.Size, rank, i)
				case Scan:
					*element = total(rank+1, 0, i)
				case Exscan:
					if rank > 0 {
						*element = total(rank, 0, i)
					}
				}
			}
		}
		return dst
	}
}

func checkResult(call Call, result, expected []value) error {
	mayReorder := call.Commutes && slices.Contains([]Kind{Reduce, Allreduce, ReduceScatter, Scan, Exscan}, call.Kind)
	for i, got := range result {
		if want := expected[i]; got.scale != want.scale || got.shift != want.shift && !mayReorder {
			return fmt.Errorf("rank %d, element %d: %w", call.Rank, i, errResult)
		}
	}
	return nil
}
