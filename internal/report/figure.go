package report

import (
	"cmp"
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/group"
	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/phrase"
)

// Figure is one plot of related curves, above their residuals.
type Figure struct {
	Title string
	// byRanks says that x counts ranks, and not bytes.
	byRanks bool
	series  []series
}

// series is what one colour shows.
type series struct {
	label, verdict string
	marks          []mark
	// isDashed lets the other mode show through, which often has the same line.
	isDashed bool
	// pieces are the model's segments. There are none if it was not fitted.
	pieces []piece
	// segments has a row for each piece of a curve: its sizes, latency and bandwidth.
	segments [][]string
}

type mark struct {
	x, micros, fitMicros float64
	isOutlier            bool
}

// residual is a share of the measured time, as the errors are.
func (m mark) residual() float64 { return 1 - m.fitMicros/m.micros }

type piece struct {
	from, to float64
	micros   func(x float64) float64
}

// Figures has one for each test and path, or several if that has more curves than there are colours.
// Where a file holds several runs, it shows their median.
func Figures(m *fit.Machine) (figures []Figure) {
	files := newPage(m).files
	kind := func(c *fit.Curve) results.Subject { return results.Subject{Test: c.Test, Path: c.Path} }
	measured := slices.DeleteFunc(m.Summary(), func(c *fit.Curve) bool { return len(c.Points) == 0 })
	for _, related := range group.By(measured, kind) {
		if related[0].Test == results.Barrier && !slices.ContainsFunc(related, func(c *fit.Curve) bool { return c.Ranks == 0 }) {
			figures = append(figures, barrierFigures(related, m.Laws, files)...)
			continue
		}
		for _, curves := range divided(related, byFile, modeAndVariant) {
			figures = append(figures, newFigure(curves, files))
		}
	}
	return figures
}

// Segments has a row for each segment: its curve, sizes, latency and bandwidth. Only a curve's first row names it.
func (f Figure) Segments() (rows [][]string) {
	for _, s := range f.series {
		label := s.label
		for _, segment := range s.segments {
			rows, label = append(rows, append([]string{label}, segment...)), ""
		}
	}
	return rows
}

func byFile(c *fit.Curve) string { return c.File }

// divided splits curves until each part has colours enough, by the first keys that do not leave them all alone.
func divided(curves []*fit.Curve, keys ...func(*fit.Curve) string) (parts [][]*fit.Curve) {
	if len(curves) <= len(Palette) || len(keys) == 0 {
		count := (len(curves) + len(Palette) - 1) / len(Palette)
		return slices.Collect(slices.Chunk(curves, (len(curves)+count-1)/count))
	}
	split := group.By(curves, keys[0])
	if 2*len(split) > len(curves) {
		return divided(curves, keys[1:]...)
	}
	for _, part := range split {
		parts = append(parts, divided(part, keys[1:]...)...)
	}
	return parts
}

// named puts in the title what some curves share, and in their labels what differs.
func named(curves []*fit.Curve, traits ...func(*fit.Curve) string) (title string, labels []string) {
	title, labels = results.Subject{Test: curves[0].Test, Path: curves[0].Path}.Name(), make([]string, len(curves))
	for _, trait := range traits {
		if len(group.By(curves, trait)) == 1 {
			title = joined(title, trait(curves[0]))
			continue
		}
		for i, c := range curves {
			labels[i] = joined(labels[i], trait(c))
		}
	}
	return printable(title), labels
}

func modeAndVariant(c *fit.Curve) string { return joined(string(c.Mode), c.Variant) }

func newFigure(curves []*fit.Curve, files fileNames) Figure {
	slices.SortStableFunc(curves, func(a, b *fit.Curve) int { return cmp.Compare(a.Ranks, b.Ranks) })
	title, labels := named(curves, func(c *fit.Curve) string { return ranksOf(c.Subject) },
		func(c *fit.Curve) string { return string(c.Mode) }, func(c *fit.Curve) string { return c.Variant },
		func(c *fit.Curve) string { return files.of(c.File) })
	f := Figure{Title: title}
	for i, c := range curves {
		s := series{label: labels[i], verdict: "not fitted", isDashed: returnsEarly(c.Mode)}
		if c.IsFitted() {
			s.verdict = errorOf(c.Error)
		}
		if c.Runs > 1 {
			s.label = joined(s.label, "median of "+phrase.Count(c.Runs, "run"))
		}
		for _, p := range c.Points {
			s.marks = append(s.marks, mark{float64(p.Bytes), p.Micros, p.FitMicros, p.Outlier})
		}
		for k, segment := range c.Segments {
			to := c.Points[len(c.Points)-1].Bytes
			if k+1 < len(c.Segments) {
				to = c.Segments[k+1].FromBytes
			}
			micros := func(bytes float64) float64 { return segment.LatencyMicros + segment.MicrosPerByte*bytes }
			s.pieces = append(s.pieces, piece{float64(max(segment.FromBytes, c.Points[0].Bytes)), float64(to), micros})
			s.segments = append(s.segments, []string{size(max(segment.FromBytes, c.Points[0].Bytes)) + " to " + size(to),
				duration(segment.LatencyMicros), bandwidth(segment.MicrosPerByte)})
		}
		f.series = append(f.series, s)
	}
	return f
}

// barrierFigures plots against the ranks, since a barrier has no size.
func barrierFigures(curves []*fit.Curve, laws []fit.Law, files fileNames) (figures []Figure) {
	families := group.By(curves, func(c *fit.Curve) string { return joined(c.Format, modeAndVariant(c)) })
	for families := range slices.Chunk(families, len(Palette)) {
		var firsts []*fit.Curve
		for _, family := range families {
			firsts = append(firsts, family[0])
		}
		title, labels := named(firsts, modeAndVariant, func(c *fit.Curve) string { return files.of(c.File) })
		f := Figure{Title: title, byRanks: true}
		for i, family := range families {
			f.series = append(f.series, barrierSeries(labels[i], family, laws))
		}
		figures = append(figures, f)
	}
	return figures
}

func barrierSeries(label string, curves []*fit.Curve, laws []fit.Law) series {
	s := series{label: label, verdict: "not fitted", isDashed: returnsEarly(curves[0].Mode)}
	for _, c := range curves {
		s.marks = append(s.marks, mark{x: float64(c.Ranks), micros: c.Points[0].Micros})
	}
	i := slices.IndexFunc(laws, func(l fit.Law) bool {
		return l.Name == curves[0].Name && slices.Contains(l.Files, curves[0].File)
	})
	if i < 0 {
		return s
	}
	law := &laws[i]
	micros := func(ranks float64) float64 {
		below, share := math.Modf(ranks)
		return (1-share)*law.Micros(0, int(below)) + share*law.Micros(0, int(below)+1)
	}
	s.verdict, s.pieces = errorOf(law.Error), []piece{{float64(law.Measured[0]), float64(law.Measured[len(law.Measured)-1]), micros}}
	for k := range s.marks {
		s.marks[k].fitMicros = micros(s.marks[k].x)
	}
	return s
}
