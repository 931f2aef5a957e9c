package report

// The legend lies below the panels, where it hides nothing.

import (
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	sampleWidth   = 26
	verdictWidth  = 150
	labelWidth    = figureWidth - 2*margin - axisWidth - rightWidth - sampleWidth - verdictWidth
	mostLabelRows = 3
)

// fitting shortens a text until it fits.
func fitting(style text.Style, room vg.Length, words string) string {
	words = shortened(printable(words), 200)
	short := words
	for style.Width(short) > room {
		short = shortened(words, width(short)-1)
	}
	return short
}

// labelRows folds a label after its commas.
func (s series) labelRows() []string {
	style, rows := Lettering(10), []string{""}
	for part := range strings.SplitAfterSeq(printable(s.label), ", ") {
		if last := rows[len(rows)-1]; last != "" && len(rows) < mostLabelRows && style.Width(last+part) > labelWidth {
			rows = append(rows, "")
		}
		rows[len(rows)-1] += part
	}
	for i := range rows {
		rows[i] = fitting(style, labelWidth, rows[i])
	}
	return rows
}

func (s series) drawLegend(c draw.Canvas, glyph draw.GlyphStyle) {
	left, middle := c.Min.X+axisWidth, c.Max.Y-legendRow/2
	if len(s.pieces) > 0 {
		c.StrokeLine2(s.line(glyph.Color), left, middle, left+20, middle)
	}
	c.DrawGlyphNoClip(glyph, vg.Point{X: left + 10, Y: middle})
	style, at := Lettering(10), vg.Point{X: left + sampleWidth, Y: middle}
	style.YAlign = draw.YCenter
	for i, row := range s.labelRows() {
		c.FillText(style, at.Sub(vg.Point{Y: legendRow * vg.Length(i)}), row)
	}
	if s.label != "" {
		style.XAlign, at.X = draw.XRight, c.Max.X-rightWidth
	}
	c.FillText(style, at, s.verdict)
}

// drawKey explains those signs that the figure has.
func (f Figure) drawKey(row draw.Canvas) {
	style, at := Lettering(10), vg.Point{X: row.Min.X + axisWidth + 10, Y: row.Center().Y}
	style.YAlign = draw.YCenter
	if slices.ContainsFunc(f.series, func(s series) bool { return len(s.pieces) > 1 }) {
		row.StrokeLine2(draw.LineStyle{Color: color.Black, Width: 1}, at.X, at.Y-5, at.X, at.Y+5)
		row.FillText(style, at.Add(vg.Point{X: 16}), "break")
		at.X += 70
	}
	if slices.ContainsFunc(f.series, func(s series) bool { return slices.ContainsFunc(s.marks, func(m mark) bool { return m.isOutlier }) }) {
		row.DrawGlyphNoClip(outlierGlyph, at)
		row.FillText(style, at.Add(vg.Point{X: 16}), "outlier, left out of the fit")
	}
}
