package predict

import (
	"cmp"
	"math"
	"slices"
)

// table is a function that is known at some positive places, which rise.
type table []entry

type entry struct{ at, value float64 }

func (t table) with(at, value float64) table {
	i, found := t.search(at)
	if found {
		return t
	}
	return slices.Insert(t, i, entry{at, value})
}

func (t table) search(at float64) (int, bool) {
	return slices.BinarySearchFunc(t, at, func(e entry, at float64) int { return cmp.Compare(e.at, at) })
}

// around returns the entries on both sides of a place, and how far it lies between them on a logarithmic scale.
func (t table) around(at float64) (below, above int, share float64) {
	i, _ := t.search(at)
	if i == 0 || i == len(t) {
		return min(i, len(t)-1), min(i, len(t)-1), 0
	}
	return i - 1, i, math.Log(at/t[i-1].at) / math.Log(t[i].at/t[i-1].at)
}

// value is level beyond the ends. It is otherwise for an empty table.
func (t table) value(at, otherwise float64) float64 {
	if len(t) == 0 {
		return otherwise
	}
	below, above, share := t.around(at)
	return between(t[below].value, t[above].value, share)
}

func between(a, b, share float64) float64 { return a + (b-a)*share }
