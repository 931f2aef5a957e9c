package check

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	// SlowShare of what it should carry makes a rail slow. It catches a rate that has halved.
	SlowShare = 0.6
	// processorBoundRate, in MB/s, is where a busy host may begin to limit one TCP
	// connection. Above it, a rail is slow only on physical cards, and at farSlowShare.
	processorBoundRate = 600
	farSlowShare       = 0.25
	// crowdedRate takes its place for containers, where both ends and other pairs compete for the same CPUs.
	crowdedRate = 250
)

// A yardstick is a rate in MB/s that a rail should come near, and where it is from.
type yardstick struct {
	rate   float64
	source string
}

// rate is that of the slower direction.
func (r *Rail) rate() float64 { return min(r.Ends[0].SendRate, r.Ends[1].SendRate) }

// claimedMbit is 0 unless both cards are physical.
func (r *Rail) claimedMbit() int { return min(r.Ends[0].claimedMbit, r.Ends[1].claimedMbit) }

func (r *Rail) fallsShortOf(y yardstick) bool {
	attainable := min(y.rate, processorBoundRate)
	if r.crowded {
		attainable = min(y.rate, crowdedRate)
	}
	return r.rate() < SlowShare*attainable ||
		r.claimedMbit() > 0 && y.source != byDriver && r.rate() < farSlowShare*y.rate
}

const (
	byFabric    = "elsewhere on that network"
	byHosts     = "on another rail of the same hosts"
	byDirection = "in the other direction"
	byDriver    = "that the cards' drivers claim"
)

// shortfalls returns, for each slow rail, the first yardstick that shows it.
func shortfalls(timed []*Rail) map[*Rail]yardstick {
	onFabric, bestOfHosts := map[string][]float64{}, map[string]float64{}
	for _, r := range timed {
		onFabric[r.fabric()] = append(onFabric[r.fabric()], r.rate())
		bestOfHosts[r.hosts()] = max(bestOfHosts[r.hosts()], r.rate())
	}
	for _, rates := range onFabric {
		slices.Sort(rates)
	}
	missed := map[*Rail]yardstick{}
	for _, r := range timed {
		rates := onFabric[r.fabric()]
		yardsticks := []yardstick{
			{max(r.Ends[0].SendRate, r.Ends[1].SendRate), byDirection},
			// The upper quartile: among four hosts, one bad card slows half the rails.
			{rates[len(rates)*3/4], byFabric},
			{bestOfHosts[r.hosts()], byHosts},
			{float64(r.claimedMbit()) / 8, byDriver},
		}
		if i := slices.IndexFunc(yardsticks, r.fallsShortOf); i >= 0 {
			missed[r] = yardsticks[i]
		}
	}
	return missed
}

func (seen *evidence) slowRails() (findings []Finding) {
	timed := only(seen.rails, func(r *Rail) bool { return r.rate() > 0 })
	missed := shortfalls(timed)
	for _, culprit := range blame(timed, func(r *Rail) bool { return missed[r].rate > 0 }) {
		condemn(culprit.rails, Slow)
		worst := slices.MinFunc(culprit.rails, func(a, b *Rail) int { return cmp.Compare(a.rate(), b.rate()) })
		findings = append(findings, describeSlow(culprit, worst, missed[worst]))
	}
	return findings
}

func describeSlow(c culprit, worst *Rail, y yardstick) Finding {
	rate := FormatFigure(worst.rate()) + " MB/s"
	if len(c.rails) > 1 {
		rate = "down to " + rate
	}
	if y.source == byDirection {
		from, to := worst.Ends[0], worst.Ends[1]
		if to.SendRate < from.SendRate {
			from, to = to, from
		}
		rate += " from " + from.Host + " to " + to.Host
	}
	text := fmt.Sprintf("%v: %s, against %s MB/s %s", c, rate, FormatFigure(y.rate), y.source)
	for _, end := range worst.Ends {
		if end.claimedMbit > 0 && float64(end.claimedMbit)/8 < SlowShare*y.rate {
			text += fmt.Sprintf("; the link of %s runs at %d Mbit/s", end.name(), end.claimedMbit)
		}
	}
	advice := []string{fmt.Sprintf("Check %s, the link speed (ethtool), and any shaping (tc) or other traffic.", c.hardware())}
	if y.source == byHosts {
		advice = append(advice, "If it is meant to be slower, jobs can still use it; --rails leaves it out of the check.")
	}
	return finding(Slow, text, advice...)
}

// stalledRails finds those that connect, but on which no burst got through.
func (seen *evidence) stalledRails() (findings []Finding) {
	for _, culprit := range blame(only(seen.rails, (*Rail).isUp), func(r *Rail) bool { return r.rate() == 0 }) {
		condemn(culprit.rails, Slow)
		findings = append(findings, finding(
			Slow, fmt.Sprintf("%v: it connects, but stalled too often to be timed", culprit),
			fmt.Sprintf("Look for lost packets (ip -s link) and for an overloaded host, and check %s.", culprit.hardware()),
		))
	}
	return findings
}
