package view

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/phrase"
)

// Subarray picks a box out of a row-major array.
func Subarray(a Array, shape, start, size []int) (*Layout, error) {
	if len(start) != len(shape) || len(size) != len(shape) {
		return nil, fmt.Errorf("Subarray has %s in shape, %d in start and %d in size; they must agree", phrase.Count(len(shape), "dimension"), len(start), len(size))
	}
	for d := range shape {
		if shape[d] < 0 || start[d] < 0 || size[d] < 0 || start[d] > shape[d]-size[d] {
			return nil, fmt.Errorf("Subarray has start %d and size %d in dimension %d, which is not within its length of %d", start[d], size[d], d, shape[d])
		}
	}
	if slices.Contains(shape, 0) {
		return newLayout(0, a.ElemBytes), nil
	}
	axes := make([]axis, 0, 4)
	first, stride := 0, 1
	for d := len(shape) - 1; d >= 0; d-- {
		if shape[d] > a.Len/stride {
			break
		}
		axes = append(axes, axis{size[d], stride})
		first += start[d] * stride
		stride *= shape[d]
	}
	switch {
	case len(axes) < len(shape) || a.Len == 0:
		// The clone keeps the caller's shape off the heap.
		return nil, fmt.Errorf("Subarray has shape %v, which needs more than the %d elements of buf", slices.Clone(shape), a.Len)
	case slices.Contains(size, 0):
		return newLayout(0, a.ElemBytes), nil
	}
	return newLattice(a, first, axes), nil
}
