package view

import (
	"fmt"
	"sync"

	"github.com/manyrail/manyrail/internal/phrase"
)

// Indexed picks the elements at indices, in that order. It keeps no hold on indices.
func Indexed(a Array, indices []int) (*Layout, error) {
	if !productFits(len(indices), a.ElemBytes) {
		return nil, fmt.Errorf("Indexed has %d indices, which make a message too long for an int", len(indices))
	}
	lowest, highest, runs := a.Len, 0, 0
	for i, index := range indices {
		if index < 0 || index >= a.Len {
			return nil, fmt.Errorf("Indexed has indices[%d] = %d, which is not within the %s of buf", i, index, phrase.Count(a.Len, "element"))
		}
		if i == 0 || index != indices[i-1]+1 {
			runs++
		}
		lowest, highest = min(lowest, index), max(highest, index)
	}
	l := newLayout(len(indices), a.ElemBytes)
	if l.size == 0 {
		return l, nil
	}
	l.memory = a.Memory[lowest*a.ElemBytes : (highest+1)*a.ElemBytes]
	if runs == 1 {
		return l, nil
	}

	list := newList(indices, lowest, a.ElemBytes, runs)
	l.arrangement = list
	l.repeats = sync.OnceValue(func() error {
		for i := 1; i < list.spanCount(); i++ {
			if start := list.span(i).start; start < list.span(i-1).end {
				return fmt.Errorf("Indexed has the index %d more than once; it can be sent, but not received into", lowest+start/a.ElemBytes)
			}
		}
		return nil
	})
	return l, nil
}
