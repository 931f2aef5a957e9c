package signature

// The last pass, after which formulas have only variables that the signature declares.

import (
	"slices"
	"strings"
)

func (x *runner) finish() {
	s := x.result
	if s.Incomplete {
		s.Unknowns, x.sheet = nil, sheet{}
	}
	steps := foldSilent(x.sheet.close())
	if x.compiler != nil {
		x.placeStraight(steps, Site{})
		steps = x.addExchanges(steps)
	}
	steps = prune(steps, func(w *Work) bool { return w.straight })
	written := map[*array]*expr{}
	Walk(steps, func(step Step) {
		if w, ok := step.(*Work); ok {
			w.measure()
			w.findUnwritten(written)
			w.accesses = nil
		}
	})
	x.resolve(steps, nil, usedBy(steps, false))
	s.Steps = prune(steps, func(w *Work) bool { return false })

	used := usedBy(s.Steps, true)
	s.Unknowns = slices.DeleteFunc(s.Unknowns, func(u Unknown) bool { return !used[u.Name] })
	for i, u := range s.Unknowns {
		s.Unknowns[i].Evidence = evidence(s.Steps, u.Name, false, nil)
		if u.Most != nil && slices.ContainsFunc(amountOf(u.Most).ready().inputs, func(v *expr) bool { return !used[v.name] && strings.Contains(v.name, "@") }) {
			s.Unknowns[i].Most = nil
		} else if u.Most != nil {
			note(used, u.Most)
		}
	}
	s.Parameters = slices.DeleteFunc(s.Parameters, func(p Parameter) bool { return !used[p.Name] && (p.Flag == "" || p.Reading != Number) })
}

// placeStraight gives straight code the line of the step before it, or of the loop around it.
func (x *runner) placeStraight(steps []Step, site Site) {
	Walk(steps, func(s Step) {
		if own, _ := SiteOf(s); own.Line > 0 {
			site = own
		} else if w, ok := s.(*Work); ok {
			w.Site = site
		}
	})
}

func note(used map[string]bool, f Formula) {
	for _, v := range amountOf(f).ready().inputs {
		used[v.name] = true
	}
}

func usedBy(steps []Step, withShares bool) map[string]bool {
	used := map[string]bool{}
	Walk(steps, func(s Step) {
		if _, isBranch := s.(*Branch); withShares || !isBranch {
			for _, f := range formulasOf(s) {
				note(used, *f)
			}
		}
	})
	return used
}

// resolve takes the counters of the loops around the steps, by their first names, and the variables that sizes use.
func (x *runner) resolve(steps []Step, counters []label, inSizes map[string]bool) {
	for _, step := range steps {
		site, _ := SiteOf(step)
		if w, ok := step.(*Work); ok {
			x.doubtChances(w)
		}
		rewriteStep(step, func(e *expr) *expr {
			if _, isBranch := step.(*Branch); isBranch {
				e = x.resolveShare(e, site, inSizes)
			}
			e = e.rewrite(func(part *expr) *expr {
				if part.op != opVariable || !part.has(chancy|counting|provisional) {
					return nil
				} else if part.has(chancy) {
					return half
				} else if i := slices.IndexFunc(counters, func(l label) bool { return l.name == part.name }); i >= 0 {
					return counters[i].expr
				}
				x.result.doubt(Doubt{Site: site, What: "a size here was set in one trip of an earlier loop, and is taken from its first"})
				return zero
			})
			if e.has(loaded) {
				return x.unknown("", Unknown{Name: "amount", Site: site, Kind: Size, What: "an amount of work here that data decide, or whose formula is too long"})
			}
			return e
		})
		switch step := step.(type) {
		case *Branch:
			x.resolve(step.Then, counters, inSizes)
			x.resolve(step.Else, counters, inSizes)
		case *Repeat:
			name, _, _ := strings.Cut(step.Counter, "#")
			for x.result.declares(name) || slices.ContainsFunc(counters, func(l label) bool { return l.expr.name == name }) {
				name += "'"
			}
			x.resolve(step.Steps, append(slices.Clip(counters), label{step.Counter, variable(name, 0)}), inSizes)
			step.Counter = name
		}
	}
}

func (s *Signature) declares(name string) bool {
	return name == Rank || name == Ranks || name == Threads || slices.ContainsFunc(s.Parameters, func(p Parameter) bool { return p.Name == name })
}

const evenOdds = "this condition depends on data, and is taken to hold half of the time"

// resolveShare takes a test of an Unknown that no size uses for one of data.
func (x *runner) resolveShare(share *expr, site Site, inSizes map[string]bool) *expr {
	for _, chance := range share.variables(chancy) {
		x.result.doubt(Doubt{Site: x.chances[chance.hash], What: evenOdds})
	}
	isLoose := func(v *expr) bool { return x.result.unknownCalled(v.name) != nil && !inSizes[v.name] }
	return share.rewrite(func(e *expr) *expr {
		if e == data || e.has(truthful) && slices.ContainsFunc(e.variables(sized), isLoose) {
			x.result.doubt(Doubt{Site: site, What: evenOdds})
			return half
		}
		return nil
	})
}

// doubtChances names the conditions that change a loop's operations by more than a third.
func (x *runner) doubtChances(w *Work) {
	o := w.Operations
	all := add(amountOf(o.Float), amountOf(o.Slow), amountOf(o.Library), amountOf(o.Other))
	for _, chance := range all.variables(chancy) {
		if with, without := typical(all.replace(chance, one)), typical(all.replace(chance, zero)); max(with, without) > min(with, without)*4/3 {
			x.result.doubt(Doubt{Site: x.chances[chance.hash], What: evenOdds})
		}
	}
}

// evidence adds the figures of a profile that depend on a variable. counted says that the steps' visits do.
func evidence(steps []Step, name string, counted bool, found []Evidence) []Evidence {
	uses := func(f Formula) bool { return f != nil && f.Uses(name) }
	for _, s := range steps {
		site, call := SiteOf(s)
		add := func(figure Figure, depends bool) {
			if e := (Evidence{site, call, figure}); depends && call != "" && !slices.Contains(found, e) {
				found = append(found, e)
			}
		}
		add(CallCount, counted)
		switch s := s.(type) {
		case *Repeat:
			found = evidence(s.Steps, name, counted || uses(s.Trips), found)
		case *Branch:
			found = evidence(slices.Concat(s.Then, s.Else), name, counted || uses(s.Share), found)
		case *Work:
			add(Iterations, uses(s.Trips))
		case *Message:
			add(CallBytes, uses(s.Bytes))
		case *Collective:
			add(CallBytes, uses(s.Bytes))
		}
	}
	return found
}
