package check

// Other work on a host or a network can only lower a rate, so a rail's is that
// of its best burst. The rails take turns, in passes, so that a busy moment
// does not fall on one alone.

import (
	"slices"
	"time"
)

const (
	// Every rail gets usualPasses. One that lags behind the best gets more chances.
	usualPasses = 2
	mostPasses  = 6
	laggingAt   = 0.75

	burstsPerPass   = 2
	straysPerPass   = 4
	burstTime       = 40 * time.Millisecond
	firstBurstBytes = 32 << 10
	// mostGrowth keeps a short burst, which a shaper lets through at full speed, from leading to an endless one.
	mostGrowth = 4
	// mostStrayShare is how much of the traffic may take other rails in a burst that counts.
	mostStrayShare = 0.05

	mostPings = 200
	pingTime  = 20 * time.Millisecond
)

// timeRails is the leader's part. It ends with a fresh look at the rails.
func (m *meeting) timeRails() error {
	start := time.Now()
	for pass := 0; ; pass++ {
		var due []int
		timings := m.view().Timings
		for _, r := range m.settledRails() {
			if pass < usualPasses || lags(r.Index, timings) {
				due = append(due, r.Index)
			}
		}
		if len(due) == 0 || pass == mostPasses || time.Since(start) > m.meetingLimit/4 {
			return nil
		}
		for _, index := range due {
			if err := m.timeRail(index, timings[index]); err != nil {
				return err
			}
		}
	}
}

func lags(index int, timings map[int]timing) bool {
	var best float64
	for _, t := range timings {
		best = max(best, t.Rates[outward], t.Rates[inward])
	}
	rates := timings[index].Rates
	return min(rates[outward], rates[inward]) <= laggingAt*min(best, processorBoundRate)
}

// timeRail improves on a rail's timing so far.
func (m *meeting) timeRail(index int, t timing) error {
	m.member.PreferRail(m.peer, index)
	if err := m.ask(order{useRail, int64(index)}); err != nil {
		return err
	}
	micros, err := m.latency(index)
	if err != nil {
		return err
	}
	if micros > 0 && (micros < t.LatencyMicros || t.LatencyMicros == 0) {
		t.LatencyMicros = micros
	}
	for way, v := range [...]verb{outward: takeData, inward: giveData} {
		rate, err := m.rate(index, v)
		if err != nil {
			return err
		}
		t.Rates[way] = max(t.Rates[way], rate)
	}
	m.note(func(v *view) { v.Timings[index] = t })
	return nil
}

// latency returns half the median round trip in µs, or 0 if the messages took another rail.
func (m *meeting) latency(index int) (float64, error) {
	stayed := m.watchTraffic(index)
	var trips []time.Duration
	for start := time.Now(); len(trips) < 3 || len(trips) < mostPings && time.Since(start) < pingTime; {
		sent := time.Now()
		if err := m.ask(order{Verb: echo}); err != nil {
			return 0, err
		}
		trips = append(trips, time.Since(sent))
	}
	if !stayed() {
		return 0, nil
	}
	slices.Sort(trips)
	return trips[len(trips)/2].Seconds() * 1e6 / 2, nil
}

// rate returns the MB/s of the best burst, or 0 if none kept to the rail.
// Bursts grow until they last long enough to count. One counts only after another
// of some length, which opens TCP's window and spends what a shaper has saved up.
func (m *meeting) rate(index int, v verb) (best float64, err error) {
	bytes, warm := float64(firstBurstBytes), false
	for counted, strayed := 0, 0; counted < burstsPerPass && strayed < straysPerPass; {
		stayed, start := m.watchTraffic(index), time.Now()
		if err := m.ask(order{v, int64(bytes)}); err != nil {
			return 0, err
		}
		took := time.Since(start)
		if !stayed() {
			// On a very slow rail, a long burst alone can look like a stall.
			strayed, warm, bytes = strayed+1, false, max(firstBurstBytes, bytes/mostGrowth)
			continue
		}
		if warm && took >= burstTime/2 {
			counted++
			best = max(best, bytes/took.Seconds()/1e6)
		}
		warm = warm || took >= burstTime/4
		bytes = max(firstBurstBytes, bytes*min(mostGrowth, float64(burstTime)/float64(took)))
	}
	return best, nil
}

// watchTraffic returns a test of whether traffic has since kept to one rail.
// It does not when that rail stalls, and the transport fails over.
func (m *meeting) watchTraffic(index int) (stayed func() bool) {
	count := func() (on, off int64) {
		for _, r := range m.rails() {
			if r.Index == index {
				on += r.BytesSent + r.BytesReceived
			} else {
				off += r.BytesSent + r.BytesReceived
			}
		}
		return on, off
	}
	onBefore, offBefore := count()
	return func() bool {
		on, off := count()
		return float64(off-offBefore) < mostStrayShare*float64(on-onBefore)
	}
}
