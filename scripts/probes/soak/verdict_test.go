package main

import (
	"io"
	"strings"
	"testing"
)

// steadyRun has the pace of a real run of 20 minutes, in which nothing grows.
func steadyRun() (samples []sample) {
	for i := range 52 {
		held := usage{9000, 15000, 28, 5, 10, 84}
		samples = append(samples, sample{
			Seconds: float64(23 * i), Faults: 50 * i, Failovers: 8 * i, Messages: int64(2 * 12_000 * i),
			Ranks:  map[string]usage{"rank 0": held, "rank 1": held},
			Launch: map[string]usage{"the launcher": held, "an agent": held},
		})
	}
	return samples
}

func plant(processes map[string]usage, name string, r resource, more int) {
	u := processes[name]
	u[r] += more
	processes[name] = u
}

func TestTheVerdict(t *testing.T) {
	type change func(i int, s *sample)
	eachFault := func(r resource) change {
		return func(_ int, s *sample) { plant(s.Ranks, "rank 1", r, s.Faults) }
	}
	for name, test := range map[string]struct {
		change change
		want   string // in the error, if there is one
	}{
		"steady":  {func(int, *sample) {}, ""},
		"warm-up": {func(i int, s *sample) { plant(s.Ranks, "rank 0", heapKiB, 1000*min(i, 13)) }, ""},
		"a late spike": {func(i int, s *sample) {
			plant(s.Ranks, "rank 0", descriptors, 100*(i/50))
		}, ""},
		"a descriptor for each fault": {eachFault(descriptors), "ranks: descriptors: rank 1"},
		"a goroutine for each fault":  {eachFault(goroutineCount), "goroutines: rank 1"},
		"a thread for each fault":     {eachFault(threads), "threads: rank 1"},
		"a mapping for each fault":    {eachFault(mappings), "mappings: rank 1"},
		"a KiB for each fault":        {eachFault(heapKiB), "heap (KiB): rank 1"},
		"two bytes for each message": {func(_ int, s *sample) {
			plant(s.Ranks, "rank 1", heapKiB, 2*int(s.Messages)/len(s.Ranks)>>10)
		}, "heap (KiB): rank 1"},
		"a page outside the heap for each fault": {func(_ int, s *sample) {
			plant(s.Ranks, "rank 1", residentKiB, 4*s.Faults)
		}, "resident memory (KiB): rank 1"},
		"one rank grows as another shrinks": {func(i int, s *sample) {
			plant(s.Ranks, "rank 0", heapKiB, -100*i)
			plant(s.Ranks, "rank 1", heapKiB, 100*i)
		}, "heap (KiB): rank 1"},
		"an agent's descriptor for each failover": {func(_ int, s *sample) {
			plant(s.Launch, "an agent", descriptors, s.Failovers)
		}, "descriptors: an agent"},
		"the launcher's memory": {func(_ int, s *sample) {
			plant(s.Launch, "the launcher", residentKiB, 2*s.Faults)
		}, "resident memory (KiB): the launcher"},
		"faults stop":   {func(_ int, s *sample) { s.Faults = min(s.Faults, 100) }, "no fault"},
		"messages stop": {func(_ int, s *sample) { s.Messages = min(s.Messages, 100) }, "no message"},
		"no failover":   {func(_ int, s *sample) { s.Failovers = 0 }, "without a rail"},
	} {
		samples := steadyRun()
		for i := range samples {
			test.change(i, &samples[i])
		}
		err := judge(io.Discard, samples)
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}
