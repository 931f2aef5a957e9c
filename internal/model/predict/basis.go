package predict

// What a prediction rests on, in words, and the command that it recommends.

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/shellword"
)

func (s *study) noteMachine() {
	p := &s.machine.processor
	if len(p.lacks) > 0 {
		s.assumed.add("%s has no figures for %s, so typical ones are taken; manyrail bench measures them", s.machine.path, strings.Join(p.lacks, ", "))
	}
	if p.mostThreads > 0 && s.Cores > p.mostThreads {
		s.assumed.add("%s has measured %s of a node: the %d are taken to have caches and memory bandwidth in proportion, and loops that start as fast",
			s.machine.path, phrase.Count(p.mostThreads, "core"), s.Cores)
	}
	if s.Nodes > 1 && !s.machine.network.far.link.IsMeasured {
		s.warnings.add("%s has nothing on the network, whose speed is therefore a guess; run manyrail bench on two hosts", s.machine.path)
	}
	if s.Nodes > 2 {
		s.assumed.add("any two nodes are taken to be like the two that were measured, and the network between their cards never to be full")
	}
}

// noteLoops names those that matter in a split, by how well they are known.
func (s *study) noteLoops(split Split) {
	w := s.walkerOf(split.Nodes, split.Threads, &s.machine.network)
	f := newFigures()
	for _, r := range w.ranks {
		r.figures = f
	}
	w.walk()
	var timed, counted, outgrown, uneven, indirect []string
	for _, work := range s.works {
		spent, ran := f.works[work]
		if !ran {
			continue
		}
		scale, isTimed := s.scales[work]
		own := s.scaleOf(work).of(spent.effort)
		if own.seconds()+spent.faults < noticeable*split.Computation*float64(len(w.ranks)*split.Threads) {
			continue
		}
		add := func(list *[]string, applies bool) {
			if applies && !slices.Contains(*list, work.Site.String()) {
				*list = append(*list, work.Site.String())
			}
		}
		add(&timed, isTimed)
		add(&counted, !isTimed)
		add(&outgrown, isTimed && own.memoryShare() > scale.memoryShare+0.2)
		add(&uneven, max(scale.amongRanks, scale.amongThreads) > 1.1)
		add(&indirect, slices.ContainsFunc(w.ranks, func(r *rank) bool { return r.eval(work.Scattered) > r.eval(work.Strided) }))
	}
	for _, note := range []struct {
		to     *notes
		sites  []string
		format string
	}{
		{&s.measured, timed, "the speed of the loops at %s"},
		{&s.assumed, counted, "the loops at %s are timed by their operations and bytes alone, which can be off by a factor of two; a profile corrects that"},
		{&s.assumed, outgrown, "the loops at %s outgrow the caches that held them in the profiles, and are taken to slow down as the survey's did"},
		{&s.assumed, uneven, "the loops at %s were uneven in the profiles, by their data or by the cores' speeds, and are taken to be as uneven in any split"},
		{&s.assumed, indirect, "the indirect accesses at %s are taken to find their data in the cache as often at any size"},
	} {
		if len(note.sites) > 0 {
			note.to.add(note.format, phrase.Few(note.sites))
		}
	}
}

// command passes the machine file, since collectives were costed by what the job would choose with it.
func (s *study) command(best Split) string {
	program, compile := shellword.Join(s.Package), ""
	if s.signature.ForCompiler && best.Ranks > 1 {
		name := "program"
		if whole, err := filepath.Abs(s.Package); err == nil {
			name = strings.TrimSuffix(filepath.Base(whole), ".go")
		}
		program = shellword.Join("./" + name + "-ranks")
		compile = fmt.Sprintf("manyrail compile -o %s %s && ", program, shellword.Join(s.Package))
	}
	words := []string{compile + "manyrail run"}
	if best.Nodes > 1 {
		words = append(words, `--hosts "$HOSTS"`)
	}
	words = append(words, fmt.Sprintf("-n %d --threads %d", best.Ranks, best.Threads))
	if best.Ranks > 1 && s.machine.path != "" {
		words = append(words, "--machine", shellword.Join(s.machine.path))
	}
	words = append(words, program)
	for _, arg := range s.Args {
		words = append(words, shellword.Join(arg))
	}
	return strings.Join(words, " ")
}
