package main

import (
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
)

// stepAndVerify calls spoil on the last rank before the step in the middle.
func stepAndVerify(ranks, n, width, steps int, spoil func(s *strip)) error {
	return manyrail.Local(ranks, func(c *manyrail.Comm) error {
		s := newStrip(c, n, width)
		for k := range steps {
			if k == steps/2 && c.Rank() == ranks-1 {
				spoil(s)
			}
			if err := s.step(k%2 == 0); err != nil {
				return err
			}
		}
		return s.verify(n, steps)
	})
}

func TestRightPlatesPass(t *testing.T) {
	// The tall plate has rows that heat has not reached, and rows where it underflows.
	for _, test := range []struct{ ranks, n, width, steps int }{
		{1, 3, 3, 1}, {2, 10, 20000, 20}, {3, 45, 45, 2000}, {7, 6, 9, 50}, {2, 900, 5, 700},
	} {
		if err := stepAndVerify(test.ranks, test.n, test.width, test.steps, func(*strip) {}); err != nil {
			t.Errorf("%+v: %v", test, err)
		}
	}
}

func TestWrongPlatesFail(t *testing.T) {
	for name, spoil := range map[string]func(s *strip){
		"one point is off by a millionth": func(s *strip) { s.row(1)[7] *= 1 + 1e-6 },
		"a border is a step old":          func(s *strip) { copy(s.row(1), s.next[s.width:]) },
	} {
		if err := stepAndVerify(3, 20, 100, 50, spoil); err == nil || !strings.Contains(err.Error(), "has a mean of") {
			t.Errorf("%s: got %v, want a complaint about a row", name, err)
		}
	}
}
