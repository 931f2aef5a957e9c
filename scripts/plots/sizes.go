package main

import (
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
)

// A sweep is a test at many sizes. Both axes hold logarithms.
type sweep struct{ test, yLabel string }

var (
	latency   = sweep{"latency", "latency (µs)"}
	bandwidth = sweep{"bandwidth", "bandwidth (MB/s)"}
	allreduce = sweep{"allreduce", "time (µs)"}
)

// A path is a group of scripts/compare.
type path struct{ group, title string }

var (
	sharedMemory  = path{"sizes-shm", "Shared memory"}
	refusedMemory = path{"sizes-refused", "Shared memory without process_vm_readv"}
	unshapedRail  = path{"sizes-rail", "One unshaped rail"}
	shapedRails   = path{"sizes-shaped", "Two rails of 1 Gbit/s"}
)

var sizeTicks = plot.ConstantTicks{
	{Value: 0, Label: "1 B"}, {Value: 5, Label: "32 B"}, {Value: 10, Label: "1 KiB"},
	{Value: 15, Label: "32 KiB"}, {Value: 20, Label: "1 MiB"}, {Value: 25, Label: "32 MiB"},
}

// cliff is the ratio to the faster peer's time that no size should reach.
const cliff = 1.25

func logSize(s sample) float64 { return math.Log2(s.at) }

func (s sweep) figure(paths ...path) func(fs.FS) (figure, error) {
	return func(dir fs.FS) (figure, error) {
		f := figure{legend: everyone}
		for _, p := range paths {
			all, err := readGroup(dir, p.group)
			if err != nil {
				return f, err
			}
			top, err := s.curves(all, p.title)
			if err != nil {
				return f, err
			}
			// scripts/compare keeps the ratios that it judges by, as a contender of their own.
			ratios, err := logCurve(all, s.test, "ratio")
			if err != nil {
				return f, err
			}
			f.top, f.lower = append(f.top, top), append(f.lower, ratioPanel(ratios))
		}
		return f, nil
	}
}

func logCurve(all samples, test, contender string) (plotter.XYs, error) {
	points, err := all.curve(test, contender, logSize)
	for i, point := range points {
		if point.Y <= 0 || math.IsInf(point.X, 0) {
			return nil, fmt.Errorf("%s of %s is %v at %.0f bytes, which a logarithmic axis cannot show", test, contender, point.Y, math.Exp2(point.X))
		}
		points[i].Y = math.Log10(point.Y)
	}
	return points, err
}

func (s sweep) curves(all samples, title string) (*plot.Plot, error) {
	p := newPanel(title, "", s.yLabel)
	for _, who := range slices.Backward(everyone) {
		points, err := logCurve(all, s.test, who.name)
		if err != nil {
			return nil, err
		}
		p.Add(who.line(points), who.marks(points))
	}
	p.X.Tick.Marker, p.Y.Tick.Marker = sizeTicks, powerTicks(10)
	p.Y.Min, p.Y.Max = math.Floor(p.Y.Min), math.Ceil(p.Y.Max)
	return p, nil
}

// ratioPanel gives a loss as much room as a win of the same factor.
func ratioPanel(ratios plotter.XYs) *plot.Plot {
	p := newPanel("", "message size", "time ÷ faster peer's")
	left, right, low, high := plotter.XYRange(ratios)
	const mostSteps = 3
	furthest, base := max(-low, high, math.Log10(cliff)), 2.0
	for furthest > mostSteps*math.Log10(base) {
		base *= 2
	}
	reach := math.Log10(base) * math.Ceil(furthest/math.Log10(base))
	p.Add(
		&plotter.Polygon{XYs: []plotter.XYs{{{X: left}, {X: right}, {X: right, Y: reach}, {X: left, Y: reach}}}, Color: color.NRGBA{A: 0x14}},
		&plotter.Line{XYs: plotter.XYs{{X: left, Y: math.Log10(cliff)}, {X: right, Y: math.Log10(cliff)}}, LineStyle: guideLine},
		ours.line(ratios), ours.marks(ratios),
	)
	p.Title.Text = fmt.Sprintf("manyrail is slower in the grey; dashed: %v×", cliff)
	p.Title.TextStyle.Font.Size = 9
	p.X.Tick.Marker, p.Y.Tick.Marker = sizeTicks, powerTicks(base)
	p.Y.Min, p.Y.Max = -reach, reach
	return p
}

// powerTicks marks the powers of a base on an axis of logarithms to 10, which ends at two of them.
func powerTicks(base float64) plot.TickerFunc {
	return func(low, high float64) (ticks []plot.Tick) {
		step := math.Log10(base)
		for power := math.Round(low / step); power <= math.Round(high/step); power++ {
			label := fmt.Sprintf("%.0f", math.Pow(base, math.Abs(power)))
			if power < 0 && base == 10 {
				label = fmt.Sprintf("%.*f", int(-power), math.Pow(base, power))
			} else if power < 0 {
				label = "1/" + label
			}
			ticks = append(ticks, plot.Tick{Value: min(max(power*step, low), high), Label: label})
		}
		return ticks
	}
}
