package predict

// How an unknown changes from the profiles' problems to the one that is asked about.

import (
	"math"
	"slices"
	"strconv"

	"github.com/manyrail/manyrail/internal/compiler/signature"
	"github.com/manyrail/manyrail/internal/phrase"
)

// law is factor × variable^power. Without a variable it is the factor.
type law struct {
	variable      string
	factor, power float64
}

func (l law) at(values signature.Values) float64 {
	if l.variable == "" {
		return l.factor
	}
	return l.factor * math.Pow(max(values[l.variable], 0), l.power)
}

func number(value float64) string {
	if value >= 1000 && value < 1e15 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

// learn takes the runs in which an unknown was solved.
func (s *study) learn(u signature.Unknown, runs []*run) {
	var seen []string
	var free []*run
	for _, r := range runs {
		if text := number(r.values[u.Name]); !slices.Contains(seen, text) {
			seen = append(seen, text)
		}
		// A run that was stopped by the bound does not say where it would have ended.
		if r.values[u.Name] < boundOf(u, r.values) {
			free = append(free, r)
		}
	}
	s.measured.add("%s was %s: %s (%s)", u.Name, phrase.Few(seen), u.What, u.Site)
	if len(free) == 0 {
		s.assumed.add("%s is taken to reach its bound, %s, as it did in the profiles", u.Name, u.Most)
		return
	}
	variables := s.candidatesFor(u)
	l := bestLaw(u.Name, variables, free)
	s.laws[u.Name] = l
	target := s.valuesFor(placement{s.Nodes * s.Cores, s.Cores, 1}, s.parameters)
	if l.variable != "" {
		s.assumed.add("%s is taken to go on as %s^%.2f, as between the profiles, which makes it %s", u.Name, l.variable, l.power, number(target[u.Name]))
	}
	changed := slices.DeleteFunc(variables, func(name string) bool {
		isSame := func(r *run) bool { return r.values[name] == target[name] }
		varies := slices.ContainsFunc(free, func(r *run) bool { return r.values[name] != free[0].values[name] })
		return name == l.variable || varies && l.variable == "" || slices.ContainsFunc(free, isSame) || name == signature.Ranks && u.Kind == signature.Trips
	})
	if len(changed) > 0 {
		s.warnings.add("%s (%s) is taken not to change with %s; profiles that differ in that can show how it does, or --set can give it", u.Name, u.Site, phrase.Few(changed))
	}
}

// candidatesFor returns the variables that an unknown may follow. Two profiles fit any that differs between them,
// so those that win a tie come first: the sizes of loops, then other parameters, and then the ranks.
func (s *study) candidatesFor(u signature.Unknown) []string {
	var sizes, others []string
	for _, p := range s.signature.Parameters {
		switch {
		case slices.ContainsFunc(s.works, func(w *signature.Work) bool { return signature.Uses([]signature.Step{w}, p.Name) }):
			sizes = append(sizes, p.Name)
		// A mere limit on the trips does not say when they end.
		case u.Most == nil || !u.Most.Uses(p.Name):
			others = append(others, p.Name)
		}
	}
	return slices.Concat(sizes, others, []string{signature.Ranks})
}

// bestLaw fits a power of each variable that differs between some runs, and takes the closest.
func bestLaw(name string, variables []string, runs []*run) law {
	logs := func(name string) (all []float64) {
		for _, r := range runs {
			all = append(all, math.Log(r.values[name]))
		}
		return all
	}
	var samples []sample
	for _, r := range runs {
		samples = append(samples, sample{r.values[name], 1})
	}
	// A law must explain most of the differences, which must be more than rounding. NaN, from a 0 or a constant, loses.
	const leastFit, leastSpread, tie = 0.8, 0.02, 1e-9
	best, bestFit, y := law{factor: median(samples)}, leastFit, logs(name)
	for _, variable := range variables {
		x := logs(variable)
		power := covariance(x, y) / covariance(x, x)
		if fit := power * covariance(x, y) / covariance(y, y); fit > bestFit+tie && slices.Max(y)-slices.Min(y) > leastSpread && slices.Max(x) > slices.Min(x) {
			best, bestFit = law{variable, math.Exp(mean(y) - power*mean(x)), power}, fit
		}
	}
	return best
}

func mean(values []float64) (m float64) {
	for _, value := range values {
		m += value / float64(len(values))
	}
	return m
}

func covariance(x, y []float64) float64 {
	products, meanX, meanY := make([]float64, len(x)), mean(x), mean(y)
	for i := range x {
		products[i] = (x[i] - meanX) * (y[i] - meanY)
	}
	return mean(products)
}
