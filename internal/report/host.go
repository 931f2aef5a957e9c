package report

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/group"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/phrase"
)

// Of the widest entries, mostThreadColumns fit across a page.
const mostThreadColumns = 4

// entry is a figure for some number of threads.
type entry struct {
	row     string
	threads int
	text    string
}

// byThreads prints a column for each number of threads. Where files repeat an entry, each gets a row.
func (p *page) byThreads(title, heading string, entries []entry) {
	if len(entries) == 0 {
		return
	}
	p.section(title)
	var counts []int
	for _, e := range entries {
		counts = append(counts, e.threads)
	}
	slices.Sort(counts)
	for counts := range slices.Chunk(slices.Compact(counts), mostThreadColumns) {
		rows := [][]string{{heading}}
		for _, threads := range counts {
			rows[0] = append(rows[0], phrase.Count(threads, "thread"))
		}
		for _, alike := range shown(p, group.By(entries, func(e entry) string { return e.row })) {
			first, filled := len(rows), make([]int, len(counts))
			for _, e := range alike {
				if i := slices.Index(counts, e.threads); i >= 0 {
					if first+filled[i] == len(rows) {
						rows = append(rows, append([]string{e.row}, make([]string, len(counts))...))
					}
					rows[first+filled[i]][1+i] = e.text
					filled[i]++
				}
			}
		}
		p.table(rows)
	}
}

func (p *page) loops(loops []results.Loop) {
	var entries []entry
	for _, l := range loops {
		name := joined(l.Call, l.Schedule)
		entries = append(entries, entry{name, l.Threads, duration(l.Micros) + " + " + duration(l.MicrosPerIteration)})
	}
	p.byThreads("Team loops: the time of an empty one + that of each further iteration", "LOOP", entries)
}

func (p *page) memory(rates []results.Memory) {
	var entries []entry
	for _, m := range rates {
		entries = append(entries, entry{fmt.Sprintf("%8s", size(m.Bytes)), m.Threads, Rate(m.BytesPerSecond)})
	}
	p.byThreads("Memory bandwidth, of all threads together", "WORKING SET", entries)
}

func (p *page) flops(rates []results.Flops) {
	var entries []entry
	for _, f := range rates {
		entries = append(entries, entry{f.Kernel, f.Threads, inThousands(f.PerSecond, "flop/s", "kflop/s", "Mflop/s", "Gflop/s", "Tflop/s")})
	}
	p.byThreads("Floating point, of all threads together", "KERNEL", entries)
}
