package explain

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/model/predict"
	"github.com/manyrail/manyrail/internal/report"
	"github.com/manyrail/manyrail/internal/report/page"
)

const (
	mostSplits = 64
	// mostInChange is the most letters of what-if's words.
	mostInChange = 120
	// A prediction that misses a measured time by more than fairMiss is not to be relied on.
	fairMiss = 0.25
)

var splitParts = []string{"computation", "threading", "communication"}

type prediction struct {
	*predict.Prediction
	file string
}

func (p prediction) part(runs []*run) page.Part {
	bySeconds := func(a, b predict.Split) int { return cmp.Compare(a.Seconds, b.Seconds) }
	slices.SortStableFunc(p.Scaling, func(a, b predict.Split) int { return cmp.Compare(a.Nodes, b.Nodes) })
	best, worst := p.Splits[0], slices.MaxFunc(p.Splits, bySeconds)
	var measured, others []*run
	for _, r := range runs {
		if r.isComparable() && p.isOf(r) {
			measured = append(measured, r)
		} else {
			others = append(others, r)
		}
	}
	recommended := page.Finding{
		Headline: fmt.Sprintf("Run %s: about %s", split(best.Ranks, best.Threads), seconds(best.Seconds)),
		Evidence: fmt.Sprintf("Of that, %s is computation, %s threading and %s communication.",
			percent(share(best.Computation, best.Seconds)), percent(share(best.Threading, best.Seconds)), percent(share(best.Communication, best.Seconds))),
		Command: p.Command,
	}
	if worst.Seconds > best.Seconds {
		recommended.Evidence += fmt.Sprintf(" The worst split, %s, would take %s this.", split(worst.Ranks, worst.Threads), longer(worst.Seconds, best.Seconds))
	}
	return page.Part{
		Title:    fmt.Sprintf("Prediction for %s on %s of %s", name(p.Subject()), counted(p.Nodes, "node"), counted(p.Cores, "core")),
		Facts:    commandLine(p.Package, p.Args) + " · " + fileName(p.file),
		Findings: slices.Concat([]page.Finding{recommended}, p.againstMeasured(measured), p.usefulNodes(), p.bestChange(), p.assumptions()),
		Sections: filled(
			page.Section{Title: "Splits", Blocks: splitTable("ranks × threads", p.Splits, 0, func(i int) string { return split(p.Splits[i].Ranks, p.Splits[i].Threads) })},
			page.Section{Title: "Efficiency of the best split", Blocks: efficiencyBlocks(best.Efficiency, best.Threads > 1)},
			page.Section{Title: "Scaling", Blocks: p.scalingBlocks(measured)},
			page.Section{Title: "Against measured runs", Blocks: p.measuredBlocks(measured, others)},
			page.Section{Title: "What if", Blocks: p.whatIfBlocks()},
			page.Section{Title: "What it rests on", Blocks: p.basisBlocks()}),
	}
}

// isOf goes by the name that go build gives a package. One given as "." has no name, and goes by the arguments alone.
func (p prediction) isOf(r *run) bool {
	program := strings.TrimSuffix(path.Base(filepath.ToSlash(p.Package)), ".go")
	return (program == r.Program || program == ".") && slices.Equal(p.Args, r.Args)
}

// predicted finds the split that a run has used.
func (p prediction) predicted(r *run) (seconds float64, ok bool) {
	for _, splits := range [][]predict.Split{p.Splits, p.Scaling} {
		for _, s := range splits {
			if s.Nodes == len(r.hosts) && s.Ranks == r.Size && s.Threads == r.leastThreads && s.Threads == r.mostThreads {
				return s.Seconds, true
			}
		}
	}
	return 0, false
}

