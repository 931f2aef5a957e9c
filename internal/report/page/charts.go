package page

// Charts place their labels and marks in shares of a box, so that letters keep their size on any screen.

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Tick is a label at a share of an axis.
type Tick struct {
	At    float64
	Label string
}

// Stacks is a row of upright stacked bars, too many to label each.
type Stacks struct {
	picture
	Caption string
	Legend  []string
	Stacks  []Stack
	X, Y    []Tick
}

// Stack has its parts in shares of the chart's height.
type Stack struct {
	Title string
	Parts []float64
}

func (Stacks) template() string { return "stacks" }

// Plot has lines and points on two logarithmic axes. A point that is not above zero is left out.
type Plot struct {
	picture
	Caption, XTitle string
	Series          []Series
	// YLabel writes a value of the upright axis.
	YLabel func(float64) string
	// Limit, if above zero, is the x beyond which the plot is shaded, and LimitLabel says why.
	Limit      float64
	LimitLabel string
}

// Series is drawn in the colour and shape of its place in the plot.
type Series struct {
	Label  string
	Points []Point
	// HasLine joins the points. IsGuide makes that line dashed, and hides the points.
	HasLine, IsGuide bool
}

// Point shows its title to a pointer that rests on it.
type Point struct {
	X, Y  float64
	Title string
}

// mostSeries can be told apart in one plot, besides guides.
const mostSeries = 4

// PlotLayout is a Plot with all places in shares of its box, from the top left.
type PlotLayout struct {
	X, Y   []Tick
	Series []SeriesLayout
	Limit  float64
}

// SeriesLayout has a path for a box of 1 by 1.
type SeriesLayout struct {
	Series
	Path  string
	Shape int
}

// logAxis maps values to shares of its length.
type logAxis struct{ low, high float64 }

func newLogAxis(values []float64) logAxis {
	low, high := math.Log2(slices.Min(values)), math.Log2(slices.Max(values))
	margin := max((high-low)/16, (1.5-(high-low))/2)
	return logAxis{low - margin, high + margin}
}

func (a logAxis) place(value float64) float64 { return (math.Log2(value) - a.low) / (a.high - a.low) }

// ticks keeps those of some rising values that are on the axis, and clear of the one before.
func (a logAxis) ticks(values []float64, label func(float64) string) (ticks []Tick) {
	const leastGap = 0.11
	for _, value := range values {
		if at := a.place(value); 0 <= at && at <= 1 && (len(ticks) == 0 || at-ticks[len(ticks)-1].At >= leastGap) {
			ticks = append(ticks, Tick{at, label(value)})
		}
	}
	return ticks
}

func (a logAxis) roundValues() (values []float64) {
	multiples := []float64{1}
	if octaves := a.high - a.low; octaves < 3 {
		multiples = []float64{1, 1.5, 2, 3, 5, 7}
	} else if octaves < 9 {
		multiples = []float64{1, 2, 5}
	}
	for power := math.Floor(a.low / math.Log2(10)); power <= a.high/math.Log2(10); power++ {
		for _, multiple := range multiples {
			values = append(values, multiple*math.Pow(10, power))
		}
	}
	return values
}

func (p Point) isOffPlot() bool { return !(1e-30 < p.X && p.X < 1e30 && 1e-30 < p.Y && p.Y < 1e30) }

// Layout is nil if there is no point to show.
func (p Plot) Layout() *PlotLayout {
	var layout PlotLayout
	var xs, ys []float64
	for _, s := range p.Series {
		s.Points = slices.DeleteFunc(slices.Clone(s.Points), Point.isOffPlot)
		for _, point := range s.Points {
			xs, ys = append(xs, point.X), append(ys, point.Y)
		}
		if len(s.Points) > 0 {
			layout.Series = append(layout.Series, SeriesLayout{Series: s, Shape: len(layout.Series) % mostSeries})
		}
	}
	if len(xs) == 0 {
		return nil
	}
	x, y := newLogAxis(xs), newLogAxis(ys)
	slices.Sort(xs)
	layout.X = x.ticks(xs, func(value float64) string { return fmt.Sprintf("%.7g", value) })
	layout.Y = y.ticks(y.roundValues(), p.YLabel)
	for i := range layout.Y {
		layout.Y[i].At = 1 - layout.Y[i].At
	}
	if p.Limit > 0 && p.Limit < xs[len(xs)-1] {
		layout.Limit = x.place(p.Limit)
	}
	for i, s := range layout.Series {
		var steps []string
		for k, point := range s.Points {
			s.Points[k].X, s.Points[k].Y = x.place(point.X), 1-y.place(point.Y)
			steps = append(steps, fmt.Sprintf("%.4f %.4f", s.Points[k].X, s.Points[k].Y))
		}
		layout.Series[i].Path = "M" + strings.Join(steps, "L")
	}
	return &layout
}

func (Plot) template() string { return "plot" }
