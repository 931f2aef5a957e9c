package manyrail_test

// Every collective, in its blocking and its non-blocking form.

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/manyrail/manyrail"
)

func init() {
	everywhere["every-form"] = func(c comm) error { return everyForm(c, 0, 1, 700, 40_001) }
	special["long-forms"] = func(c comm) error { return errors.Join(everyForm(c, 0, 2, 150_001), collectives(c, 1, 600_001)) }
	special["hosts"] = splitByHost
}

func TestEveryFormOnAnyNumberOfRanks(t *testing.T) {
	for _, ranks := range []int{1, 2, 4, 5, 8, 11} {
		if err := manyrail.Local(ranks, func(c comm) error { return everyForm(c, 0, 1, 3001) }); err != nil {
			t.Errorf("%d ranks: %v", ranks, err)
		}
	}
}

func TestEveryFormOnUnequalHosts(t *testing.T) {
	l := upLab(t, 3, "none", "none")
	runInLab(t, l, "long-forms", "h1:2,h2,h3:2").mustSucceed(t)
	runInLab(t, l, "hosts", "h1:2,h2,h3:3").mustSucceed(t)
}

// splitByHost runs on h1:2,h2,h3:3, and then mixes the hosts' ranks.
func splitByHost(world comm) error {
	host, err := world.SplitByHost()
	if err != nil {
		return err
	}
	mixed, err := world.Split(0, []int{0, 3, 1, 2, 4, 5}[world.Rank()])
	if err != nil {
		return err
	}
	return errors.Join(equal("the host's size", host.Size(), []int{2, 2, 1, 3, 3, 3}[world.Rank()]),
		equal("the rank there", host.Rank(), []int{0, 1, 0, 0, 1, 2}[world.Rank()]), everyForm(mixed, 1, 30_001), collectives(mixed, 100_001))
}

// form is one way to make the calls.
type form struct {
	comm
	count             int
	inPlace, blocking bool
}

func everyForm(c comm, counts ...int) error {
	for _, count := range counts {
		for variant := range 4 {
			f := form{c, count, variant&1 != 0, variant&2 != 0}
			for _, test := range []func() error{f.rooted, f.uneven, f.alltoallv, f.sums, f.functions, f.older, f.discovering} {
				if err := test(); err != nil {
					return fmt.Errorf("%+v: %w", f, err)
				}
			}
		}
	}
	return nil
}

func (f form) call(blocking func() error, start func() manyrail.Request) error {
	if f.blocking {
		return blocking()
	}
	return second(start().Wait())
}

func (f form) root() int { return f.count % f.Size() }

// blockOf is what a rank contributes.
func blockOf(rank, count int) []int32 {
	return fill(count, func(i int) int32 { return int32(rank<<24 + i + 1) })
}

// own returns the rank's block, within all if the call is in place and the rank has all.
func (f form) own(all []int32, offset int, content []int32) []int32 {
	if f.inPlace && all != nil {
		return all[offset:][:copy(all[offset:], content)]
	}
	return slices.Clone(content)
}

func (f form) rooted() error {
	c, root, mine := f.comm, f.root(), blockOf(f.Rank(), f.count)
	var all, want []int32
	if c.Rank() == root {
		want = slices.Concat(fill(c.Size(), func(rank int) []int32 { return blockOf(rank, f.count) })...)
		all = make([]int32, len(want))
	}
	own := f.own(all, root*f.count, mine)
	err := f.call(func() error { return manyrail.Gather(c, all, own, root) }, func() manyrail.Request { return manyrail.Igather(c, all, own, root) })
	if !f.inPlace || all == nil {
		clear(own)
	}
	return errors.Join(err, equalSlices("Gather", all, want),
		f.call(func() error { return manyrail.Scatter(c, own, all, root) }, func() manyrail.Request { return manyrail.Iscatter(c, own, all, root) }),
		equalSlices("Scatter", own, mine))
}

// counts are unequal, and some are 0.
func (f form) counts() []int {
	return fill(f.Size(), func(rank int) int { return (rank + 1) % 3 * f.count / 2 })
}