func (p prediction) againstMeasured(measured []*run) []page.Finding {
	var worst page.Finding
	most, count := -1.0, 0
	for _, r := range measured {
		predicted, ok := p.predicted(r)
		if !ok {
			continue
		}
		count++
		if miss := math.Abs(predicted/r.Seconds - 1); miss > most {
			most, worst.Evidence = miss, fmt.Sprintf("For %s it says %s, and the run took %s.", r.split(), seconds(predicted), seconds(r.Seconds))
		}
	}
	switch {
	case count == 0:
		return nil
	case most > fairMiss:
		worst.Headline, worst.IsProblem = "The prediction misses a measured run by "+percent(most), true
		worst.Advice = "Give that profile to manyrail predict --profile, and see that the machine's file is of the same hosts."
	default:
		worst.Headline = fmt.Sprintf("The prediction is within %s of %s", percent(most), counted(count, "measured run"))
	}
	return []page.Finding{worst}
}

func (p prediction) usefulIndex() int {
	return slices.IndexFunc(p.Scaling, func(s predict.Split) bool { return s.Nodes == p.UsefulNodes })
}

func (p prediction) usefulNodes() []page.Finding {
	i := p.usefulIndex()
	if i < 0 || len(p.Scaling) < 2 {
		return nil
	}
	useful := p.Scaling[i]
	if i == len(p.Scaling)-1 {
		return []page.Finding{{
			Headline: "More nodes still pay at " + number(float64(useful.Nodes)) + ", the most that were predicted",
			Evidence: fmt.Sprintf("The time falls from %s on %s to %s.", seconds(p.Scaling[0].Seconds), counted(p.Scaling[0].Nodes, "node"), seconds(useful.Seconds)),
		}}
	}
	next := p.Scaling[i+1]
	f := page.Finding{
		Headline: "Beyond " + counted(useful.Nodes, "node") + ", more stop paying",
		Evidence: fmt.Sprintf("The time is %s there, and %s on %s.", seconds(useful.Seconds), seconds(next.Seconds), counted(next.Nodes, "node")),
	}
	if p.Nodes > useful.Nodes {
		f.IsProblem, f.Advice = true, fmt.Sprintf("Ask for %d in place of %d, and run %s.", useful.Nodes, p.Nodes, split(useful.Ranks, useful.Threads))
	}
	return []page.Finding{f}
}

func (p prediction) bestChange() []page.Finding {
	if len(p.WhatIf) == 0 {
		return nil
	}
	now, best := p.Splits[0].Seconds, slices.MinFunc(p.WhatIf, func(a, b predict.Alternative) int { return cmp.Compare(a.Seconds, b.Seconds) })
	f := page.Finding{
		Headline: "Another network would change little",
		Evidence: fmt.Sprintf("The best change tried (%s) gives %s against %s.", report.Plain(best.Change, mostInChange), seconds(best.Seconds), seconds(now)),
	}
	if now > clearGain*best.Seconds {
		f.Headline = "A better network would save " + percent(1-best.Seconds/now) + " of the time"
	}
	return []page.Finding{f}
}

func (p prediction) assumptions() []page.Finding {
	all := slices.Concat(p.Warnings, p.Assumed)
	if len(all) == 0 {
		return nil
	}
	return []page.Finding{{
		Headline: "The prediction rests on " + counted(len(all), "assumption"), IsProblem: true,
		Evidence: verb(len(all), "It is: ", "The first is: ") + strings.TrimSuffix(all[0], ".") + ".",
		Advice:   `See whether those under "What it rests on" hold. A small run, given to manyrail predict --profile, can measure what analysis cannot know.`,
	}}
}

// splitTable marks one row.
func splitTable(heading string, splits []predict.Split, marked int, label func(int) string) []page.Block {
	table := page.Table{Header: slices.Concat([]string{heading, "time"}, splitParts, []string{"efficiency"}), Words: 1, Legend: splitParts}
	shown := first(splits, mostSplits)
	longest := slices.MaxFunc(shown, func(a, b predict.Split) int { return cmp.Compare(a.Seconds, b.Seconds) }).Seconds
	table.BarTitle = "0 to " + seconds(longest)
	for i, s := range shown {
		row := table.Add(label(i), seconds(s.Seconds), unlessZero(s.Computation, seconds), unlessZero(s.Threading, seconds), unlessZero(s.Communication, seconds), percent(s.Efficiency.Parallel))
		row.Stack, row.IsMarked = []float64{share(s.Computation, longest), share(s.Threading, longest), share(s.Communication, longest)}, i == marked
	}
	return withRest([]page.Block{table}, len(splits)-mostSplits, "more row")
}

