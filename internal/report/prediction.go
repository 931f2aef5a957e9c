package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/manyrail/manyrail/internal/model/predict"
	"github.com/manyrail/manyrail/internal/phrase"
)

// Prediction prints the splits, the recommendation, and what they rest on.
func Prediction(w io.Writer, prediction *predict.Prediction) error {
	p, best := new(page), prediction.Splits[0]
	p.section(fmt.Sprintf("Prediction for %s on %s of %s", prediction.Subject(), phrase.Count(prediction.Nodes, "node"), phrase.Count(prediction.Cores, "core")))
	rows := [][]string{{"RANKS", "THREADS", "TIME", "COMPUTATION", "THREADING", "COMMUNICATION", "EFFICIENCY", "OF RANKS", "OF THREADS", "BALANCE"}}
	for _, s := range prediction.Splits {
		e := s.Efficiency
		rows = append(rows, append(splitCells(s), percent(e.Ranks.Parallel), percent(e.Threads.Parallel), percent(e.LoadBalance)))
	}
	p.table(rows)

	p.section(fmt.Sprintf("Run %s of %s: about %s", phrase.Count(best.Ranks, "rank"), phrase.Count(best.Threads, "thread"), Seconds(best.Seconds)))
	p.line("  " + printable(prediction.Command))
	if best.Nodes > 1 {
		p.line(fmt.Sprintf("  HOSTS names the %d nodes, as in h1,h2. In a Slurm allocation, leave --hosts out.", best.Nodes))
	}
	if fastest := slices.MinFunc(append([]predict.Split{best}, prediction.Scaling...), bySeconds); fastest.Nodes < best.Nodes {
		p.line(fmt.Sprintf("  Fewer nodes would be faster: %s on %d.", Seconds(fastest.Seconds), fastest.Nodes))
	}
	p.list("Beware", prediction.Warnings)
	p.scaling(prediction)
	if len(prediction.WhatIf) > 0 {
		p.section("What if")
		rows = [][]string{{"CHANGE", "RANKS", "THREADS", "TIME", "COMMUNICATION", "SPEEDUP"}}
		for _, a := range prediction.WhatIf {
			rows = append(rows, []string{a.Change, strconv.Itoa(a.Ranks), strconv.Itoa(a.Threads), Seconds(a.Seconds), Seconds(a.Communication), speedup(best, a.Split)})
		}
		p.table(rows)
	}
	p.list("Measured by the profiles", prediction.Measured)
	p.list("Assumed", prediction.Assumed)
	return p.writeTo(w)
}

func bySeconds(a, b predict.Split) int { return cmp.Compare(a.Seconds, b.Seconds) }

func splitCells(s predict.Split) []string {
	return []string{
		strconv.Itoa(s.Ranks), strconv.Itoa(s.Threads), Seconds(s.Seconds),
		Seconds(s.Computation), Seconds(s.Threading), Seconds(s.Communication), percent(s.Efficiency.Parallel),
	}
}

func speedup(from, to predict.Split) string {
	if to.Seconds == 0 {
		return "-"
	}
	return Digits(from.Seconds / to.Seconds)
}

func (p *page) scaling(prediction *predict.Prediction) {
	all := prediction.Scaling
	if len(all) < 2 {
		return
	}
	if last := all[len(all)-1].Nodes; prediction.UsefulNodes == last {
		p.section(fmt.Sprintf("More nodes still pay at %d", last))
	} else {
		p.section("More nodes stop paying beyond " + strconv.Itoa(prediction.UsefulNodes))
	}
	rows := [][]string{{"NODES", "RANKS", "THREADS", "TIME", "COMPUTATION", "THREADING", "COMMUNICATION", "EFFICIENCY", "SPEEDUP"}}
	for _, s := range all {
		rows = append(rows, append(append([]string{strconv.Itoa(s.Nodes)}, splitCells(s)...), speedup(all[0], s)))
	}
	p.table(rows)
}

func (p *page) list(title string, items []string) {
	if len(items) > 0 {
		p.section(title)
	}
	for _, item := range items {
		p.paragraph("- " + item)
	}
}
