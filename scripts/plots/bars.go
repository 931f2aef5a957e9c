package main

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/manyrail/manyrail/internal/group"
)

// A cluster is a bar for each contender.
type cluster struct {
	label, test string
	samples     samples
}

// barPanel writes its figure on each bar, since one of 0 would not show. Bars, unlike lines, cannot hide each other.
func barPanel(p *plot.Plot, contenders []contender, clusters []cluster) error {
	width := 0.84 / float64(len(contenders))
	var ticks plot.ConstantTicks
	for i, c := range clusters {
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: c.label})
		for k, who := range contenders {
			left := float64(i) + (float64(k)-float64(len(contenders))/2)*width
			points, err := c.samples.curve(c.test, who.name, func(sample) float64 { return left + 0.45*width })
			if err != nil {
				return err
			}
			right, height := left+0.9*width, points[0].Y
			label := note(points[0], fmt.Sprintf("%.0f", height))
			label.Offset, label.TextStyle[0].XAlign, label.TextStyle[0].Font.Size = vg.Point{Y: 2}, draw.XCenter, 6.5
			p.Add(label, &plotter.Polygon{XYs: []plotter.XYs{{{X: left}, {X: right}, {X: right, Y: height}, {X: left, Y: height}}}, Color: who.glyph.Color})
		}
	}
	p.X.Tick.Marker, p.X.Tick.Length = ticks, 0
	return nil
}

func railsFigure(dir fs.FS) (figure, error) {
	f := figure{legend: append(slices.Clone(everyone), iperf)}
	for _, panel := range []struct {
		group, title, xLabel string
		label                func(rails string) string
	}{
		{"stripe", "Equal rails", "rails of 1 Gbit/s", func(rails string) string { return fmt.Sprint(strings.Count(rails, "+") + 1) }},
		{"unequal", "Unequal rails", "rails", strings.NewReplacer("+", " + ", "gbit", " Gbit/s", "mbit", " Mbit/s").Replace},
	} {
		all, err := readGroup(dir, panel.group)
		if err != nil {
			return f, err
		}
		var clusters []cluster
		streams := all.where(func(s sample) bool { return s.test == "bandwidth" })
		for _, lab := range group.By(streams, func(s sample) string { return s.rails }) {
			clusters = append(clusters, cluster{panel.label(lab[0].rails), "bandwidth", lab})
		}
		p := newPanel(panel.title, panel.xLabel, "bandwidth at 4 MiB (MB/s)")
		if err := barPanel(p, f.legend, clusters); err != nil {
			return f, err
		}
		f.top = append(f.top, p)
	}
	return f, nil
}

func overlapFigure(dir fs.FS) (figure, error) {
	f := figure{legend: everyone}
	all, err := readGroup(dir, "overlap")
	if err != nil {
		return f, err
	}
	for _, panel := range []struct{ runner, title string }{
		{"on_all_rails", "Default settings"},
		{"with_progress_thread", "With --offload-cpu, or a progress thread"},
	} {
		runs := all.where(func(s sample) bool { return s.runner == panel.runner })
		p := newPanel(panel.title, "16 MiB on a rail of 1 Gbit/s", "hidden behind computation (%)")
		if err := barPanel(p, everyone, []cluster{{"Isend", "overlap", runs}, {"Iallreduce", "ioverlap", runs}}); err != nil {
			return f, err
		}
		p.Y.Max = 100
		f.top = append(f.top, p)
	}
	return f, nil
}
