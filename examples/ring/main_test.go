package main

import (
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
)

func TestRingOnAnyNumberOfRanks(t *testing.T) {
	for _, ranks := range []int{1, 2, 5} {
		var out strings.Builder
		if err := manyrail.Local(ranks, func(c *manyrail.Comm) error { return run(c, 2, &out) }); err != nil {
			t.Errorf("%d ranks: %v", ranks, err)
		}
		var sizes []string
		for line := range strings.Lines(out.String()) {
			sizes = append(sizes, strings.Fields(line)[0])
		}
		if got, want := strings.Join(sizes, " "), "bytes 8 128 4096 65536 1048576 4194304"; got != want {
			t.Errorf("%d ranks printed the rows %q, want %q", ranks, got, want)
		}
	}
}

func TestCheckNoticesDamage(t *testing.T) {
	for fault, message := range map[string][]uint64{"a missed hop": {5, 1, 2}, "a lost word": {6, 1, 0}} {
		if check(message, 6) == nil {
			t.Errorf("%s passed the check", fault)
		}
	}
}
