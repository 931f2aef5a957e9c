package main

import (
	"image/color"
	"io"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/manyrail/manyrail/internal/report"
)

// A figure's parts, in points.
const (
	figureWidth  = 620
	topHeight    = 200
	lowerHeight  = 170
	legendHeight = 22
	margin       = 10
)

// A contender has the same colour and shape in every figure.
type contender struct {
	name, title string
	glyph       draw.GlyphStyle
}

var (
	ours     = contender{"manyrail", "manyrail", report.Palette[0]}
	everyone = []contender{ours, {"openmpi", "Open MPI", report.Palette[1]}, {"mpich", "MPICH", report.Palette[2]}}
	iperf    = contender{"iperf3", "iperf3, summed over the rails", draw.GlyphStyle{Color: color.Gray{0x90}, Radius: 2.6, Shape: draw.BoxGlyph{}}}

	guideLine = draw.LineStyle{Color: color.Gray{0x40}, Width: 0.7, Dashes: []vg.Length{3, 3}}
)

// A figure is panels side by side, each of which may have a lower one, under one legend.
type figure struct {
	legend     []contender
	top, lower []*plot.Plot
}

func (f figure) writeSVG(w io.Writer) error {
	height := vg.Length(2*margin + legendHeight + topHeight)
	if len(f.lower) > 0 {
		height += lowerHeight
	}
	canvas := vgsvg.New(figureWidth, height)
	c := draw.New(canvas)
	// A ground of its own keeps the figure legible on a dark page.
	c.SetColor(color.White)
	c.Fill(c.Rectangle.Path())
	c = draw.Crop(c, margin, -margin, margin, -margin)
	f.drawLegend(c)
	c.Max.Y -= legendHeight
	for i, top := range f.top {
		column := draw.Tiles{Rows: 1, Cols: len(f.top), PadX: 2 * margin}.At(c, i, 0)
		above, below := column, column
		above.Min.Y = column.Max.Y - topHeight
		if len(f.lower) > 0 {
			below.Max.Y = above.Min.Y - margin
			// The labels differ in width, and the sizes must line up.
			shift := top.DataCanvas(above).Min.X - f.lower[i].DataCanvas(below).Min.X
			above.Min.X -= min(shift, 0)
			below.Min.X += max(shift, 0)
			f.lower[i].Draw(below)
		}
		top.Draw(above)
	}
	return report.WriteSVG(w, canvas)
}

func (f figure) drawLegend(c draw.Canvas) {
	style, at := report.Lettering(11), vg.Point{X: c.Min.X + 50, Y: c.Max.Y - 6}
	style.YAlign = draw.YCenter
	for _, who := range f.legend {
		glyph := who.glyph
		glyph.Radius *= 1.6
		c.DrawGlyphNoClip(glyph, at)
		c.FillText(style, at.Add(vg.Point{X: 10}), who.title)
		at.X += style.Width(who.title) + 35
	}
}

func newPanel(title, xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, xLabel, yLabel
	p.Title.TextStyle.Font, p.Title.Padding = report.Lettering(11).Font, 5
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = report.Lettering(10).Font, report.Lettering(9).Font
		axis.Label.Padding, axis.Tick.Length = 3, 4
	}
	p.Add(&plotter.Grid{Horizontal: draw.LineStyle{Color: color.Gray{0xe0}, Width: 0.5}})
	return p
}

func (who contender) line(points plotter.XYs) *plotter.Line {
	return &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: who.glyph.Color, Width: 1.4}}
}

func (who contender) marks(points plotter.XYs) *plotter.Scatter {
	return &plotter.Scatter{XYs: points, GlyphStyle: who.glyph}
}

// note is a text whose lower left corner is near a point.
func note(at plotter.XY, words string) *plotter.Labels {
	return &plotter.Labels{XYs: plotter.XYs{at}, Labels: []string{words}, TextStyle: []draw.TextStyle{report.Lettering(9)}, Offset: vg.Point{X: 3, Y: 3}}
}
