package predict

// Profiles are checked against the signature before they are believed.

import (
	"fmt"
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/compiler/signature"
	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/profile"
)

// Run is a profile, and its file.
type Run struct {
	Path string
	*profile.Profile
}

// run is a Run of this study's program.
type run struct {
	Run
	placement
	// values has its parameters, and its unknowns once they are solved.
	values signature.Values
	// observed is the sum of byRank, which has the ranks that a walk follows.
	observed map[figure]float64
	byRank   []map[figure]float64
}

// noticeable is the share of a run from which a flaw in the model is worth a note.
const noticeable = 0.03

func (s *study) accept(given Run) (*run, error) {
	if given.Unfinished != "" || len(given.Ranks) != given.Size || given.Size == 0 {
		return nil, fmt.Errorf("%s: this run did not finish, so it cannot show how long its loops go on; profile a smaller one to its end", given.Path)
	}
	r, onHost := &run{Run: given, placement: placement{ranks: given.Size, threads: 1}}, map[string]int{}
	for _, each := range given.Ranks {
		onHost[each.Host]++
		r.perNode, r.threads = max(r.perNode, onHost[each.Host]), max(r.threads, each.Threads)
	}
	if err := s.recognise(given); err != nil {
		return nil, fmt.Errorf("%s: %w", given.Path, err)
	}
	var err error
	if r.values, err = s.signature.Bind(given.Args); err != nil {
		return nil, fmt.Errorf("%s: this is not a profile of %s as it is now: %w", given.Path, s.Package, err)
	}
	r.observed = map[figure]float64{}
	for _, followed := range r.followed(r.values) {
		own := observedOf(given.Profile, &given.Ranks[followed.number])
		r.byRank = append(r.byRank, own)
		for f, value := range own {
			r.observed[f] += value
		}
	}
	if slices.ContainsFunc(given.Ranks, func(each profile.Rank) bool { return each.CPUs > 0 && float64(each.Threads) > each.CPUs }) {
		s.warnings.add("%s had more threads than CPUs, so they took turns, and all loops are taken to be too slow; profile fewer", given.Path)
	}
	return r, nil
}

// recognise goes by the lines of the calls, since an executable may have any name.
func (s *study) recognise(given Run) error {
	var strangers []string
	known, exchanges := 0, false
	for _, site := range given.Sites {
		switch at := placeIn(site); {
		case s.places[at]:
			known++
		case !slices.Contains(unlistedCalls, at.call):
			strangers = append(strangers, fmt.Sprintf("%.40s at %.80s", at.call, at.Site))
		}
		exchanges = exchanges || site.Call == exchange
	}
	switch {
	case known == 0 && len(s.places) > 0 && len(strangers) == 0:
		return fmt.Errorf("this is a profile of %.80q, which makes none of the calls of %s; profile that", given.Program, s.Package)
	case len(strangers) > 0 && (len(strangers) >= known || len(s.signature.Doubts) == 0):
		return fmt.Errorf("this is a profile of %.80q, and not of %s as it is now, which has no %s; profile that", given.Program, s.Package, strangers[0])
	case s.signature.ForCompiler && given.Size > 1 && !exchanges:
		return fmt.Errorf("each of its %d ranks ran the whole program; profile one rank, or the output of manyrail compile", given.Size)
	case len(strangers) > 0:
		s.assumed.add("%s has calls that the analysis has missed, which are left out: %s", given.Path, phrase.Few(strangers))
	}
	return nil
}

// unlistedCalls are those of a profile for which a signature may have no step.
var unlistedCalls = []string{exchange, "share", "other", "team.other", "Split", "SplitByHost", "Dup", "Cart", "Sub", "Free", "Close", "Probe", "Iprobe", "Cancel"}

// compareCounts names the calls that were made more or less often than the signature says.
func (s *study) compareCounts(r *run, expected map[figure]float64) {
	var wrong []string
	for at := range s.places {
		f := figure{at, signature.CallCount}
		got, want := r.observed[f], expected[f]
		if at.isCountedAlike() && math.Abs(got-want) > 0.1*max(got, want)+float64(r.ranks) {
			wrong = append(wrong, fmt.Sprintf("%s at %s (%.0f against %.0f)", at.call, at.Site, want, got))
		}
	}
	if slices.Sort(wrong); len(wrong) > 0 {
		s.warnings.add("the analysis is followed where it counts other calls than %s has: %s", r.Path, phrase.Few(wrong))
	}
}

// replay names a run that even the calibrated model does not explain.
func (s *study) replay(r *run) {
	const fairMiss, leastMissSeconds = 0.25, 0.01
	w := s.newWalker(r.placement, &s.machine.network, r.values)
	w.walk()
	if seconds := w.split().Seconds; math.Abs(seconds-r.Seconds) > max(fairMiss*r.Seconds, leastMissSeconds) {
		s.assumed.add("the model is followed though it gives %s s for %s, which took %s s; manyrail report shows where that time went", number(seconds), r.Path, number(r.Seconds))
	}
}
