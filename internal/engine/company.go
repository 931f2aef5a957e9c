package engine

// With a CPU for each rank, the kernel may still put two on one, and is slow to
// part them again. Each then spins while the other cannot answer.

import "time"

const (
	// A yield that lasts between these two has let another rank take its turn. A shorter one
	// found nobody, and a longer one a program that computes, which must not get the CPU sooner.
	shortestTurn, longestTurn = 3 * time.Microsecond, 4 * spinAlone
	// turnsBeforeMove is how many of those in a row show that it is no passing thread.
	turnsBeforeMove = 8
	// crowdedTurnsBeforeMove must come with no long pause, so that ranks which mostly compute are left to the kernel.
	crowdedTurnsBeforeMove = 256
	// moveEvery keeps a rank from fighting the kernel, which may have its reasons.
	moveEvery = 5 * time.Millisecond
)

type company struct {
	// cramped says that the last yield was such a turn. A wait then yields as soon as it can.
	cramped            bool
	turns              int
	movedAt, yieldedAt time.Duration
}

// yieldInCrowd is for a rank that shares its CPU. The kernel leaves ranks that keep yielding
// where they happened to wake, most of them on one CPU as likely as not.
func (e *Engine) yieldInCrowd(t time.Duration) {
	if t-e.yieldedAt > moveEvery {
		e.turns = 0
	}
	e.yieldedAt = t
	if e.turns++; e.turns >= crowdedTurnsBeforeMove {
		e.goHome(t)
	}
	e.yield()
}

func (e *Engine) goHome(t time.Duration) {
	if e.home != nil && t-e.movedAt > moveEvery {
		e.turns, e.movedAt = 0, t
		e.home.Visit()
	}
}

// yieldAndNotice is for a rank that should have its CPU to itself.
func (e *Engine) yieldAndNotice() {
	began := now()
	e.yield()
	t := now()
	if e.cramped = shortestTurn < t-began && t-began < longestTurn; !e.cramped {
		e.turns = 0
	} else if e.turns++; e.turns >= turnsBeforeMove {
		e.goHome(t)
	}
}
