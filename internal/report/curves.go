package report

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/phrase"
)

const segmentLayout = "%-22s %9s %11s"

func (p *page) curves(title string, curves []*fit.Curve) {
	if len(curves) == 0 {
		return
	}
	p.section(title + ": time = latency + size / bandwidth")
	for _, pair := range shown(p, pairs(curves, func(c *fit.Curve) (results.Subject, string) { return c.Subject, c.File })) {
		var columns [][]string
		for _, c := range pair {
			columns = append(columns, curveLines(c))
		}
		p.line("")
		p.paragraph(joined(withoutMode(pair[0].Subject).Name(), ranksOf(pair[0].Subject), p.origin(pair[0])))
		p.sideBySide(columns)
	}
}

func (p *page) origin(c *fit.Curve) string {
	switch {
	case c.Runs > 1:
		return joined(p.files.of(c.File), "median of "+phrase.Count(c.Runs, "run"))
	case p.isWhole && c.Line > 0:
		return joined(p.files.of(c.File), fmt.Sprint("line ", c.Line))
	}
	return p.files.of(c.File)
}

func curveLines(c *fit.Curve) []string {
	heading := "SIZES"
	if c.Mode != "" {
		heading = string(c.Mode)
	}
	lines := []string{fmt.Sprintf(segmentLayout, heading, "LATENCY", "BANDWIDTH")}
	for i, s := range c.Segments {
		from, to := max(s.FromBytes, c.Points[0].Bytes), c.Points[len(c.Points)-1].Bytes
		if i+1 < len(c.Segments) {
			to = c.Segments[i+1].FromBytes
		}
		lines = append(lines, fmt.Sprintf(segmentLayout, fmt.Sprintf("%8s to %s", size(from), size(to)), duration(s.LatencyMicros), bandwidth(s.MicrosPerByte)))
	}
	half := ""
	if c.HalfBandwidthBytes > 0 {
		half = "half bandwidth at " + size(c.HalfBandwidthBytes)
	}
	lines = append(lines, joined(errorOf(c.Error), spreadOf(c)))
	outliers := outliersOf(c)
	if last := joined(half, outliers); width(last) > pageWidth/2-2 {
		lines = append(lines, half, outliers)
	} else if last != "" {
		lines = append(lines, last)
	}
	return lines
}

func errorOf(e fit.Error) string {
	if e == (fit.Error{}) {
		return "untested"
	}
	return fmt.Sprintf("error %s (one line %s)", percent(e.Model), percent(e.Line))
}

// spreadOf gives the median of the points' spreads, if they have any.
func spreadOf(c *fit.Curve) string {
	var spreads []float64
	for _, point := range c.Points {
		if point.Spread > 0 {
			spreads = append(spreads, point.Spread)
		}
	}
	if len(spreads) == 0 {
		return ""
	}
	slices.Sort(spreads)
	return "spread " + percent(spreads[len(spreads)/2])
}

func outliersOf(c *fit.Curve) string {
	var sizes []string
	for _, point := range c.Points {
		if point.Outlier {
			sizes = append(sizes, size(point.Bytes))
		}
	}
	switch len(sizes) {
	case 0:
		return ""
	case 1:
		return "outlier at " + sizes[0]
	case 2, 3:
		return "outliers at " + joined(sizes...)
	}
	return phrase.Count(len(sizes), "outlier")
}

func (p *page) unfitted(curves []*fit.Curve) {
	if len(curves) == 0 {
		return
	}
	p.section(fmt.Sprintf("Not fitted: fewer than %d sizes", fit.LeastSizes))
	rows := [][]string{{"MEASUREMENT", "TIME", "SOURCE"}}
	for _, c := range shown(p, curves) {
		var times []string
		for _, point := range c.Points {
			times = append(times, duration(point.Micros))
			if c.Test != results.Barrier {
				times[len(times)-1] += " at " + size(point.Bytes)
			}
		}
		rows = append(rows, []string{joined(c.Name, ranksOf(c.Subject)), joined(times...), p.origin(c)})
	}
	p.table(rows)
}

func (p *page) logGP(models []fit.LogGP) {
	if len(models) == 0 {
		return
	}
	p.section("LogGP")
	rows := [][]string{{"PATH", "MODE", "L", "o SEND", "o RECV", "g", "G", "1/G", "SOURCE"}}
	for _, m := range shown(p, models) {
		latency, send, recv := duration(m.LatencyMicros)+" with o", "", ""
		if m.HasOverheads {
			latency, send, recv = duration(m.LatencyMicros), duration(m.SendMicros), duration(m.RecvMicros)
		}
		rows = append(rows, []string{string(m.Path), string(m.Mode), latency, send, recv, duration(m.GapMicros),
			Digits(1000*m.GapMicrosPerByte) + " ns/B", bandwidth(m.GapMicrosPerByte), p.files.of(m.Files...)})
	}
	p.table(rows)
	if slices.ContainsFunc(models, func(m fit.LogGP) bool { return m.HasOverheads && m.LatencyMicros == 0 }) {
		p.line("  L is 0 where o SEND + o RECV exceeds the one-way time, as when the two ends work at once.")
	}
}
