package formats

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/topology/traffic"
)

// A dense matrix is read twice. survey notes each row's outline, from which settle tells the numbers from the title,
// the header, the labels and the empty rows. Then the numbers go straight into a list of the right length.

// outline is what survey keeps of a row.
type outline struct {
	line  int
	first string
	// cells counts them all, and filled those up to the last that is not empty.
	cells, filled int
}

type dense struct {
	*table
	// header is the last row of words above the numbers, or else a row that numbers the columns.
	header []string
	// body has the rows of the matrix, and indent is the cells before the first number of each.
	body   []outline
	indent int
	// nonzeros is a bound on the entries.
	nonzeros int
	hasZeros bool
}

func readDense(f *file) (*sparse, error) {
	d := dense{table: newTable(f)}
	if err := d.survey(); err != nil {
		return nil, err
	}
	if err := d.settle(); err != nil {
		return nil, err
	}
	m := &sparse{size: len(d.body), entries: make([]traffic.Flow, 0, min(d.nonzeros, traffic.MostFlows))}
	sender := 0
	for r := range d.rows() {
		if sender == m.size || r.line != d.body[sender].line {
			continue
		}
		for receiver, cell := range r.cells[min(d.indent, len(r.cells)):min(d.indent+m.size, len(r.cells))] {
			if isNothing(cell) {
				continue
			}
			bytes, err := d.weight(cell)
			if err != nil {
				return nil, f.errorf(r.line, "column %d: %w", d.indent+receiver+1, err)
			}
			if err := m.add(f, r.line, sender, receiver, bytes); err != nil {
				return nil, err
			}
		}
		sender++
	}
	return m, nil
}

// isNothing knows the usual ways to write no bytes, up to NumPy's 0.000000000000000000e+00, without parsing them.
func isNothing(cell string) bool {
	if !strings.HasPrefix(cell, "0.") {
		return cell == "" || cell == "0" || cell == "-"
	}
	exponent := strings.TrimLeft(cell[2:], "0")
	return exponent == "" || exponent == "e+00"
}

func isWord(cell string) bool { return !isNothing(cell) && !isNumeric(cell) }

// isWords reports whether a row is a title or a header: a word alone, or more words than numbers after the first cell.
func isWords(cells []string) bool {
	surplus := 0
	for _, cell := range cells[1:] {
		if isWord(cell) {
			surplus++
		} else if cell != "" {
			surplus--
		}
	}
	if isNumeric(cells[0]) {
		return surplus > 1
	}
	return surplus > 0 || isWord(cells[0]) && (len(cells) == 1 || surplus == 0)
}

// skipWords drops the title and a header of words from the top, and returns the last line of them.
func (d *dense) skipWords() (line int) {
	for len(d.top) > 0 {
		r := d.top[0]
		// A rank that sends nothing may have only its label. A title may have numbers, if a header follows.
		isLabel := len(r.cells) == 1 && len(d.header) > 1 && slices.Contains(d.header[:2], r.cells[0])
		isTitle := d.header == nil && isWord(r.cells[0]) && len(d.top) > 1 && len(d.top[1].cells) > 1 && isWords(d.top[1].cells)
		if !isTitle && (isLabel || !isWords(r.cells)) {
			break
		}
		d.header, line, d.top = r.cells, r.line, d.top[1:]
	}
	return line
}

func (d *dense) survey() error {
	above := d.skipWords()
	if len(d.top) == 0 {
		return d.errorf(0, "the file has no rows of numbers; traffic is a matrix, or a list of \"from to bytes\" with ranks from 0")
	}
	for r := range d.rows() {
		filled := r.filled()
		switch {
		case r.line <= above:
			continue
		case len(filled) > traffic.MostRanks+1 || len(d.body) > 2*traffic.MostRanks:
			return d.errorf(r.line, "the matrix is past the limit of %d ranks", traffic.MostRanks)
		case d.nonzeros > traffic.MostFlows+3*traffic.MostRanks: // the diagonal, labels and a header are among them
			return tooManyEntries(d.file, r.line)
		}
		d.body = append(d.body, outline{r.line, strings.Clone(r.cells[0]), len(r.cells), len(filled)})
		for i, cell := range filled {
			if !isNothing(cell) {
				d.nonzeros++
			} else if i > 0 && cell != "" && r.line != d.top[0].line {
				d.hasZeros = true
			}
		}
	}
	return d.err
}

func isEmpty(o outline) bool { return o.filled == 0 }

// filledRows returns the rows that are not empty, and the greatest of their widths.
func (d *dense) filledRows() (rows []outline, width int) {
	rows = slices.DeleteFunc(slices.Clone(d.body), isEmpty)
	for _, o := range rows {
		width = max(width, o.filled-d.indent)
	}
	return rows, width
}

