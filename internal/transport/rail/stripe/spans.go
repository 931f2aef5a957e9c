package stripe

import "slices"

// span is the positions from from up to, but not including, to.
type span struct{ from, to uint64 }

// spans is a set of positions, as sorted ranges that do not touch. It stays
// short: there is about one gap for each packet that is overtaken.
type spans []span

func (s *spans) add(from, to uint64) {
	set := *s
	first := 0
	for first < len(set) && set[first].to < from {
		first++
	}
	last := first
	for ; last < len(set) && set[last].from <= to; last++ {
		from, to = min(from, set[last].from), max(to, set[last].to)
	}
	if last == first+1 {
		set[first] = span{from, to}
		return
	}
	*s = slices.Replace(set, first, last, span{from, to})
}

// prefix is the first position that the set lacks.
func (s spans) prefix() uint64 {
	if len(s) == 0 || s[0].from > 0 {
		return 0
	}
	return s[0].to
}

// firstGap returns the first range between from and to that the set lacks,
// which is empty if there is none.
func (s spans) firstGap(from, to uint64) span {
	for _, have := range s {
		if have.from > from {
			to = min(to, have.from)
			break
		}
		from = max(from, have.to)
	}
	return span{min(from, to), to}
}
