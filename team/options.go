package team

import "github.com/manyrail/manyrail/internal/pool"

// An Option adjusts one loop. Of two that set the same thing, the later holds.
// The zero Option changes nothing. It is opaque, with no fields or methods to use.
type Option = pool.Option

// Threads gives a loop n threads in place of [Size], also if other loops are
// running or there are fewer CPUs. It still gets no more than one for each
// grain, and at most 4096. With Threads(1) the loop runs on the caller's
// goroutine, in rising order.
//
// Threads(0) changes nothing, and a negative n panics.
func Threads(n int) Option { return pool.WithThreads(n) }

// Grain says that fewer than n iterations are not worth a thread. A loop of
// less than two grains runs on the caller's goroutine, and no block but the
// last is shorter than a grain. The default is 1.
//
// Grain(0) changes nothing, and a negative n panics.
func Grain(n int) Option { return pool.WithGrain(n) }

// Static gives each thread one block of consecutive iterations, the first to
// the caller. Their lengths differ by at most one. Unlike the default schedule,
// it never has the caller take over the block of a worker that is late.
func Static() Option { return pool.WithSchedule(pool.Static) }

// Dynamic has each thread take the next grain of iterations whenever it is
// free. It suits iterations whose costs differ unpredictably. A long reduction
// takes several grains at a time, which bounds its memory.
func Dynamic() Option { return pool.WithSchedule(pool.Dynamic) }

// Guided is [Dynamic] with blocks that start long and shrink to a grain, so
// that far fewer are dealt. It suits many short iterations of uneven cost.
func Guided() Option { return pool.WithSchedule(pool.Guided) }
