package formats

import (
	"math"
	"regexp"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

var (
	plainBytesName = regexp.MustCompile(`(?i)bytes`)
	unitOfBytes    = regexp.MustCompile(`(?:^|[^a-z])([kmgt])(i?)b(?:ytes)?(?:[^a-z]|$)`)
	anyName        = regexp.MustCompile(`.`)
)

// readFlows reads rows of "from to bytes". Without the last column, each row stands for one byte.
func readFlows(f *file) (*sparse, error) {
	l := newList(f)
	bytesColumn, width := l.bytesColumn(), 0
	unit := bytesUnit(l.header.cell(bytesColumn))
	l.warnOfUnused(bytesColumn)
	m, isNamed := &sparse{}, map[int]bool{}
	for r := range l.entries() {
		if width == 0 {
			if width = max(len(l.header.cells), len(r.cells)); l.header.cells == nil && width == 2 {
				bytesColumn = -1
			}
		}
		if len(r.cells) > width || l.header.cells == nil && width > 3 || len(r.cells) <= max(l.from, l.to, bytesColumn) {
			return nil, f.errorf(r.line, "%s has %s; a row of a list is \"from to bytes\", or what its header says, and a matrix must be square",
				quote(strings.Join(r.cells, " ")), phrase.Count(len(r.cells), "cell"))
		}
		var ranks [2]int
		for i, cell := range [2]string{r.cells[l.from], r.cells[l.to]} {
			var ok bool
			if ranks[i], ok = whole(cell); !ok {
				return nil, f.errorf(r.line, "%s is not a rank; in a list of \"from to bytes\", ranks are whole numbers from 0", quote(cell))
			} else if ranks[i] >= traffic.MostRanks {
				return nil, f.errorf(r.line, "the rank %.30s is past the limit of %d ranks", cell, traffic.MostRanks)
			}
			m.size, isNamed[ranks[i]] = max(m.size, ranks[i]+1), true
		}
		bytes := 1.0
		if bytesColumn >= 0 {
			var err error
			if bytes, err = l.weight(r.cells[bytesColumn]); err != nil {
				return nil, f.errorf(r.line, "%w", err)
			}
		}
		if err := m.add(f, r.line, ranks[0], ranks[1], min(bytes*unit, traffic.MostBytes)); err != nil {
			return nil, err
		}
	}
	if m.size == 0 {
		return nil, f.errorf(0, "the file lists no traffic")
	}
	if bytesColumn < 0 {
		f.warn(0, "the list has no column of bytes, so each row counts as one byte")
	}
	if len(isNamed) < m.size {
		f.warn(0, "read as a list of \"from to bytes\", it has ranks 0 to %d, of which %d are in no row", m.size-1, m.size-len(isNamed))
	}
	return m, nil
}

// bytesUnit returns what a name such as "MB" or "size (KiB)" makes a number stand for.
func bytesUnit(name string) float64 {
	match := unitOfBytes.FindStringSubmatch(strings.ToLower(name))
	if match == nil {
		return 1
	}
	base := 1000.0
	if match[2] != "" {
		base = 1024
	}
	return math.Pow(base, float64(1+strings.Index("kmgt", match[1])))
}

// bytesColumn returns -1 if a header has only the two ranks.
func (l *list) bytesColumn() int {
	if l.header.cells == nil {
		return 2
	}
	for _, name := range []*regexp.Regexp{plainBytesName, bytesName, anyName} {
		if column := l.column(name); column >= 0 {
			return column
		}
	}
	if l.width() > len(l.header.cells) {
		return len(l.header.cells)
	}
	return -1
}
