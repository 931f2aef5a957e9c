package predict

// An unknown's value comes from the user, from the profiles, or else from its bound.

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/compiler/signature"
	"github.com/manyrail/manyrail/internal/shellword"
)

// valuesFor returns the variables of one placement.
func (s *study) valuesFor(p placement, parameters signature.Values) signature.Values {
	values := maps.Clone(parameters)
	values[signature.Rank], values[signature.Ranks], values[signature.Threads] = 0, float64(p.ranks), float64(p.threads)
	for _, u := range s.signature.Unknowns {
		value, isSet := s.set[u.Name]
		switch l, hasLaw := s.laws[u.Name]; {
		case isSet:
		case u.Kind == signature.HostRanks:
			value = float64(p.perNode)
		case hasLaw:
			value = min(l.at(values), boundOf(u, values))
		case u.Most != nil:
			value = boundOf(u, values)
		default:
			value = 1 // to start a search from
		}
		values[u.Name] = value
	}
	return values
}

func boundOf(u signature.Unknown, values signature.Values) float64 {
	if u.Most == nil {
		return math.Inf(1)
	}
	return max(0, u.Most.Eval(values))
}

// settings lets the user leave out an unknown's line, if that is clear.
func (s *study) settings() (map[string]float64, error) {
	set := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(s.Set)) {
		var all, matching []string
		for _, u := range s.signature.Unknowns {
			if all = append(all, u.Name); u.Name == name || strings.HasPrefix(u.Name, name+"@") {
				matching = append(matching, u.Name)
			}
		}
		switch {
		case len(all) == 0:
			return nil, fmt.Errorf("--set %s: the program has no unknowns; give its arguments after its name", name)
		case len(matching) != 1:
			return nil, fmt.Errorf("--set %s: name one of the program's unknowns, which are %s", name, strings.Join(all, ", "))
		}
		set[matching[0]] = s.Set[name]
	}
	return set, nil
}

// solve gives a run's unknowns the values that explain its profile, and returns those for which it has found one.
func (s *study) solve(r *run) map[string]bool {
	// Each pass takes the others' latest values, which is enough for loops that are nested so deep.
	const mostPasses = 3
	solved := map[string]bool{}
	r.values = s.valuesFor(r.placement, r.values)
	for range min(len(s.signature.Unknowns), mostPasses) {
		for _, u := range s.signature.Unknowns {
			if u.Kind == signature.HostRanks {
				continue
			}
			expect := func(value float64) map[figure]float64 {
				values := maps.Clone(r.values)
				values[u.Name] = value
				sums, _ := s.newWalker(r.placement, &s.machine.network, values).expected()
				return sums
			}
			for _, measure := range s.measuresOf(u, r, expect) {
				if value, ok := root(func(value float64) float64 { return measure(expect(value)) - measure(r.observed) }); ok {
					r.values[u.Name], solved[u.Name] = min(value, boundOf(u, r.values)), true
					break
				}
			}
		}
	}
	return solved
}

// A measure is a number that depends on an unknown.
type measure func(map[figure]float64) float64

// measuresOf returns first those that depend on the fewest other unknowns, and then on the most calls.
func (s *study) measuresOf(u signature.Unknown, r *run, expect func(float64) map[figure]float64) (measures []measure) {
	countOf := func(e signature.Evidence) figure { return figure{placeOf(e.Site, e.Call), signature.CallCount} }
	sharers := func(e signature.Evidence) (count int) {
		for _, other := range s.signature.Unknowns {
			if slices.Contains(other.Evidence, e) {
				count++
			}
		}
		return count
	}
	for _, e := range slices.SortedStableFunc(slices.Values(u.Evidence), func(a, b signature.Evidence) int {
		return cmp.Or(sharers(a)-sharers(b), cmp.Compare(r.observed[countOf(b)], r.observed[countOf(a)]))
	}) {
		switch count := countOf(e); {
		case e.Figure == signature.CallCount && count.isCountedAlike():
			measures = append(measures, func(sums map[figure]float64) float64 { return sums[count] })
		case e.Figure != signature.CallCount && r.observed[count] > 0:
			measures = append(measures, func(sums map[figure]float64) float64 { return sums[figure{count.place, e.Figure}] / sums[count] })
		}
	}
	if len(measures) > 0 {
		return measures
	}
	// The times that change with it are left.
	low, high := expect(1), expect(1000)
	var times []figure
	for _, f := range slices.SortedFunc(maps.Keys(high), compareFigures) {
		if (f.kind == busySeconds || f.kind == beforeSeconds) && high[f] > 2*low[f] {
			times = append(times, f)
		}
	}
	if len(times) == 0 {
		return nil
	}
	s.assumed.add("%s is estimated from times alone, since no count in a profile shows it", u.Name)
	return []measure{func(sums map[figure]float64) (seconds float64) {
		for _, f := range times {
			seconds += sums[f]
		}
		return seconds
	}}
}

// root returns the first place from 0 up at which a function changes its sign, as a whole number if that is near.
func root(miss func(float64) float64) (float64, bool) {
	const mostValue, precision = 1e15, 1e-10
	low, high, first := 0.0, 1.0, miss(0)
	if first == 0 {
		return 0, miss(1) != 0
	}
	isShort := func(value float64) bool { return miss(value)*first > 0 }
	for ; isShort(high); low, high = high, high*16 {
		if high > mostValue {
			return 0, false
		}
	}
	for high-low > precision*max(high, 1) {
		if middle := (low + high) / 2; isShort(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	if whole := math.Round(high); math.Abs(whole-high) < 10*precision*max(high, 1) {
		high = whole
	}
	return high, !math.IsNaN(first)
}

// findUnknowns leaves each with a setting, a law or a bound, and says which.
func (s *study) findUnknowns(runs []*run, set map[string]float64) error {
	solved := map[string][]*run{}
	for _, r := range runs {
		for name := range s.solve(r) {
			solved[name] = append(solved[name], r)
		}
	}
	s.set = set
	for _, u := range s.signature.Unknowns {
		_, isSet := set[u.Name]
		switch {
		case isSet:
			s.assumed.add("%s is %s, as was set", u.Name, number(set[u.Name]))
		case u.Kind == signature.HostRanks:
		case len(solved[u.Name]) > 0:
			s.learn(u, solved[u.Name])
		case u.Most != nil:
			s.assumed.add("%s is taken to reach its bound, %s: %s (%s); a profile or --set can supply it", u.Name, u.Most, u.What, u.Site)
		case len(runs) > 0:
			return fmt.Errorf("%s: no profile shows %s, which is %s; profile a run that gets there, which may take several ranks, or give --set %s", u.Site, u.Name, u.What, shellword.Join(u.Name+"=VALUE"))
		default:
			return fmt.Errorf("%s: only a run can tell %s, which is %s; give --profile with a small run's, or --set %s", u.Site, u.Name, u.What, shellword.Join(u.Name+"=VALUE"))
		}
	}
	return nil
}
