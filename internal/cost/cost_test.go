package cost

import "testing"

func TestOnlyRanksThatShareACPUTakeTurns(t *testing.T) {
	if turn := Default(0, 0.5).Turn(); turn != 0 {
		t.Errorf("with CPUs to spare, a turn takes %g s", turn)
	}
	if two, four := Default(0, 2).Turn(), Default(0, 4).Turn(); two <= 0 || four != 2*two {
		t.Errorf("a turn takes %g s among two ranks, and %g s among four", two, four)
	}
}

func TestStallGrowsUntilTheQueueIsFull(t *testing.T) {
	m := Default(0, 1)
	short, middling, long, huge := m.Stall(8), m.Stall(128<<10), m.Stall(1<<20), m.Stall(1<<30)
	if short != 0 || middling <= 0 || long <= middling || huge != long {
		t.Errorf("the stalls are %g, %g, %g and %g s", short, middling, long, huge)
	}
}
