package fit

import (
	"fmt"
	"slices"

	"github.com/manyrail/manyrail/internal/group"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/phrase"
)

// Answer is what one model says that a size would cost.
type Answer struct {
	Name string `json:"name"`
	results.Subject
	Files []string `json:"files,omitzero"`
	Bytes int64    `json:"bytes"`
	// Micros is 0 if there is no answer, and a warning then says why.
	Micros float64 `json:"us,omitzero"`
	// ByLaw says that these ranks were not measured.
	ByLaw bool `json:"by_law,omitzero"`
	// Extrapolated says that the size or the ranks lie beyond all that was measured.
	Extrapolated bool `json:"extrapolated,omitzero"`
	// Error is the model's median leave-one-out error.
	Error    float64  `json:"error,omitzero"`
	Warnings []string `json:"warnings,omitzero"`
}

// Cost answers for every measurement. With 0 ranks it answers for those that were measured.
// Other ranks concern only collectives.
func (m *Machine) Cost(bytes int64, ranks int) (answers []Answer) {
	usable := slices.DeleteFunc(m.Summary(), func(c *Curve) bool { return !c.IsFitted() && c.pointFor(bytes) < 0 })
	for _, curves := range group.By(usable, (*Curve).family) {
		before := len(answers)
		for _, c := range curves {
			if ranks == 0 || c.Ranks == ranks || !c.Test.IsCollective() {
				answers = append(answers, c.cost(bytes))
			}
		}
		if len(answers) == before {
			answers = append(answers, m.costByLaw(curves[0], bytes, ranks))
		}
	}
	return answers
}

// pointFor returns the index of the point that has measured a size, or -1.
func (c *Curve) pointFor(bytes int64) int {
	return slices.IndexFunc(c.Points, func(p Point) bool { return p.Bytes == bytes || c.Test == results.Barrier })
}

func (c *Curve) cost(bytes int64) Answer {
	a := Answer{Name: c.Name, Subject: c.Subject, Files: []string{c.File}, Bytes: bytes, Error: c.Error.Model}
	if !c.IsFitted() {
		a.Micros = c.Points[c.pointFor(bytes)].Micros
		return a
	}
	a.Micros = c.Segments.Micros(bytes)
	a.warnBeyond("sizes", bytes, c.Points[0].Bytes, c.mostBytes(), " bytes")
	return a
}

func (m *Machine) costByLaw(c *Curve, bytes int64, ranks int) Answer {
	a := Answer{Name: c.Name, Subject: c.family().Subject, Files: []string{c.File}, Bytes: bytes}
	i := slices.IndexFunc(m.Laws, func(l Law) bool { return l.Subject == a.Subject && slices.Contains(l.Files, c.File) })
	a.Ranks = ranks
	switch {
	case i < 0 && c.Ranks == 0:
		a.Warnings = []string{"its file does not say on how many ranks it ran"}
		return a
	case i < 0 && !c.IsFitted() && c.Test != results.Barrier:
		a.Warnings = []string{"it has too few sizes for a law"}
		return a
	case i < 0:
		a.Warnings = []string{fmt.Sprintf("it was measured on %s only; add a file with another number", phrase.Count(c.Ranks, "rank"))}
		return a
	}
	law := &m.Laws[i]
	a.Files, a.Micros, a.ByLaw, a.Error = law.Files, law.Micros(bytes, ranks), true, law.Error.Model
	if c.Test != results.Barrier {
		a.warnBeyond("sizes", bytes, law.LeastBytes, law.MostBytes, " bytes")
	}
	a.warnBeyond("ranks", int64(ranks), int64(law.Measured[0]), int64(law.Measured[len(law.Measured)-1]), "")
	if len(law.Measured) == 2 {
		a.Warnings = append(a.Warnings, "its growth with the ranks rests on two numbers of them, and is untested")
	}
	return a
}

func (a *Answer) warnBeyond(what string, asked, least, most int64, unit string) {
	if asked < least || asked > most {
		a.Extrapolated = true
		a.Warnings = append(a.Warnings, fmt.Sprintf("extrapolated: the measured %s are %d to %d%s", what, least, most, unit))
	}
}
