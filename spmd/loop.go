package spmd

import (
	"cmp"
	"fmt"
	"os"

	"github.com/manyrail/manyrail/internal/fold"
	"github.com/manyrail/manyrail/internal/spread"
	"github.com/manyrail/manyrail/team"
)

// Site is the place of a loop in the source. It is a package-level variable, and keeps the loop's plans.
type Site struct {
	// At is a file and a line, such as "heat.go:23".
	At    string
	cache spread.Cache
}

// Loop describes what a loop touches. Any of its functions may be nil.
//
// If one rank's block writes what another's reads or writes, the job fails
// before the loop runs, with the labels of both accesses.
type Loop struct {
	Site *Site
	// Inputs calls [Input] for all that the functions below use. They are
	// evaluated again only if these, the loop's bounds, or what they [Load] have changed.
	Inputs func(t *Touch)
	// Rows says that iteration i works at element first+i*stride of an array of this length.
	// The array is cut into rows of stride elements, those are dealt to the ranks in even blocks,
	// and an iteration runs where its row is. Without a positive stride, iterations are dealt evenly.
	Rows func() (length, stride, first int)
	// Direct notes what the iterations lo <= i < hi touch, with all that they write.
	// Every rank evaluates it for every block that is not empty.
	Direct func(t *Touch, lo, hi int)
	// Indirect notes reads that depend on memory. A rank evaluates each function for its
	// own block only, once it has all that Direct and the functions before it read.
	Indirect []func(t *Touch, lo, hi int)

	_ struct{} // so that literals name their fields, and there can be more
}

func (l *Loop) spread() *spread.Loop {
	return &spread.Loop{At: l.Site.At, Cache: &l.Site.cache, Inputs: l.Inputs, Rows: l.Rows, Direct: l.Direct, Indirect: l.Indirect}
}

// self has nothing stale until the first loop, which joins it to the world.
var self spread.Rank

func joined() *spread.Rank {
	if !self.Joined() {
		self.Join(world, fail)
	}
	return &self
}

// For is [team.For] across all ranks: each runs one block of the iterations on its threads.
func For(l Loop, lo, hi int, body func(i int), options ...team.Option) {
	defer endOnPanic()
	joined().Run(l.spread(), lo, hi, func(from, to int) { team.For(from, to, body, options...) })
}

// Blocks is [team.Blocks] across all ranks.
func Blocks(l Loop, lo, hi int, body func(from, to int), options ...team.Option) {
	defer endOnPanic()
	joined().Run(l.spread(), lo, hi, func(from, to int) { team.Blocks(from, to, body, options...) })
}

// Sum is [team.Sum] across all ranks. All get the result, with the bits that team gives.
func Sum[T team.Number](l Loop, lo, hi int, term func(i int) T, options ...team.Option) T {
	if lo >= hi {
		return 0
	}
	defer endOnPanic()
	part := func(from, to int) []fold.Node[T] { return fold.SumPart(lo, from, to, term, options...) }
	return spread.Reduce(joined(), l.spread(), lo, hi, part, fold.Add[T])
}

// Min is [team.Min] across all ranks. T must not be a string.
func Min[T cmp.Ordered](l Loop, lo, hi int, term func(i int) T, options ...team.Option) T {
	var zero T
	return Reduce(l, lo, hi, zero, term, fold.Least[T], options...)
}

// Max is [team.Max] across all ranks. T must not be a string.
func Max[T cmp.Ordered](l Loop, lo, hi int, term func(i int) T, options ...team.Option) T {
	var zero T
	return Reduce(l, lo, hi, zero, term, fold.Greatest[T], options...)
}

// Reduce is [team.Reduce] across all ranks. The job fails if T holds pointers.
func Reduce[T any](l Loop, lo, hi int, identity T, term func(i int) T, combine func(a, b T) T, options ...team.Option) T {
	if lo >= hi {
		return identity
	}
	defer endOnPanic()
	part := func(from, to int) []fold.Node[T] { return fold.Part(lo, from, to, term, combine, options...) }
	return spread.Reduce(joined(), l.spread(), lo, hi, part, combine)
}

// reportTraffic is a collective that prints what has moved, if the user has asked.
func reportTraffic() {
	if os.Getenv("MANYRAIL_SPMD_TRAFFIC") != "1" {
		return
	}
	if total := joined().TotalTraffic(); world.Rank() == 0 {
		fmt.Fprintf(os.Stderr, "manyrail: loops moved %d bytes, sequential code %d, and plans %d\n", total.Loops, total.Sequential, total.Plans)
	}
}
