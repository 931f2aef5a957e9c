package check

import "time"

const typicalRound = 1200 * time.Millisecond

// Estimate returns roughly how long it takes to check some hosts with two healthy rails.
func Estimate(hosts int) time.Duration {
	return (time.Second + time.Duration(rounds(hosts))*typicalRound).Round(time.Second)
}

// rounds is how many it takes for all hosts to meet, each with one other at a time.
func rounds(hosts int) int { return hosts - 1 + hosts%2 }

// partner returns whom a host meets in a round, or the host itself if it sits
// that one out. This is the circle method of a round-robin tournament.
func partner(host, round, hosts int) int {
	circle := rounds(hosts)
	if host == circle {
		return round
	}
	other := (2*round - host + circle) % circle
	if other == host && circle < hosts {
		return circle
	}
	return other
}
