package collective

import (
	"fmt"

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

func newMemory(call Call, s schedule.Schedule) memory {
	var m memory
	sizes := spaceBytes(call, s)
	for space, bytes := range sizes {
		m[space] = make([]value, max(bytes, 0)/call.ElemBytes)
	}
	input := m[schedule.Src]
	switch {
	case sizes[schedule.Src] >= 0:
	case call.Kind == Allgather:
		input = m[schedule.Dst][call.Rank*call.Count:][:call.Count]
	case call.Kind != Bcast || call.Rank == call.Root:
		input = m[schedule.Dst]
	}
	for i := range input {
		input[i] = inputValue(call.Rank, i)
	}
	return m
}

func expectedValue(call Call, index int) value {
	switch call.Kind {
	case Bcast:
		return inputValue(call.Root, index)
	case Allgather:
		return inputValue(index/call.Count, index%call.Count)
	case Alltoall:
		return inputValue(index/call.Count, call.Rank*call.Count+index%call.Count)
	}
	total := inputValue(0, index)
	for rank := 1; rank < call.Size; rank++ {
		total = combine(total, inputValue(rank, index))
	}
	return total
}

func checkResult(call Call, result []value) error {
	mayReorder := call.Commutes && (call.Kind == Reduce || call.Kind == Allreduce)
	for i, got := range result {
		want := expectedValue(call, i)
		if got.scale != want.scale || got.shift != want.shift && !mayReorder {
			return fmt.Errorf("rank %d, element %d: %w", call.Rank, i, errResult)
		}
	}
	return nil
}
