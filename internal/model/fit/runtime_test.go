package fit

import (
	"math"
	"testing"

	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/model/results"
)

// straight is a curve of one segment, from 1 byte to 4 MiB.
func straight(subject results.Subject, latency, perByte float64) results.Curve {
	c := results.Curve{Subject: subject}
	for bytes := int64(1); bytes <= 4<<20; bytes *= 2 {
		c.Points = append(c.Points, results.Point{Bytes: bytes, Micros: latency + perByte*float64(bytes)})
	}
	return c
}

func surveyed(test results.Test, mode results.Mode, path results.Path) results.Subject {
	return results.Subject{Test: test, Mode: mode, Path: path, Ranks: 2}
}

func runtimeOf(curves ...results.Curve) *cost.Measured {
	return Fit(results.Set{Curves: curves}).Runtime
}

func wantPath(t *testing.T, name string, got *cost.Path, latency, overhead, perByte float64) {
	t.Helper()
	if got == nil || max(math.Abs(got.LatencyMicros/latency-1), math.Abs(got.OverheadMicros/overhead-1), math.Abs(got.MicrosPerByte/perByte-1)) > 0.01 {
		t.Errorf("%s is %+v, want %g, %g and %g", name, got, latency, overhead, perByte)
	}
}

func TestRuntimeCostsOfASurvey(t *testing.T) {
	m := runtimeOf(
		straight(surveyed(results.PingPong, results.Async, results.SharedMemory), 0.4, 2e-4),
		straight(surveyed(results.PingPong, results.Sync, results.AllRails), 60, 2e-3),
		straight(surveyed(results.PingPong, results.Async, results.AllRails), 20, 2e-3),
		straight(surveyed(results.Stream, results.Async, results.AllRails), 3, 4e-3),
		straight(surveyed(results.SendOverhead, results.Async, results.AllRails), 4, 1e-4),
		straight(surveyed(results.RecvOverhead, results.Async, results.AllRails), 2, 1e-4),
		straight(surveyed(results.PingPong, results.Async, results.OneRail("eth1")), 24, 8e-3),
		straight(results.Subject{Test: results.Combine, Ranks: 1}, 0.01, 1e-4),
		straight(results.Subject{Test: results.PingPong, Ranks: 2, Hosts: 2}, 1, 1e-5),
	)
	if err := m.Check(); err != nil {
		t.Fatal(err)
	}
	wantPath(t, "near", m.Near, 0.4, 0.1, 2e-4)
	wantPath(t, "far", m.Far, 20, 3, 4e-3)
	wantPath(t, "eth1", new(m.Rails["eth1"]), 24, 6, 8e-3)
	if len(m.Rails) != 1 || m.Near.EagerBytes != nil || m.Far.EagerBytes != nil || math.Abs(*m.ReduceMicrosPerByte/1e-4-1) > 0.01 {
		t.Errorf("the rest is %+v", m)
	}
}

func TestASoleRailTiesTheCostsToItsCard(t *testing.T) {
	c := straight(surveyed(results.PingPong, results.Async, results.AllRails), 20, 2e-3)
	c.Rail = "eth0"
	m := runtimeOf(c)
	wantPath(t, "over its card", m.Over([]string{"eth0"}), 20, 5, 2e-3)
	if other := m.Over([]string{"ib0"}); other != nil {
		t.Errorf("over another card: %+v", other)
	}
}

func TestOtherBenchmarksCountOnlyWhereTheirPathIsPlain(t *testing.T) {
	on := func(hosts int) results.Subject {
		return results.Subject{Test: results.PingPong, Ranks: 2, Hosts: hosts}
	}
	m := runtimeOf(straight(on(2), 8, 1e-3), straight(on(0), 1, 1e-4))
	if wantPath(t, "far", m.Far, 8, 2, 1e-3); m.Near != nil {
		t.Errorf("near is %+v", m.Near)
	}
	short := straight(on(1), 8, 1e-3)
	short.Points = short.Points[:12]
	for name, c := range map[string]results.Curve{"no hosts": straight(on(0), 1, 1e-4), "no long sizes": short, "absurd": straight(on(1), 1e9, 1e6)} {
		if m := runtimeOf(c); m != nil {
			t.Errorf("%s gave %+v", name, m)
		}
	}
}

func TestEagerLimitIsWhereOffersWin(t *testing.T) {
	for _, c := range []struct {
		name                  string
		latency, streamFactor float64
		want                  int
	}{
		// An offer takes latency + bytes/1000, and must beat 0.9 × (10 + bytes/500).
		{"never", 100, 1, 0},
		{"from 26,250 bytes", 30, 1, 28 << 10},
		{"always", 5, 1, cost.LeastEagerBytes},
		{"but not in a stream", 5, 1.5, 0},
	} {
		m := runtimeOf(
			straight(surveyed(results.PingPong, results.Async, results.AllRails), 10, 2e-3),
			straight(surveyed(results.PingPong, results.Sync, results.AllRails), c.latency, 1e-3),
			straight(surveyed(results.Stream, results.Async, results.AllRails), 1, 1e-3),
			straight(surveyed(results.Stream, results.Sync, results.AllRails), 1, 1e-3*c.streamFactor),
		)
		got := 0
		if m.Far.EagerBytes != nil {
			got = *m.Far.EagerBytes
		}
		if got != c.want {
			t.Errorf("%s: %d, want %d", c.name, got, c.want)
		}
	}
}
