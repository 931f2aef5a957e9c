package main

import (
	"fmt"
	"io/fs"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
)

func seconds(s sample) float64 { return s.at / 1000 }

func cableFigure(dir fs.FS) (figure, error) {
	all, err := readGroup(dir, "cable")
	if err != nil {
		return figure{}, err
	}
	p := newPanel("A stream on two rails of 1 Gbit/s loses one", "time (s)", "received (MB/s)")
	for i, who := range slices.Backward(everyone) {
		points, err := all.curve("received", who.name, seconds)
		if err != nil {
			return figure{}, err
		}
		// A rate is that of the time since the sample before.
		line := who.line(slices.Insert(points, 0, plotter.XY{Y: points[0].Y}))
		line.StepStyle = plotter.PreStep
		line.Width *= 1 + 0.7*vg.Length(i) // so that one shows behind another when both are at 0
		p.Add(line)
	}
	// Each contender's run has these at the same times, to within a sample.
	events, err := all.curve("acted", ours.name, seconds)
	if err != nil {
		return figure{}, err
	}
	names := []string{"one cable is pulled", "it is put back"}
	if len(events) != len(names) {
		return figure{}, fmt.Errorf("the timeline has %d events, not %d", len(events), len(names))
	}
	top := 1.05 * p.Y.Max
	for i, event := range events {
		p.Add(&plotter.Line{XYs: plotter.XYs{{X: event.X}, {X: event.X, Y: 1.08 * top}}, LineStyle: guideLine}, note(plotter.XY{X: event.X, Y: top}, names[i]))
	}
	return figure{legend: everyone, top: []*plot.Plot{p}}, nil
}