// backwards lays blocks out from the last rank's to the first's, with gaps.
func backwards(counts []int, block func(rank int) []int32) (laidOut []int32, offsets []int) {
	offsets = make([]int, len(counts))
	for rank := range slices.Backward(counts) {
		offsets[rank] = len(laidOut)
		laidOut = append(append(laidOut, block(rank)...), 0)
	}
	return laidOut, offsets
}

func (f form) uneven() error {
	c, root, counts := f.comm, f.root(), f.counts()
	mine := blockOf(c.Rank(), counts[c.Rank()])
	want, offsets := backwards(counts, func(rank int) []int32 { return blockOf(rank, counts[rank]) })
	all := make([]int32, len(want))
	own := f.own(all, offsets[c.Rank()], mine)
	err := errors.Join(f.call(func() error { return manyrail.Allgatherv(c, all, own, counts, offsets) },
		func() manyrail.Request { return manyrail.Iallgatherv(c, all, own, counts, offsets) }), equalSlices("Allgatherv", all, want))

	clear(all)
	own = f.own(all, offsets[c.Rank()], mine)
	if c.Rank() != root {
		all, want, counts, offsets = nil, nil, nil, nil
	}
	err = errors.Join(err, f.call(func() error { return manyrail.Gatherv(c, all, own, counts, offsets, root) },
		func() manyrail.Request { return manyrail.Igatherv(c, all, own, counts, offsets, root) }), equalSlices("Gatherv", all, want))
	if !f.inPlace || all == nil {
		clear(own)
	}
	return errors.Join(err, f.call(func() error { return manyrail.Scatterv(c, own, all, counts, offsets, root) },
		func() manyrail.Request { return manyrail.Iscatterv(c, own, all, counts, offsets, root) }), equalSlices("Scatterv", own, mine))
}

func (f form) alltoallv() error {
	c := f.comm
	counts := fill(c.Size(), func(peer int) int { return (peer + c.Rank()) % 3 * f.count / 2 })
	src, offsets := backwards(counts, func(peer int) []int32 { return blockOf(c.Rank()*c.Size()+peer, counts[peer]) })
	want, _ := backwards(counts, func(peer int) []int32 { return blockOf(peer*c.Size()+c.Rank(), counts[peer]) })
	dst := output(src, f.inPlace)
	return errors.Join(f.call(func() error { return manyrail.Alltoallv(c, dst, counts, offsets, src, counts, offsets) },
		func() manyrail.Request { return manyrail.Ialltoallv(c, dst, counts, offsets, src, counts, offsets) }), equalSlices("Alltoallv", dst, want))
}

// reductions are one operation's calls, in both forms.
type reductions[T any] struct {
	term                            func(rank, i int) T
	combine                         func(a, b T) T
	scan, exscan, reduce, allreduce func(dst, src []T) error
	reduceScatter                   func(dst, src []T, counts []int) error
}

func (f form) sums() error {
	c, op, root := f.comm, manyrail.Sum, f.root()
	type request = manyrail.Request
	return checkReductions(f, reductions[int64]{
		term: func(rank, i int) int64 { return int64(rank*rank+1) * int64(i+1) }, combine: func(a, b int64) int64 { return a + b },
		scan: func(d, s []int64) error {
			return f.call(func() error { return manyrail.Scan(c, d, s, op) }, func() request { return manyrail.Iscan(c, d, s, op) })
		},
		exscan: func(d, s []int64) error {
			return f.call(func() error { return manyrail.Exscan(c, d, s, op) }, func() request { return manyrail.Iexscan(c, d, s, op) })
		},
		reduce: func(d, s []int64) error {
			return f.call(func() error { return manyrail.Reduce(c, d, s, op, root) }, func() request { return manyrail.Ireduce(c, d, s, op, root) })
		},
		allreduce: func(d, s []int64) error {
			return f.call(func() error { return manyrail.Allreduce(c, d, s, op) }, func() request { return manyrail.Iallreduce(c, d, s, op) })
		},
		reduceScatter: func(d, s []int64, n []int) error {
			return f.call(func() error { return manyrail.ReduceScatter(c, d, s, n, op) }, func() request { return manyrail.IreduceScatter(c, d, s, n, op) })
		},
	})
}