func (p prediction) scalingBlocks(measured []*run) []page.Block {
	if len(p.Scaling) < 2 {
		return nil
	}
	predicted := page.Series{Label: "predicted", HasLine: true}
	for _, s := range first(p.Scaling, 16*mostSplits) {
		predicted.Points = append(predicted.Points, page.Point{X: float64(s.Nodes), Y: s.Seconds, Title: split(s.Ranks, s.Threads) + ": " + seconds(s.Seconds)})
	}
	full, partial := page.Series{Label: "measured"}, page.Series{Label: "measured, with other cores to a node"}
	for _, r := range measured {
		series := &partial
		if r.cores == len(r.hosts)*p.Cores {
			series = &full
		}
		series.Points = append(series.Points, page.Point{X: float64(len(r.hosts)), Y: r.Seconds, Title: r.split() + ": " + seconds(r.Seconds)})
	}
	plot := page.Plot{Caption: "The time of the best split for each number of nodes.", XTitle: "nodes", YLabel: seconds,
		Series: []page.Series{predicted, full, partial, ideal(predicted.Points)}, Limit: float64(p.UsefulNodes), LimitLabel: "more nodes do not pay"}
	return append([]page.Block{plot}, splitTable("nodes: ranks × threads", p.Scaling, p.usefulIndex(), func(i int) string {
		s := p.Scaling[i]
		return fmt.Sprintf("%s: %s × %d", counted(s.Nodes, "node"), number(float64(s.Ranks)), s.Threads)
	})...)
}

func (p prediction) measuredBlocks(measured, others []*run) (blocks []page.Block) {
	if len(measured) > 0 {
		table := page.Table{Header: []string{"run", "nodes", "measured", "predicted", "miss", "file"}, Words: 1}
		for _, r := range measured {
			predicted, miss := "no such split", ""
			if time, ok := p.predicted(r); ok {
				predicted, miss = seconds(time), fmt.Sprintf("%+.0f%%", 100*(time/r.Seconds-1))
			}
			table.Add(r.split(), number(float64(len(r.hosts))), seconds(r.Seconds), predicted, miss, name(r.file))
		}
		blocks = append(blocks, table)
	}
	var files []string
	for _, r := range others {
		files = append(files, name(r.file))
	}
	if len(files) > 0 {
		blocks = append(blocks, page.Note("Left out for having another program or other arguments, or for not finishing: "+listed(files)+"."))
	}
	return blocks
}

func (p prediction) whatIfBlocks() []page.Block {
	if len(p.WhatIf) == 0 {
		return nil
	}
	changes, splits := []string{"as it is"}, []predict.Split{p.Splits[0]}
	for _, a := range p.WhatIf {
		changes, splits = append(changes, a.Change), append(splits, a.Split)
	}
	return splitTable("network: ranks × threads", splits, 0, func(i int) string {
		return fmt.Sprintf("%s: %s × %d", report.Plain(changes[i], mostInChange), number(float64(splits[i].Ranks)), splits[i].Threads)
	})
}

func (p prediction) basisBlocks() (blocks []page.Block) {
	for _, list := range []page.List{{Caption: "Beware:", Items: p.Warnings}, {Caption: "Assumed:", Items: p.Assumed}, {Caption: "Measured by profiles:", Items: p.Measured}} {
		if count := len(list.Items); count > 0 {
			list.Items = first(list.Items, mostSites)
			blocks = withRest(append(blocks, list), count-mostSites, "more item")
		}
	}
	return blocks
}
