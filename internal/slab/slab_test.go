package slab

import (
	"math/rand/v2"
	"testing"
)

func TestOnlyLiveHandlesFindARecord(t *testing.T) {
	var table Table[int]
	var live, stale []Handle
	values := map[Handle]int{}
	random := rand.New(rand.NewPCG(1, 2))
	for value := range 2000 {
		if len(live) > 0 && random.IntN(5) < 2 {
			i := random.IntN(len(live))
			table.Remove(live[i])
			// The next generation is what a free entry holds.
			if table.Get(live[i]+1<<32) != nil {
				t.Fatalf("a made-up handle finds the free entry of %#x", live[i])
			}
			stale = append(stale, live[i])
			live = append(live[:i], live[i+1:]...)
			continue
		}
		h, record := table.Add()
		*record, values[h], live = value, value, append(live, h)
	}
	for _, h := range live {
		if record := table.Get(h); record == nil || *record != values[h] {
			t.Fatalf("handle %#x has lost its record", h)
		}
	}
	for _, h := range append(stale, 0, 1<<32|1<<20) {
		if table.Get(h) != nil {
			t.Fatalf("handle %#x finds a record", h)
		}
	}
	if table.Len() != len(live) {
		t.Errorf("Len is %d, want %d", table.Len(), len(live))
	}
}
