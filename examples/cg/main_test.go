package main

import (
	"io"
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
)

func TestClassSOnAnyNumberOfRanks(t *testing.T) {
	for _, ranks := range []int{1, 2, 3, 6} {
		var out strings.Builder
		err := manyrail.Local(ranks, func(c *manyrail.Comm) error { return run(c, classes["S"], &out) })
		if got := out.String(); err != nil || !strings.HasPrefix(got, "zeta = 8.59717750786") || strings.Count(got, " Mop/s\n") != 1 {
			t.Errorf("%d ranks printed %q, %v", ranks, got, err)
		}
	}
}

func TestWrongAnswerIsAnError(t *testing.T) {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		p := classes["S"]
		p.shift += 1e-8 * float64(c.Rank()) // Half of the diagonal is slightly off.
		return run(c, p, io.Discard)
	})
	if err == nil || !strings.Contains(err.Error(), "of the published 8.5971775078648") {
		t.Errorf("got %v, want a complaint about zeta", err)
	}
}
