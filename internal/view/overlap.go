package view

import "unsafe"

// Overlaps reports whether two layouts pick a byte in common. Where their
// memories interleave it walks both, and remembers the last one found apart.
func (l *Layout) Overlaps(other *Layout) bool {
	if l.size == 0 || other.size == 0 || l.apartFrom.Load() == other.id {
		return false
	}
	// shift turns a place in the other's memory into one in l's.
	shift := int(uintptr(unsafe.Pointer(&other.memory[0])) - uintptr(unsafe.Pointer(&l.memory[0])))
	if shift >= len(l.memory) || shift <= -len(other.memory) {
		return false
	}
	ours, theirs := l.spanCount(), other.spanCount()
	a, b := l.span(0), other.span(0)
	for i, j := 0, 0; i < ours && j < theirs; {
		switch {
		case a.end <= b.start+shift:
			if i++; i < ours {
				a = l.span(i)
			}
		case b.end+shift <= a.start:
			if j++; j < theirs {
				b = other.span(j)
			}
		default:
			return true
		}
	}
	l.apartFrom.Store(other.id)
	return false
}

func (l *Layout) spanCount() int {
	if l.arrangement == nil {
		return 1
	}
	return l.arrangement.spanCount()
}

func (l *Layout) span(i int) span {
	if l.arrangement == nil {
		return span{0, l.size}
	}
	return l.arrangement.span(i)
}
