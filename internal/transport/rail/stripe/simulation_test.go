package stripe

// A seeded simulation of two sessions. A schedule is a world (world_test.go)
// that goes through a storm of faults and then a calm, in which all must
// complete. In it an endpoint plays the engine and checks each message, a host
// plays package rail, and pipes play TCP.

import (
	"flag"
	"fmt"
	"testing"
)

var (
	onlySeed  = flag.Int64("seed", -1, "replay this one schedule of the simulation")
	schedules = flag.Uint64("schedules", 0, "how many schedules to simulate (default 10000, or 400 with -short or -race)")
)

const (
	allSchedules = 10_000
	fewSchedules = 400
	replayPrefix = "go test ./internal/transport/rail/stripe "
)

func TestSimulation(t *testing.T) {
	var s simulator
	if *onlySeed >= 0 {
		s.trace = func(step string) { t.Log(step) }
		mustRun(t, &s, uint64(*onlySeed))
		return
	}
	count := *schedules
	switch {
	case count > 0:
	case testing.Short() || raceDetector:
		count = fewSchedules
	default:
		count = allSchedules
	}
	times := make([]int, len(situations))
	for seed := range count {
		seen := mustRun(t, &s, seed).seen
		for i := range times {
			times[i] += int(seen >> i & 1)
		}
	}
	for i, situation := range situations {
		t.Logf("%6d of %d schedules: %s", times[i], count, situation.name)
		if times[i] == 0 && count >= allSchedules {
			t.Errorf("no schedule has this: %s", situation.name)
		}
	}
}

func mustRun(t *testing.T, s *simulator, seed uint64) outcome {
	t.Helper()
	result, err := s.run(seed)
	if err != nil {
		t.Fatalf("seed %d: %v\nreplay it with: %s", seed, err, replayCommand(seed))
	}
	return result
}

func replayCommand(seed uint64) string {
	return fmt.Sprintf("%s-run TestSimulation -seed %d", replayPrefix, seed)
}

func TestASeedRunsTheSameAloneAsAfterOthers(t *testing.T) {
	var used simulator
	seeds := map[outcome]uint64{}
	for seed := range uint64(50) {
		after := mustRun(t, &used, seed)
		if alone := mustRun(t, &simulator{trace: func(string) {}}, seed); alone != after {
			t.Errorf("seed %d gives %+v alone, and %+v after others", seed, alone, after)
		}
		if earlier, found := seeds[after]; found {
			t.Errorf("seeds %d and %d both give %+v", earlier, seed, after)
		}
		seeds[after] = seed
	}
}
