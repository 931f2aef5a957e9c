package report

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A figure's parts, in points.
const (
	figureWidth    = 540
	margin         = 12
	titleHeight    = 22
	timeHeight     = 240
	residualHeight = 110
	legendRow      = 14
)

// Above mostSparse marks, a series is drawn as a pale cloud, in which its line shows.
const mostSparse = 120

// Palette has Okabe and Ito's colours, which colour-blind readers can tell apart, but for yellow. Each has its own shape.
var Palette = []draw.GlyphStyle{
	{Color: color.RGBA{0x00, 0x72, 0xb2, 0xff}, Radius: 2.4, Shape: draw.CircleGlyph{}},
	{Color: color.RGBA{0xd5, 0x5e, 0x00, 0xff}, Radius: 2.6, Shape: draw.BoxGlyph{}},
	{Color: color.RGBA{0x00, 0x9e, 0x73, 0xff}, Radius: 3.0, Shape: draw.PyramidGlyph{}},
	{Color: color.RGBA{0xcc, 0x79, 0xa7, 0xff}, Radius: 2.4, Shape: draw.CircleGlyph{}},
	{Color: color.RGBA{0xe6, 0x9f, 0x00, 0xff}, Radius: 3.0, Shape: draw.PyramidGlyph{}},
	{Color: color.RGBA{0x56, 0xb4, 0xe9, 0xff}, Radius: 2.6, Shape: draw.BoxGlyph{}},
	{Color: color.RGBA{0x00, 0x00, 0x00, 0xff}, Radius: 2.4, Shape: draw.RingGlyph{}},
}

var (
	outlierGlyph = draw.GlyphStyle{Color: color.Black, Radius: 6, Shape: draw.CrossGlyph{}}
	gridLine     = draw.LineStyle{Color: color.Gray{0xe0}, Width: 0.5}
	zeroLine     = draw.LineStyle{Color: color.Gray{0x70}, Width: 0.5}
)

// Lettering is the style of all text in a plot.
func Lettering(points vg.Length) text.Style {
	return text.Style{Color: color.Black, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: points}, Handler: plot.DefaultTextHandler}
}

func (f Figure) height() vg.Length {
	rows := 1
	for _, s := range f.series {
		rows += len(s.labelRows())
	}
	return vg.Length(2*margin + titleHeight + timeHeight + residualHeight + legendRow*rows)
}

// draw fills c from its top.
func (f Figure) draw(c draw.Canvas) {
	c = draw.Crop(c, margin, -margin, margin, -margin)
	next := func(height vg.Length) (strip draw.Canvas) {
		strip = c
		c.Max.Y -= height
		strip.Min.Y = c.Max.Y
		return strip
	}
	title := next(titleHeight)
	title.FillText(Lettering(13), title.Min.Add(vg.Point{Y: 8}), fitting(Lettering(13), title.Size().X, f.Title))

	sizes, xLabel := f.sizeAxis(), "message size"
	if f.byRanks {
		xLabel = "ranks"
	}
	times := newPanel(sizes, f.timeAxis(), "", "time")
	residuals := newPanel(sizes, f.residualAxis(), xLabel, "residual")
	times.draw(next(timeHeight))
	residuals.draw(next(residualHeight))
	residuals.area.StrokeLines(zeroLine, []vg.Point{residuals.at(sizes.min, 0), residuals.at(sizes.max, 0)})
	for i, s := range f.series {
		times.drawMarks(s, Palette[i], func(m mark) float64 { return math.Log10(m.micros) })
		if len(s.pieces) > 0 {
			residuals.drawMarks(s, Palette[i], mark.residual)
		}
	}
	for i, s := range f.series {
		times.drawPieces(s, Palette[i].Color)
		s.drawLegend(next(legendRow*vg.Length(len(s.labelRows()))), Palette[i])
	}
	f.drawKey(next(legendRow))
}

func (s series) line(colour color.Color) draw.LineStyle {
	if s.isDashed {
		return draw.LineStyle{Color: colour, Width: 1.2, Dashes: []vg.Length{4, 3}}
	}
	return draw.LineStyle{Color: colour, Width: 1.2}
}