func (f form) functions() error {
	c, op, root := f.comm, compose, f.root()
	type request = manyrail.Request
	return checkReductions(f, reductions[affine]{
		term: func(rank, i int) affine { return affine{uint32(2*rank + 3), uint32(i + rank*rank), 1} }, combine: compose,
		scan: func(d, s []affine) error {
			return f.call(func() error { return manyrail.ScanFunc(c, d, s, op) }, func() request { return manyrail.IscanFunc(c, d, s, op) })
		},
		exscan: func(d, s []affine) error {
			return f.call(func() error { return manyrail.ExscanFunc(c, d, s, op) }, func() request { return manyrail.IexscanFunc(c, d, s, op) })
		},
		reduce: func(d, s []affine) error {
			return f.call(func() error { return manyrail.ReduceFunc(c, d, s, op, root) }, func() request { return manyrail.IreduceFunc(c, d, s, op, root) })
		},
		allreduce: func(d, s []affine) error {
			return f.call(func() error { return manyrail.AllreduceFunc(c, d, s, op) }, func() request { return manyrail.IallreduceFunc(c, d, s, op) })
		},
		reduceScatter: func(d, s []affine, n []int) error {
			return f.call(func() error { return manyrail.ReduceScatterFunc(c, d, s, n, op) }, func() request { return manyrail.IreduceScatterFunc(c, d, s, n, op) })
		},
	})
}

func checkReductions[T comparable](f form, r reductions[T]) (err error) {
	input := func(count int) []T { return fill(count, func(i int) T { return r.term(f.Rank(), i) }) }
	over := func(ranks, from, count int) []T {
		return fill(count, func(i int) T {
			total := r.term(0, from+i)
			for rank := 1; rank < ranks; rank++ {
				total = r.combine(total, r.term(rank, from+i))
			}
			return total
		})
	}
	// With no ranks to combine, dst must stay as it was.
	check := func(name string, call func(dst, src []T) error, ranks int) {
		src := input(f.count)
		dst := output(src, f.inPlace)
		want := slices.Clone(dst)
		if ranks > 0 {
			want = over(ranks, 0, f.count)
		}
		err = errors.Join(err, call(dst, src), equalSlices(name, dst, want))
	}
	check("Scan", r.scan, f.Rank()+1)
	check("Exscan", r.exscan, f.Rank())
	check("Reduce", r.reduce, map[int]int{f.root(): f.Size()}[f.Rank()])
	check("Allreduce", r.allreduce, f.Size())

	for _, given := range [][]int{f.counts(), nil} {
		counts := given
		if given == nil {
			counts = slices.Repeat([]int{f.count / 2}, f.Size())
		}
		from, src := total(counts[:f.Rank()]), input(total(counts))
		dst := output(src[from:][:counts[f.Rank()]], f.inPlace)
		err = errors.Join(err, r.reduceScatter(dst, src, given), equalSlices("ReduceScatter", dst, over(f.Size(), from, len(dst))))
	}
	return err
}

