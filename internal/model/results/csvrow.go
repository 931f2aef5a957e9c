package results

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
)

func (r *reader) readSheetRow(s *sheet, cells []string) error {
	isFilled := func(cell string) bool { return cell != "" }
	if extra := len(cells) - len(s.names); extra > 0 && slices.ContainsFunc(cells[len(s.names):], isFilled) || extra < 0 && s.separator == ' ' {
		return r.errorf("this row has %s, and the header in line %d has %d: separate them alike, and quote a cell that holds the separator", phrase.Count(len(cells), "cell"), s.line, len(s.names))
	}
	for len(cells) < len(s.names) {
		cells = append(cells, "")
	}
	if s.test >= 0 && strings.EqualFold(cells[s.test], "total") {
		r.warn("left out a row of totals")
		return nil
	}
	bytes, err := r.sizeIn(s, cells[s.size])
	if err != nil {
		return err
	}
	subject, err := r.subjectIn(s, cells)
	if err != nil {
		return err
	}
	for _, column := range s.values {
		cell, subject := cells[column.index], subject
		if cell == "" || cell == "-" || strings.EqualFold(cell, "n/a") || cell == "NA" {
			r.warn("left out a row that has no time")
			continue
		}
		value, u, err := r.valueIn(s, column, cell)
		if err != nil {
			return err
		}
		if len(s.values) > 1 {
			subject.Variant = joined(subject.Variant, s.names[column.index])
		}
		if column.isRoundTrip {
			value, subject.Test = value/2, cmp.Or(subject.Test, PingPong)
		}
		if err := r.add(s.place, subject, bytes, value, u); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) numberIn(s *sheet, column int, cell, digits string) (float64, error) {
	mark := s.mark
	switch {
	case mark != 0:
	case s.separator == ',' || !strings.Contains(digits, ","):
		mark = '.'
	case s.separator == ';':
		mark = ','
	default:
		return 0, r.errorf("the comma in %s may set apart decimals or thousands: write decimals with a point, and no thousands marks", quote(cell))
	}
	value, ok := numberWithMark(digits, mark)
	if !ok {
		return 0, r.errorf("%s in column %s is not a number with the decimal mark %q: mend or remove this row", quote(cell), quote(s.names[column]), mark)
	}
	return value, nil
}

func (r *reader) sizeIn(s *sheet, cell string) (bytes float64, err error) {
	digits, name := cutUnit(cell)
	size, err := r.numberIn(s, s.size, cell, digits)
	if err != nil {
		return 0, err
	}
	scale, known := s.sizeUnit, true
	switch {
	case name != "":
		scale, known = sizeUnitNamed(name)
	case scale == 0 && s.sizesHaveUnits:
		scale = 1
	case scale == 0:
		if scale, known = sizeUnitNamed(r.options.SizeUnit); !known {
			return 0, r.errorAt(s.line, `column %s has no unit: give --size-unit, such as B or KiB, or name it as in "size (bytes)"`, quote(s.names[s.size]))
		}
	}
	if !known {
		return 0, r.errorf("the size %s has an unknown unit: use B, K, M or G", quote(cell))
	}
	if scale > 1 {
		return math.Round(size * scale), nil
	}
	return size, nil
}

func (r *reader) valueIn(s *sheet, column valueColumn, cell string) (value float64, u unit, err error) {
	digits, name := cutUnit(cell)
	if value, err = r.numberIn(s, column.index, cell, digits); err != nil {
		return 0, u, err
	}
	u, known := column.unit, true
	if name != "" {
		if u, known = unitNamed(name); !known {
			return 0, u, r.errorf("%s has an unknown unit: use s, ms, us, ns, or such as MB/s", quote(cell))
		}
	} else if u.scale == 0 {
		// A column that has no name may hold either.
		if u, known = unitNamed(r.options.TimeUnit); !known || u.kind != column.unit.kind && s.headerLine != "" {
			examples := map[quantity]string{duration: "us or s", bandwidth: "MB/s or Gbit/s"}
			return 0, u, r.errorAt(s.line, "column %s has no unit of %s that is clear: give --time-unit, such as %s, or put one in the header",
				quote(s.names[column.index]), column.unit.kind, examples[column.unit.kind])
		}
	}
	return value, u, nil
}

func (r *reader) subjectIn(s *sheet, cells []string) (subject Subject, err error) {
	if s.test >= 0 {
		subject.Test, subject.Mode = testNamed(cells[s.test])
	}
	for _, i := range s.variants {
		subject.Variant = joined(subject.Variant, cells[i])
	}
	countIn := func(column int) int {
		if column < 0 || cells[column] == "" {
			return 0
		}
		n, ok := numberWithMark(cells[column], cmp.Or(s.mark, '.'))
		if !ok || n < 1 || n > mostRanks || n != math.Trunc(n) {
			err = r.errorf("%s in column %s is not a whole number above 0: mend or remove this row", quote(cells[column]), quote(s.names[column]))
			return 0
		}
		return int(n)
	}
	subject.Ranks, subject.Hosts = countIn(s.ranks), countIn(s.hosts)
	return subject, err
}