// settle finds the square.
func (d *dense) settle() error {
	d.settleHeader()
	d.settleLabels()
	// A row of empty cells is a rank that sends nothing, if that makes a square and zeros are not written out.
	filled, width := d.filledRows()
	if d.indent > 0 || len(d.body) < width || len(d.body) > commonWidth(d.body) || d.hasZeros && len(filled) >= width {
		d.body = filled
	} else if empty := slices.IndexFunc(d.body, isEmpty); empty >= 0 {
		d.warn(d.body[empty].line, "a row of empty cells is taken as a rank that sends nothing")
	}
	size, last := len(d.body), d.body[len(d.body)-1]
	columns := commonWidth(d.body) - d.indent
	for _, o := range d.body {
		if o.cells-d.indent < min(columns, size) || o.filled-d.indent > max(columns, size) {
			return d.errorf(o.line, "the matrix is not square: this row has %s, and most have %d", phrase.Count(o.cells-d.indent, "number"), columns)
		}
	}
	if width > size || columns < size {
		if columns < size {
			last, width = d.body[columns], columns
		}
		return d.errorf(last.line, "the matrix is not square: it has %s of %s", phrase.Count(size, "row"), phrase.Count(width, "number"))
	}
	if err := checkSize(d.file, last.line, strconv.Itoa(size), size); err != nil || d.indent == 0 {
		return err
	}
	return d.checkLabels()
}

func commonWidth(body []outline) (width int) {
	rows := map[int]int{}
	for _, o := range body {
		if rows[o.cells]++; rows[o.cells] > rows[width] {
			width = o.cells
		}
	}
	return width
}

func firstCells(rows []outline) (cells []string) {
	for _, o := range rows {
		cells = append(cells, o.first)
	}
	return cells
}

// settleHeader takes a first row that numbers the columns out of the body.
func (d *dense) settleHeader() {
	rows, width := d.filledRows()
	first, below := d.top[0].cells, firstCells(rows[1:])
	if len(below) == 0 {
		return
	}
	isHeader := false
	switch {
	case !isNumeric(first[0]): // a corner, and labels below it
		isAlike := wholes(below) != nil && len(first) > 1 && slices.Equal(wholes(first[1:2]), wholes(below[:1]))
		isHeader = isAlike && (countsUp(first[1:]) && countsUp(below) || isWord(first[0]) && slices.Equal(first[1:], below)) ||
			countsUp(first[1:]) && isWord(below[0]) && len(first) == len(rows) && width == len(rows)
	case countsUp(first) && len(first) == len(below):
		isHeader = width == len(first) && isPlausible(d.top[1:], 0) || width == len(first)+1 && (countsUp(below) || isWord(below[0]))
	}
	if isHeader {
		start := slices.IndexFunc(d.body, func(o outline) bool { return o.line == d.top[0].line })
		d.header, d.body, d.top = first, d.body[start+1:], d.top[1:]
	}
}

// settleLabels finds out whether the first column is not part of the matrix.
func (d *dense) settleLabels() {
	rows, width := d.filledRows()
	labels, words := firstCells(rows), 0
	for _, label := range labels {
		if isWord(label) {
			words++
		}
	}
	hasCorner := len(d.header) > 1 && d.header[0] == "" || len(d.header) == len(rows)+1
	switch {
	case 2*words > len(rows),
		hasCorner && (countsUp(labels) || slices.Equal(d.header[1:], labels)),
		width == len(rows)+1 && countsUp(labels) && (len(d.header) == len(rows) || isPlausible(d.top, 1)),
		width == len(rows)+1 && d.hasZeros && strings.Join(labels, "") == "":
		d.indent = 1
	case len(rows) > 3 && labels[0] == "" && countsUp(labels[1:]):
		d.warn(rows[0].line, "the first column counts up like labels, but the first row does not; both are taken as bytes")
	}
}

// isPlausible reports whether numbers that count up are labels, and not part of a small matrix that is not square:
// they are many, or what remains has an empty diagonal.
func isPlausible(rows []row, indent int) bool {
	const many = 9
	for i, r := range rows {
		if value, _ := number(r.cell(i + indent)); value != 0 {
			return len(rows) >= many
		}
	}
	return true
}

// countsUp reports whether labels are 0, 1, 2... or 1, 2, 3...
func countsUp(labels []string) bool {
	values := wholes(labels)
	for i, value := range values {
		if value != values[0]+i {
			return false
		}
	}
	return len(values) > 0 && values[0] <= 1
}

// checkLabels makes sure that a rank's row and its column have the same place, and that no number says otherwise.
func (d *dense) checkLabels() error {
	labels := firstCells(d.body)
	if wholes(labels) != nil && !countsUp(labels) {
		return d.errorf(d.body[0].line, "the rows' labels are numbers, but not 0, 1, 2 and so on; sort the rows and columns, and give every rank one")
	}
	if len(d.header) < len(labels) {
		return nil
	}
	columns := d.header[len(d.header)-len(labels):]
	for i, label := range labels {
		if label != columns[i] {
			if slices.Equal(slices.Sorted(slices.Values(columns)), slices.Sorted(slices.Values(labels))) {
				return d.errorf(d.body[i].line, "row %s has the place of column %s; put the rows and columns in the same order", quote(label), quote(columns[i]))
			}
			break
		}
	}
	return nil
}
