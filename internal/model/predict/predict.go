package predict

// The package has three parts.
//
//   - The machine: machine.go reads its file, and processor.go, network.go and collectives.go price loops and messages.
//   - A walk, which times one split: placement.go picks ranks, and walk.go, work.go, messages.go and together.go take them through the signature.
//   - The profiles: runs.go and figures.go set them against a walk, unknowns.go and growth.go supply
//     what the analysis cannot know, and calibrate.go corrects the loops.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/compiler/signature"
	"github.com/manyrail/manyrail/internal/phrase"
)

// The limits keep a prediction to a few seconds.
const MostNodes, MostCoresInNode, MostCores = 1 << 16, 1 << 12, 1 << 20

// payingGain is how much faster twice the nodes must be.
const payingGain = 1.25

// Question is what a user asks.
type Question struct {
	Package      string
	Args         []string
	Nodes, Cores int
	Runs         []Run
	// Set gives unknowns their values.
	Set map[string]float64
	// MoreRails and Speedups each ask for an Alternative.
	MoreRails []int
	Speedups  []float64
}

// study is all that is known of a program on a machine.
type study struct {
	Question
	signature  *signature.Signature
	machine    *Machine
	parameters signature.Values

	// works and places list the signature's loops and calls, and varies has the Repeats whose trips differ.
	works  []*signature.Work
	places map[place]bool
	varies map[*signature.Repeat]bool

	set    map[string]float64
	laws   map[string]law
	scales map[*signature.Work]scale
	// unexplained is sequential seconds before each call on a line.
	unexplained map[place]float64
	// copying corrects the time of a long collective's copies. A survey sends the same bytes again and again, and a program fresh ones.
	copying map[place]effort

	layouts                     layouts
	measured, assumed, warnings notes
}

// Predict answers a question whose numbers are positive and within the limits.
func Predict(program *signature.Signature, machine *Machine, q Question) (*Prediction, error) {
	s, err := newStudy(program, machine, q)
	if err != nil {
		return nil, err
	}
	p := &Prediction{Version: Version, Kind: Kind, Package: q.Package, Args: append([]string{}, q.Args...), Nodes: q.Nodes, Cores: q.Cores}
	p.Splits = s.splits(q.Nodes, &machine.network, &s.assumed)
	if err := checkSplits("splits", p.Splits); err != nil || !(p.Splits[0].Seconds >= 0) {
		return nil, errors.New("the time is beyond all bounds; see that the program's arguments, and any --set, are what you mean")
	}
	p.Command = s.command(p.Splits[0])
	s.noteLoops(p.Splits[0])
	p.Scaling, p.UsefulNodes = s.scaling(p.Splits[0])
	p.WhatIf = s.alternatives()
	p.Measured, p.Assumed, p.Warnings = s.measured, s.assumed, s.warnings
	return p, nil
}

func newStudy(program *signature.Signature, machine *Machine, q Question) (*study, error) {
	s := &study{
		Question: q, signature: program, machine: machine, places: map[place]bool{}, varies: map[*signature.Repeat]bool{},
		laws: map[string]law{}, scales: map[*signature.Work]scale{}, unexplained: map[place]float64{}, copying: map[place]effort{},
		layouts: layouts{},
	}
	var doubts []string
	for _, d := range program.Doubts {
		if !d.IsOfPeer { // peerOf says that, with what it assumes
			doubts = append(doubts, fmt.Sprintf("%s: %s", d.Site, d.What))
		}
	}
	switch {
	case program.Incomplete:
		return nil, fmt.Errorf("the analysis cannot follow %s: %s", q.Package, phrase.Few(doubts))
	case program.OneRank && q.Nodes > 1:
		return nil, fmt.Errorf("%s can use only one node; ask for --nodes 1, or mend it: %s", q.Package, phrase.Few(doubts))
	}
	s.index()
	set, err := s.settings()
	if err != nil {
		return nil, err
	}
	if s.parameters, err = program.Bind(q.Args); err != nil {
		return nil, fmt.Errorf("%w; all after the package goes to the program, so put predict's own flags before it", err)
	}
	runs := make([]*run, len(q.Runs))
	for i, given := range q.Runs {
		if runs[i], err = s.accept(given); err != nil {
			return nil, err
		}
	}
	if err := s.findUnknowns(runs, set); err != nil {
		return nil, err
	}
	s.calibrate(runs)
	for _, r := range runs {
		s.replay(r)
	}
	s.assumed = append(s.assumed, doubts...)
	s.noteMachine()
	return s, nil
}

func (s *study) index() {
	signature.Walk(s.signature.Steps, func(step signature.Step) {
		if site, call := signature.SiteOf(step); call != "" {
			s.places[placeOf(site, call)] = true
		}
		switch step := step.(type) {
		case *signature.Work:
			s.works = append(s.works, step)
		case *signature.Repeat:
			s.varies[step] = signature.Uses(step.Steps, step.Counter)
		}
	})
}

func (s *study) walkerOf(nodes, threads int, n *network) *walker {
	p := placement{nodes * s.Cores / threads, s.Cores / threads, threads}
	if s.signature.OneRank {
		p.ranks, p.perNode = 1, 1
	}
	return s.newWalker(p, n, s.valuesFor(p, s.parameters))
}

// splits are those that fill all cores, best first.
func (s *study) splits(nodes int, n *network, assumed *notes) (all []Split) {
	for threads := s.Cores; threads >= 1; threads-- {
		if s.Cores%threads == 0 {
			w := s.walkerOf(nodes, threads, n)
			w.assumed = assumed
			w.walk()
			all = append(all, w.split())
		}
	}
	slices.SortStableFunc(all, func(a, b Split) int { return cmp.Compare(a.Seconds, b.Seconds) })
	return all
}

// scaling doubles the nodes, until they are well past those that were asked for.
func (s *study) scaling(asked Split) (best []Split, usefulNodes int) {
	const leastReach, beyondAsked = 64, 4
	if best = []Split{asked}; s.signature.OneRank {
		return best, 1
	}
	for nodes := 1; nodes <= min(max(leastReach, beyondAsked*s.Nodes), MostCores/s.Cores); nodes *= 2 {
		if nodes != s.Nodes {
			if split := s.splits(nodes, &s.machine.network, &s.assumed)[0]; split.Seconds < mostFigure {
				best = append(best, split)
			}
		}
	}
	slices.SortFunc(best, func(a, b Split) int { return a.Nodes - b.Nodes })
	useful := best[0]
	for _, split := range best[1:] {
		if useful.Seconds > split.Seconds*math.Pow(payingGain, math.Log2(float64(split.Nodes)/float64(useful.Nodes))) {
			useful = split
		}
	}
	return best, useful.Nodes
}

func (s *study) alternatives() (all []Alternative) {
	try := func(change string, moreRails int, speedup float64) {
		changed := s.machine.network.with(moreRails, speedup)
		if split := s.splits(s.Nodes, &changed, nil)[0]; split.Seconds < mostFigure {
			all = append(all, Alternative{change, split})
		}
	}
	moreRails, speedups := s.MoreRails, s.Speedups
	if len(moreRails)+len(speedups) == 0 && s.Nodes > 1 {
		moreRails, speedups = []int{1}, []float64{4}
	}
	for _, count := range moreRails {
		if count == 1 {
			try("one more rail", 1, 1)
		} else {
			try(fmt.Sprintf("%d more rails", count), count, 1)
		}
	}
	for _, speedup := range speedups {
		try(fmt.Sprintf("rails %g times as fast", speedup), 0, speedup)
	}
	return all
}
