package report

import (
	"maps"
	"slices"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/model/results"
)

func (p *page) runtime(m *cost.Measured) {
	if m == nil {
		return
	}
	p.section("What a job takes with --machine")
	rows := [][]string{{"PATH", "LATENCY", "OVERHEAD", "BANDWIDTH", "EAGER LIMIT"}}
	add := func(name results.Path, path *cost.Path) {
		if path == nil {
			return
		}
		eager := "default"
		if path.EagerBytes != nil {
			eager = size(int64(*path.EagerBytes))
		}
		rows = append(rows, []string{string(name), duration(path.LatencyMicros), duration(path.OverheadMicros), bandwidth(path.MicrosPerByte), eager})
	}
	add(results.SharedMemory, m.Near)
	add(results.AllRails, m.Far)
	for _, name := range slices.Sorted(maps.Keys(m.Rails)) {
		add(results.OneRail(name), new(m.Rails[name]))
	}
	if m.ReduceMicrosPerByte != nil {
		rows = append(rows, []string{"adding vectors", "", "", bandwidth(*m.ReduceMicrosPerByte), ""})
	}
	p.table(rows)
}