func total(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

// older has the collectives whose blocking forms are tested elsewhere, all pending at once.
func (f form) older() error {
	if f.blocking {
		return nil
	}
	c, mine := f.comm, blockOf(f.Rank(), f.count)
	all := slices.Concat(fill(c.Size(), func(rank int) []int32 { return blockOf(rank, f.count) })...)
	buf, gathered, src := slices.Clone(mine), make([]int32, len(all)), slices.Repeat(mine, c.Size())
	dst := output(src, f.inPlace)
	err := manyrail.WaitAll(manyrail.Ibcast(c, buf, f.root()), c.Ibarrier(),
		manyrail.Iallgather(c, gathered, f.own(gathered, c.Rank()*f.count, mine)), manyrail.Ialltoall(c, dst, src))
	return errors.Join(err, equalSlices("Ibcast", buf, blockOf(f.root(), f.count)), equalSlices("Iallgather", gathered, all), equalSlices("Ialltoall", dst, all))
}

func (f form) discovering() error {
	if !f.blocking || f.inPlace {
		return nil
	}
	c, root, counts := f.comm, f.root(), f.counts()
	mine := blockOf(c.Rank(), counts[c.Rank()])
	want := slices.Concat(fill(c.Size(), func(rank int) []int32 { return blockOf(rank, counts[rank]) })...)

	all, found, err := manyrail.AllgathervNew(c, mine)
	errs := []error{err, equalSlices("AllgathervNew", all, want), equalSlices("its counts", found, counts)}
	got, err := manyrail.BcastNew(c, mine, root)
	errs = append(errs, err, equalSlices("BcastNew", got, blockOf(root, counts[root])))
	got, found, err = manyrail.AlltoallvNew(c, slices.Repeat(mine, c.Size()), slices.Repeat([]int{len(mine)}, c.Size()))
	errs = append(errs, err, equalSlices("AlltoallvNew", got, want), equalSlices("its counts", found, counts))
	if c.Rank() != root {
		want, counts = nil, nil
	}
	all, found, err = manyrail.GathervNew(c, mine, root)
	errs = append(errs, err, equalSlices("GathervNew", all, want), equalSlices("its counts", found, counts))
	got, err = manyrail.ScattervNew(c, all, found, root)
	return errors.Join(append(errs, err, equalSlices("ScattervNew", got, mine))...)
}

func TestBadSharesFailOnlyTheirCall(t *testing.T) {
	err := manyrail.Local(2, func(c comm) error {
		all, own, ones := make([]int, 4), []int{0}, []int{1, 1}
		_, _, discoverErr := manyrail.AlltoallvNew(c, own, ones)
		return errors.Join(
			mentions(manyrail.Allgatherv(c, all, own, []int{1}, nil), "1 counts", "2 ranks"),
			mentions(manyrail.Allgatherv(c, all, own, ones, []int{0}), "1 offsets"),
			mentions(manyrail.Allgatherv(c, all, own, []int{1, -1}, nil), "rank 1", "negative"),
			mentions(manyrail.Allgatherv(c, all, own, ones, []int{0, 4}), "rank 1", "not within dst"),
			mentions(manyrail.Allgatherv(c, all, own, ones, []int{-1, 0}), "rank 0", "not within dst"),
			mentions(manyrail.Allgatherv(c, all, own, []int{1, 1<<63 - 1}, nil), "not within dst"),
			mentions(manyrail.Allgatherv(c, all, own, ones, []int{2, 2}), "overlap"),
			mentions(manyrail.Allgatherv(c, all, own, []int{2, 2}, nil), "src has 1", "is 2"),
			mentions(manyrail.Allgatherv(c, all, all[3:], ones, nil), "not this rank's block"),
			mentions(manyrail.Alltoallv(c, all, ones, nil, all, ones, []int{2, 3}), "overlap"),
			mentions(manyrail.ReduceScatter(c, own, all, ones, manyrail.Sum), "add up to 2"),
			mentions(manyrail.ReduceScatter(c, own, all, nil, manyrail.Sum), "add up to 2"),
			mentions(manyrail.Gather(c, all, own, c.Rank()), "dst has 4", "needs 2"),
			mentions(manyrail.Scatter(c, own, all, c.Rank()), "src has 4", "needs 2"),
			mentions(second(manyrail.Iscatterv(c, own, all, ones, nil, 2).Wait()), "Iscatterv", "root 2"),
			mentions(manyrail.Scan(c, all, own, manyrail.Sum), "equally long"),
			mentions(second(manyrail.IscanFunc(c, own, own, nil).Wait()), "nil"),
			mentions(second(manyrail.BcastNew(c, []string{""}, 0)), "SendValue"),
			mentions(discoverErr, "AlltoallvNew", "not within src"),
			allreduce(c, 1, false))
	})
	if err != nil {
		t.Fatal(err)
	}
}
