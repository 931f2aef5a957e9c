package report

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Every panel has these margins for its labels, so that those of a figure line up.
const (
	axisWidth  = 62
	rightWidth = 14
)

// panel is a pair of axes and the area between them.
type panel struct {
	plot  *plot.Plot
	sizes sizeAxis
	y     axis
	area  draw.Canvas
}

func newPanel(sizes sizeAxis, y axis, xLabel, yLabel string) *panel {
	p := plot.New()
	p.BackgroundColor = nil
	setUp := func(to *plot.Axis, from axis, label string) {
		to.Min, to.Max, to.Tick.Marker, to.Label.Text = from.min, from.max, plot.ConstantTicks(from.ticks), label
		to.Label.TextStyle.Font, to.Tick.Label.Font = Lettering(10).Font, Lettering(9).Font
		to.Padding, to.Label.Padding, to.Tick.Length = 0, 3, 5
	}
	setUp(&p.X, sizes.axis, xLabel)
	setUp(&p.Y, y, yLabel)
	return &panel{plot: p, sizes: sizes, y: y}
}

// draw draws the axes and the grid.
func (p *panel) draw(c draw.Canvas) {
	c.Max.Y -= 4
	area := p.plot.DataCanvas(c)
	c = draw.Crop(c, axisWidth-(area.Min.X-c.Min.X), c.Max.X-area.Max.X-rightWidth, 0, 0)
	p.area = p.plot.DataCanvas(c)
	for _, tick := range p.sizes.ticks {
		if !tick.IsMinor() {
			c.StrokeLines(gridLine, []vg.Point{p.at(tick.Value, p.y.min), p.at(tick.Value, p.y.max)})
		}
	}
	for _, tick := range p.y.ticks {
		if !tick.IsMinor() {
			c.StrokeLines(gridLine, []vg.Point{p.at(p.sizes.min, tick.Value), p.at(p.sizes.max, tick.Value)})
		}
	}
	p.plot.Draw(c)
}

// at puts what lies beyond the y axis at its edge.
func (p *panel) at(x, y float64) vg.Point {
	return vg.Point{X: p.area.X(p.plot.X.Norm(x)), Y: p.area.Y(p.plot.Y.Norm(p.y.clamped(y)))}
}

// drawMarks skips those that others would cover, so that a picture's size does not grow with the points.
func (p *panel) drawMarks(s series, glyph draw.GlyphStyle, y func(mark) float64) {
	type cell struct {
		x, y      int
		isOutlier bool
	}
	if len(s.marks) > mostSparse {
		r, g, b, _ := glyph.Color.RGBA()
		pale := func(part uint32) uint8 { return uint8((part>>8 + 0xff) / 2) }
		glyph = draw.GlyphStyle{Color: color.RGBA{pale(r), pale(g), pale(b), 0xff}, Radius: 1.8, Shape: draw.BoxGlyph{}}
	}
	taken := map[cell]bool{}
	for _, m := range s.marks {
		at, spacing := p.at(p.sizes.place(m.x), y(m)), glyph.Radius
		if m.isOutlier {
			spacing = outlierGlyph.Radius
		}
		if here := (cell{int(at.X / spacing), int(at.Y / spacing), m.isOutlier}); !taken[here] {
			taken[here] = true
			if p.area.DrawGlyphNoClip(glyph, at); m.isOutlier {
				p.area.DrawGlyphNoClip(outlierGlyph, at)
			}
		}
	}
}

// drawPieces draws the segments, which bend on these axes, and a bar across each break.
func (p *panel) drawPieces(s series, colour color.Color) {
	const steps, barReach = 32, 8
	var end vg.Point
	for k, piece := range s.pieces {
		from, to := math.Log2(max(piece.from, p.sizes.least)), math.Log2(piece.to)
		var points []vg.Point
		for i := range steps + 1 {
			x := from + (to-from)*float64(i)/steps
			points = append(points, p.at(x, math.Log10(piece.micros(math.Exp2(x)))))
		}
		p.area.StrokeLines(s.line(colour), points)
		if start := points[0]; k > 0 {
			p.area.StrokeLine2(draw.LineStyle{Color: colour, Width: 0.8}, start.X, min(start.Y, end.Y)-barReach, start.X, max(start.Y, end.Y)+barReach)
		}
		end = points[steps]
	}
}
