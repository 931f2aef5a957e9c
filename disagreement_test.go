package manyrail_test

import (
	"errors"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
)

// onRanks lets rank 0 do one thing, and the others another.
func onRanks(first, others scenario) scenario {
	return func(c comm) error {
		if c.Rank() == 0 {
			return first(c)
		}
		return others(c)
	}
}

func bcastFrom(root, bytes int) scenario {
	return func(c comm) error { return manyrail.Bcast(c, make([]byte, bytes), root) }
}

func nothingAtAll(comm) error { return nil }

func sparse(sent, expected int) scenario {
	return onRanks(
		func(c comm) error {
			return manyrail.Alltoallv(c, nil, []int{0, 0}, nil, make([]int, sent), []int{0, sent}, nil)
		},
		func(c comm) error {
			return manyrail.Alltoallv(c, make([]int, expected), []int{expected, 0}, nil, nil, []int{0, 0}, nil)
		})
}

func toOther(c comm, count int) []int { return []int{c.Rank() * count, (1 - c.Rank()) * count} }

// disagreements are between two ranks. Each must fail the job, with words about both.
var disagreements = map[string]struct {
	scenario
	words []string
}{
	"length": {onRanks(bcastFrom(0, 1<<20), bcastFrom(0, 1<<20+1)), []string{"collective 1", "Bcast on 1048577 × 1 bytes with root 0", "other arguments"}},
	"kind": {onRanks((*manyrail.Comm).Barrier, func(c comm) error { return manyrail.Allreduce[int](c, nil, nil, manyrail.Sum) }),
		[]string{"Barrier", "Allreduce"}},
	"operation": {func(c comm) error {
		return manyrail.Allreduce(c, []int{0}, []int{0}, []manyrail.Op{manyrail.Min, manyrail.Max}[c.Rank()])
	}, nil},
	"element-size":         {onRanks(bcastFrom(0, 8), func(c comm) error { return manyrail.Bcast(c, []int64{0}, 0) }), nil},
	"both-send":            {onRanks(bcastFrom(0, 8), bcastFrom(1, 8)), []string{"Bcast"}},
	"both-send-much":       {onRanks(bcastFrom(0, 1<<20), bcastFrom(1, 1<<20)), []string{"Bcast"}},
	"both-wait":            {onRanks(bcastFrom(1, 8), bcastFrom(0, 8)), []string{"Bcast"}},
	"sender-alone":         {onRanks(bcastFrom(0, 8), nothingAtAll), []string{"Bcast", "finished with the communicator"}},
	"receiver-alone":       {onRanks(bcastFrom(1, 8), nothingAtAll), []string{"Bcast", "finished with the communicator"}},
	"late-sender":          {onRanks(nothingAtAll, func(c comm) error { time.Sleep(50 * time.Millisecond); return bcastFrom(1, 8)(c) }), nil},
	"unexpected-block":     {sparse(5, 0), []string{"Alltoallv"}},
	"unexpected-big-block": {sparse(100_000, 0), []string{"Alltoallv"}},
	"missing-block":        {sparse(0, 5), []string{"Alltoallv", "other counts"}},
	"each-expects":         {func(c comm) error { return manyrail.Alltoallv(c, []int{0}, toOther(c, 1), nil, nil, []int{0, 0}, nil) }, []string{"other counts"}},
	"each-sends": {func(c comm) error {
		return manyrail.Alltoallv(c, nil, []int{0, 0}, nil, make([]int, 100_000), toOther(c, 100_000), nil)
	}, []string{"other counts"}},
	"short-block": {sparse(4, 5), []string{"Alltoallv", "other counts"}},
	"split":       {onRanks(func(c comm) error { return second(c.Dup()) }, (*manyrail.Comm).Barrier), []string{"Dup", "Barrier"}},
	"in-the-background": {func(c comm) error {
		request := manyrail.IreduceFunc(c, []affine{{}}, []affine{{}}, compose, c.Rank())
		<-request.Done()
		return second(request.Wait())
	}, []string{"IreduceFunc"}},
	"freed": {func(world comm) error {
		c, err := world.Dup()
		if err != nil {
			return err
		}
		return errors.Join(onRanks((*manyrail.Comm).Free, bcastFrom(0, 8))(c), world.Barrier())
	}, []string{"Bcast"}},
}

func init() {
	for name, d := range disagreements {
		special["disagree-"+name] = d.scenario
	}
}

func TestRanksThatDisagreeAreBothNamed(t *testing.T) {
	for name, d := range disagreements {
		// Several wait a second before they ask, and take no CPU meanwhile.
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			words := append([]string{"rank 0 on", "rank 1 on", "disagree"}, d.words...)
			if testing.Short() {
				if err := mentions(manyrail.Local(2, d.scenario), words...); err != nil {
					t.Error(err)
				}
				return
			}
			finish := start(t, localJob(t, "disagree-"+name, 2))
			if err := mentions(manyrail.Local(2, d.scenario), words...); err != nil {
				t.Error(err)
			}
			finish().mustFail(t, 1, words...)
		})
	}
}

func TestDisagreementAcrossHosts(t *testing.T) {
	l := upLab(t, 2, "1gbit", "1gbit")
	for _, name := range []string{"both-send", "both-wait", "missing-block"} {
		runInLab(t, l, "disagree-"+name, "h1,h2").mustFail(t, 1, "rank 0 on h1", "rank 1 on h2", "disagree")
	}
}

// Ranks that are only late are asked too, and that must do no harm.
func TestALateRankIsNoDisagreement(t *testing.T) {
	err := manyrail.Local(4, func(c comm) error {
		if c.Rank() == 2 {
			time.Sleep(1200 * time.Millisecond)
		}
		pending := fill(20_000, func(int) manyrail.Request { return c.Ibarrier() })
		return errors.Join(bcast(c, 100_002, false), manyrail.WaitAll(pending...), collectives(c, 3))
	})
	if err != nil {
		t.Fatal(err)
	}
}
