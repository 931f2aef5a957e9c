package report

import (
	"fmt"
	"io"
	"slices"

	"github.com/manyrail/manyrail/internal/group"
	"github.com/manyrail/manyrail/internal/model/fit"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/phrase"
)

// Answers prints what m.Cost has answered, each measurement's sizes together.
func Answers(w io.Writer, m *fit.Machine, answers []fit.Answer) error {
	p := newPage(m)
	rows := [][]string{{"MEASUREMENT", "SIZE", "TIME", "ERROR", "NOTE", "SOURCE"}}
	for _, a := range slices.Concat(group.By(answers, func(a fit.Answer) string { return fmt.Sprint(a.Subject, a.Files) })...) {
		bytes, time, miss, note := size(a.Bytes), duration(a.Micros), "", ""
		if a.Test == results.Barrier {
			bytes = "-"
		}
		if a.Error > 0 {
			miss = percent(a.Error)
		}
		switch {
		case a.Micros == 0:
			time, note = "-", "no answer"
		case a.Extrapolated:
			note = "extrapolated"
		case a.ByLaw:
			note = "by law"
		}
		rows = append(rows, []string{joined(a.Name, ranksOf(a.Subject)), bytes, time, miss, note, p.files.of(a.Files...)})
	}
	p.table(slices.CompactFunc(rows, slices.Equal)) // a barrier costs the same at each size
	return p.writeTo(w)
}

// remark is a warning, and the name of what it concerns.
type remark struct{ name, text string }

// Warnings returns each different warning of some answers once, with what it concerns.
func Warnings(answers []fit.Answer) []string {
	var remarks []remark
	for _, a := range answers {
		for _, text := range a.Warnings {
			remarks = append(remarks, remark{a.Name, text})
		}
	}
	return merged(remarks)
}

// Doubts warns of the models that may join the files of different machines.
func Doubts(m *fit.Machine) []string {
	var remarks []remark
	names := newPage(m).files
	add := func(name string, files []string, doubt string) {
		if doubt != "" {
			text := fmt.Sprintf("joins %s, but %s; if they are from different machines, fit them apart", names.of(files...), doubt)
			remarks = append(remarks, remark{name, text})
		}
	}
	for _, model := range m.LogGP {
		add(joined("LogGP", string(model.Mode), string(model.Path)), model.Files, model.Doubt)
	}
	for _, law := range m.Laws {
		add(law.Name, law.Files, law.Doubt)
	}
	return merged(remarks)
}

func merged(remarks []remark) (warnings []string) {
	for _, alike := range group.By(remarks, func(r remark) string { return r.text }) {
		who := alike[0].name
		if others := len(group.By(alike, func(r remark) string { return r.name })) - 1; others > 0 {
			who += " and " + phrase.Count(others, "other")
		}
		warnings = append(warnings, printable(who+": "+alike[0].text))
	}
	return warnings
}
