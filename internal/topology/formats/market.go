package formats

import (
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// market reads a Matrix Market file: a banner, comments, a line of sizes, and the entries.
type market struct {
	*file
	matrix                          sparse
	isArray, isPattern, isSymmetric bool
	sizeLine                        int
	declared, found                 int
	// row and column are the place of an array's next entry. It runs down the columns, from the diagonal if symmetric.
	row, column int
	// triangles says whether there are entries below the diagonal, and above it.
	triangles [2]bool
}

func isMarketBanner(text string) bool {
	text = strings.TrimLeft(text, " \t\"")
	return strings.HasPrefix(text, "%") && strings.HasPrefix(strings.ToLower(strings.TrimLeft(text, "% ")), "matrixmarket")
}

func readMarket(f *file) (*sparse, error) {
	m := market{file: f}
	hasBanner, last := false, 0
	for l := range f.lines() {
		var err error
		switch cells := words(l.text); {
		case !hasBanner:
			if hasBanner = isMarketBanner(l.text); hasBanner {
				err = m.readBanner(l)
			}
		case len(cells) == 0:
			continue
		case m.sizeLine == 0:
			err = m.readSizes(l.number, cells)
		default:
			err = m.readEntry(l.number, cells)
		}
		if err != nil {
			return nil, err
		}
		last = l.number
	}
	switch {
	case !hasBanner:
		return nil, f.errorf(1, "a Matrix Market file begins with a line such as %s", "%%MatrixMarket matrix coordinate real general")
	case m.sizeLine == 0:
		return nil, f.errorf(last, "the file ends before the matrix's size; it may be cut short")
	case m.found < m.declared:
		return nil, f.errorf(last, "the file ends after %d of the %d entries that line %d declares; it may be cut short", m.found, m.declared, m.sizeLine)
	}
	if m.isSymmetric && m.triangles == [2]bool{true, true} {
		f.warn(0, "a symmetric matrix has entries on both sides of its diagonal; each counts for both directions")
	}
	return &m.matrix, nil
}

func (m *market) readBanner(l line) error {
	kinds := words(strings.ToLower(strings.Trim(l.text, "% \t\",;")))[1:]
	for _, kind := range kinds {
		switch kind {
		case "matrix", "coordinate", "array", "pattern", "integer", "unsigned-integer", "real", "double", "general", "symmetric":
		case "skew-symmetric":
			return m.errorf(l.number, "a skew-symmetric matrix has negative weights; a weight is 0 or more")
		default:
			return m.errorf(l.number, "a %s matrix cannot be read; it must be coordinate or array; pattern, integer or real; and general or symmetric", quote(kind))
		}
	}
	m.isArray, m.isPattern, m.isSymmetric = slices.Contains(kinds, "array"), slices.Contains(kinds, "pattern"), slices.Contains(kinds, "symmetric")
	if len(kinds) != 4 || m.isArray && m.isPattern {
		return m.errorf(l.number, "the banner must be like %s", "%%MatrixMarket matrix coordinate real general")
	}
	return nil
}

func (m *market) readSizes(line int, cells []string) error {
	sizes := wholes(cells)
	switch {
	case m.isArray && len(sizes) != 2:
		return m.errorf(line, "the line must have the counts of rows and columns")
	case !m.isArray && len(sizes) != 3:
		return m.errorf(line, "the line must have the counts of rows, columns and entries")
	case sizes[0] != sizes[1]:
		return m.errorf(line, "the matrix is not square: it has %.30s rows and %.30s columns", cells[0], cells[1])
	}
	size := sizes[0]
	if err := checkSize(m.file, line, cells[0], size); err != nil {
		return err
	}
	m.sizeLine, m.matrix.size = line, size
	switch {
	case m.isArray && m.isSymmetric:
		m.declared = size * (size + 1) / 2
	case m.isArray:
		m.declared = size * size
	case sizes[2] > traffic.MostFlows:
		return tooManyEntries(m.file, line)
	default:
		m.declared = sizes[2]
	}
	return nil
}

func (m *market) readEntry(line int, cells []string) error {
	if m.found++; m.found > m.declared {
		return m.errorf(line, "there are more entries than the %d that line %d declares", m.declared, m.sizeLine)
	}
	row, column, err := m.place(line, cells)
	if err != nil {
		return err
	}
	value := 1.0
	if !m.isPattern {
		if value, err = weight(cells[len(cells)-1]); err != nil {
			return m.errorf(line, "%w", err)
		}
	}
	m.triangles = [2]bool{m.triangles[0] || row > column, m.triangles[1] || row < column}
	if err := m.matrix.add(m.file, line, row, column, value); err != nil || !m.isSymmetric {
		return err
	}
	return m.matrix.add(m.file, line, column, row, value)
}

// place returns where an entry stands, from 0.
func (m *market) place(line int, cells []string) (row, column int, err error) {
	switch {
	case m.isArray && len(cells) != 1:
		return 0, 0, m.errorf(line, "an array has one number on a line, and this line has %d", len(cells))
	case m.isArray:
		row, column = m.row, m.column
		if m.row++; m.row == m.matrix.size {
			if m.row, m.column = 0, m.column+1; m.isSymmetric {
				m.row = m.column
			}
		}
		return row, column, nil
	case m.isPattern && len(cells) != 2:
		return 0, 0, m.errorf(line, "an entry of a pattern is a row and a column, and this line has %s", phrase.Count(len(cells), "number"))
	case !m.isPattern && len(cells) != 3:
		return 0, 0, m.errorf(line, "an entry is a row, a column and a weight, and this line has %s", phrase.Count(len(cells), "number"))
	}
	var ends [2]int
	for i := range ends {
		if ends[i], _ = whole(cells[i]); ends[i] < 1 || ends[i] > m.matrix.size {
			return 0, 0, m.errorf(line, "%s is not a row or column from 1 to %d", quote(cells[i]), m.matrix.size)
		}
	}
	return ends[0] - 1, ends[1] - 1, nil
}
