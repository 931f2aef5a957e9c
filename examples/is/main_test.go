package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
)

func TestSmallClassesOnAnyNumberOfRanks(t *testing.T) {
	for name, rankCounts := range map[string][]int{"S": {1, 2, 3, 7, 16}, "W": {3}} {
		for _, ranks := range rankCounts {
			var out strings.Builder
			err := manyrail.Local(ranks, func(c *manyrail.Comm) error { return run(c, classes[name], &out) })
			want := fmt.Sprintf("%d keys sorted, verified (ranks %d)\n10 iterations took ", classes[name].keys, ranks)
			if got := out.String(); err != nil || !strings.HasPrefix(got, want) || strings.Count(got, "\n") != 2 {
				t.Errorf("class %s on %d ranks printed %q, %v", name, ranks, got, err)
			}
		}
	}
}

func TestWrongPlaceOfASampleIsAnError(t *testing.T) {
	p := classes["S"]
	p.keys-- // The last key is below the greatest samples.
	err := manyrail.Local(3, func(c *manyrail.Comm) error { return run(c, p, io.Discard) })
	if err == nil || !strings.Contains(err.Error(), "key number 62548 has the place 64915, not the published 64916") {
		t.Errorf("got %v, want a complaint about a sample", err)
	}
}

// sortAndVerify runs the full verification, after spoil has changed the last rank's result.
func sortAndVerify(keys [][]int32, spoil func(s *sorter)) error {
	return manyrail.Local(len(keys), func(c *manyrail.Comm) error {
		s, own := newSorter(c, 4*buckets), keys[c.Rank()]
		if err := s.findPlaces(own); err != nil {
			return err
		}
		if c.Rank() == c.Size()-1 {
			spoil(s)
		}
		return verifyAll(s, own)
	})
}

func TestRanksWithoutKeysOrBuckets(t *testing.T) {
	for _, keys := range [][][]int32{{{}, {}}, {{7, 7, 7}, {}, {7, 6}, {7}}, {{}, {4*buckets - 1, 0}, {}}} {
		if err := sortAndVerify(keys, func(*sorter) {}); err != nil {
			t.Errorf("%v: %v", keys, err)
		}
	}
}

func TestFullVerificationFindsEveryKindOfError(t *testing.T) {
	keys := [][]int32{{300, 10, 400}, {20, 500, 30}} // The last rank gets 300, 400 and 500.
	place := func(s *sorter, key int) *int32 { return &s.places[key-s.least()] }
	key := func(s *sorter, key int32) *int32 { return &s.received[slices.Index(s.received, key)] }
	for want, spoil := range map[string]func(s *sorter){
		"out of order":          func(s *sorter) { *place(s, 300), *place(s, 400) = 4, 3 },
		"is another rank's":     func(s *sorter) { *place(s, 300) = 2 },
		"to the wrong rank":     func(s *sorter) { *key(s, 300) = 10 },
		"not the unsorted ones": func(s *sorter) { *key(s, 300), *key(s, 400) = 299, 399 },
	} {
		if err := sortAndVerify(keys, spoil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
