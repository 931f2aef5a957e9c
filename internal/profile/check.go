package profile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/phrase"
)

// The bounds keep what a reader allocates small, and its sums finite.
const (
	// mostRanks is the greatest Size.
	mostRanks   = 1 << 20
	mostThreads = 1 << 20
	mostSeconds = 1e15
)

// check also puts the traffic in order.
func (p *Profile) check() error {
	switch {
	case p.Version < 1:
		return errors.New("it has no version")
	case p.Size < 1 || p.Size > mostRanks:
		return fmt.Errorf("size is %d, and must be from 1 to %d", p.Size, mostRanks)
	case len(p.Ranks) != p.Size && p.Unfinished == "":
		return fmt.Errorf("it has %s, but size is %d", phrase.Count(len(p.Ranks), "rank"), p.Size)
	}
	if err := checkSeconds(p.Seconds); err != nil {
		return err
	}
	for i, site := range p.Sites {
		if site.Call == "" || site.Line < 0 {
			return fmt.Errorf("sites[%d] has no call, or a negative line", i)
		}
	}
	for i := range p.Ranks {
		r := &p.Ranks[i]
		if i > 0 && r.Rank <= p.Ranks[i-1].Rank {
			return fmt.Errorf("ranks[%d]: rank %d follows rank %d, and they must rise", i, r.Rank, p.Ranks[i-1].Rank)
		}
		if err := p.checkRank(r); err != nil {
			return fmt.Errorf("ranks[%d]: %w", i, err)
		}
	}
	for i, t := range p.Traffic {
		if err := cmp.Or(p.checkRanks(t.From, t.To), checkCounts(t.Messages, t.Bytes)); err != nil {
			return fmt.Errorf("traffic[%d]: %w", i, err)
		}
	}
	slices.SortFunc(p.Traffic, comparePairs)
	for i := 1; i < len(p.Traffic); i++ {
		if t := p.Traffic[i]; comparePairs(p.Traffic[i-1], t) == 0 {
			return fmt.Errorf("the traffic from rank %d to rank %d is listed twice", t.From, t.To)
		}
	}
	return nil
}

func comparePairs(a, b Traffic) int { return cmp.Or(a.From-b.From, a.To-b.To) }

func (p *Profile) checkRank(r *Rank) error {
	t := r.Time
	if err := cmp.Or(
		p.checkRanks(r.Rank),
		p.checkSites(r.InProgress...),
		checkSeconds(r.Seconds, r.Busiest, t.Computing, t.Loops, t.Transferring, t.Waiting),
		checkCounts(int64(r.Unlisted.Peers), r.Unlisted.Messages, r.Unlisted.Bytes),
	); err != nil {
		return err
	}
	// A file whose figures were rounded passes.
	slack := 1e-3 + r.Seconds/100
	switch sum := t.Computing + t.Loops + t.Transferring + t.Waiting; {
	case r.Threads < 1 || r.Threads > mostThreads:
		return fmt.Errorf("threads is %d, and must be from 1 to %d", r.Threads, mostThreads)
	case r.CPUs < 0 || r.CPUs > mostThreads:
		return fmt.Errorf("cpus is %g, and must be from 0 to %d", r.CPUs, mostThreads)
	case math.Abs(sum-r.Seconds) > slack:
		return fmt.Errorf("the parts of its time add up to %g, but its seconds are %g", sum, r.Seconds)
	case r.Seconds > p.Seconds+slack:
		return fmt.Errorf("its seconds are %g, but the whole job's are %g", r.Seconds, p.Seconds)
	}
	for i, c := range r.Calls {
		if err := cmp.Or(p.checkSites(c.Site), checkSeconds(c.Seconds, c.Before, c.Waiting, c.Busy), checkCounts(c.Count, c.Bytes, c.Iterations)); err != nil {
			return fmt.Errorf("calls[%d]: %w", i, err)
		}
		if c.Waiting > c.Seconds+slack {
			return fmt.Errorf("calls[%d]: it waits for %g of %g seconds", i, c.Waiting, c.Seconds)
		}
	}
	for i, rail := range r.Rails {
		if err := checkCounts(rail.Messages, rail.Bytes); err != nil {
			return fmt.Errorf("rails[%d]: %w", i, err)
		}
	}
	return nil
}

func (p *Profile) checkRanks(ranks ...int) error {
	for _, rank := range ranks {
		if rank < 0 || rank >= p.Size {
			return fmt.Errorf("there is no rank %d in a job of %d", rank, p.Size)
		}
	}
	return nil
}

func (p *Profile) checkSites(sites ...int) error {
	for _, site := range sites {
		if site < 0 || site >= len(p.Sites) {
			return fmt.Errorf("there is no site %d in a list of %d", site, len(p.Sites))
		}
	}
	return nil
}

func checkSeconds(times ...float64) error {
	for _, seconds := range times {
		if !(0 <= seconds && seconds <= mostSeconds) {
			return fmt.Errorf("%g is not a possible number of seconds", seconds)
		}
	}
	return nil
}

func checkCounts(counts ...int64) error {
	if least := slices.Min(counts); least < 0 {
		return fmt.Errorf("a count is %d, and cannot be negative", least)
	}
	return nil
}
