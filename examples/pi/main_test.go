package main

import (
	"io"
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
)

func TestAnswerIsTheSameOnAnyNumberOfRanks(t *testing.T) {
	for intervals, want := range map[int]string{1: "pi = 3.200000000000 ", 1000: "pi = 3.141592736923 "} {
		for _, ranks := range []int{1, 2, 3, 7} {
			var out strings.Builder
			err := manyrail.Local(ranks, func(c *manyrail.Comm) error { return run(c, intervals, &out) })
			if got := out.String(); err != nil || !strings.HasPrefix(got, want) || strings.Count(got, "\n") != 1 {
				t.Errorf("%d ranks printed %q, %v; want one line of %q...", ranks, got, err, want)
			}
		}
	}
}

func TestWrongAnswerIsAnError(t *testing.T) {
	// Ranks that disagree about the intervals leave gaps between them.
	err := manyrail.Local(2, func(c *manyrail.Comm) error { return run(c, 100+c.Rank(), io.Discard) })
	if err == nil || !strings.Contains(err.Error(), "away from pi") {
		t.Errorf("got %v, want a complaint about the answer", err)
	}
}
