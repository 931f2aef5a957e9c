package pool

import (
	"fmt"

	"github.com/manyrail/manyrail/internal/profile/record"
	"github.com/manyrail/manyrail/internal/setting"
)

// Schedule is a way to deal a loop's iterations to its threads.
type Schedule uint8

const (
	// Offered deals blocks as Static does, but the caller takes back those that no worker has begun when its own is done.
	Offered Schedule = iota
	// Static gives each thread one block.
	Static
	// Dynamic has the threads take a grain at a time.
	Dynamic
	// Guided has the threads take a part of what is left, and at least a grain.
	Guided
)

// Option adjusts one loop. The zero Option changes nothing.
type Option struct {
	_              [0]func() // team.Option must not be comparable, or no field could ever be a function
	threads, grain int
	schedule       Schedule
}

// WithThreads is team.Threads.
func WithThreads(n int) Option {
	return Option{threads: min(notNegative("Threads", n), setting.MostThreads)}
}

// WithGrain is team.Grain.
func WithGrain(n int) Option { return Option{grain: notNegative("Grain", n)} }

// WithSchedule is team.Static, Dynamic and Guided.
func WithSchedule(s Schedule) Option { return Option{schedule: s} }

func notNegative(option string, n int) int {
	if n < 0 {
		panic(fmt.Sprintf("team.%s(%d): the number is negative", option, n))
	}
	return n
}

// Plan is a loop with its options settled.
type Plan struct {
	First int
	// Count is unsigned because two ints may lie further apart than an int can say.
	Count, Grain uint
	// Threads is the most that the loop will have.
	Threads  int
	Schedule Schedule
	// insists is set if the loop gets its threads however busy the pool is.
	insists bool
	span    record.Span
}

// NewPlan settles the loop over [lo, hi). Of two options of a kind, the later one holds.
func NewPlan(lo, hi int, options []Option) Plan {
	p := Plan{First: lo, Grain: 1}
	for _, o := range options {
		if o.threads != 0 {
			p.Threads, p.insists = o.threads, true
		}
		if o.grain != 0 {
			p.Grain = uint(o.grain)
		}
		if o.schedule != Offered {
			p.Schedule = o.schedule
		}
	}
	if lo < hi {
		p.Count = uint(hi) - uint(lo)
	}
	if !p.insists {
		p.Threads = Size()
	}
	grains := p.Count
	if p.Grain > 1 {
		grains /= p.Grain
	}
	p.Threads = int(max(min(uint(p.Threads), grains), 1))
	return p
}
