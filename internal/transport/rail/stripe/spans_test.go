package stripe

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSpansAgreeWithABitmap(t *testing.T) {
	const size = 40
	drawSpan := func(t *rapid.T) (from, to int) {
		from = rapid.IntRange(0, size-1).Draw(t, "from")
		return from, rapid.IntRange(from+1, min(from+9, size)).Draw(t, "to")
	}
	// firstOf returns the first position from from on that has a value, or to.
	firstOf := func(bitmap []bool, from, to int, value bool) int {
		return from + slices.Index(append(slices.Clone(bitmap[from:to]), value), value)
	}
	rapid.Check(t, func(t *rapid.T) {
		var set spans
		bitmap := make([]bool, size)
		for range 15 {
			from, to := drawSpan(t)
			set.add(uint64(from), uint64(to))
			for i := from; i < to; i++ {
				bitmap[i] = true
			}
			if got, want := set.prefix(), firstOf(bitmap, 0, size, false); int(got) != want {
				t.Fatalf("the prefix of %v is %d, want %d", set, got, want)
			}
			from, to = drawSpan(t)
			gap := firstOf(bitmap, from, to, false)
			want := span{uint64(gap), uint64(firstOf(bitmap, gap, to, true))}
			if got := set.firstGap(uint64(from), uint64(to)); got != want {
				t.Fatalf("the first gap of %v in [%d, %d) is %v, want %v", set, from, to, got, want)
			}
		}
	})
}
