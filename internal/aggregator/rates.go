package aggregator

import "math"

const (
	// ShortestBytes is the least that goes through the switch. With less, little could go up while some comes down.
	ShortestBytes = 2 * chunkBytes
	// FewestHosts gain by a switch. Two send each byte once in any case.
	FewestHosts = 3
	// fullShare is the part of its own rate from which a host is taken to get all of it.
	fullShare = 0.75
)

// Rates say how fast the switch is, in bytes a second each way. They are zero if it is not to be used.
type Rates struct {
	// Host is what the slowest host gets alone, which is taken for the rate of its own links.
	Host float64
	// Total is what all hosts get together.
	Total float64
	// Always says that nothing was measured, as the user wants the switch at any cost.
	Always bool
}

// newRates rounds what each of some hosts got alone and together, so that most runs choose alike.
func newRates(alone, together float64, hosts int) Rates {
	host := math.Exp2(math.Round(2*math.Log2(max(alone, together))) / 2)
	share := together / alone
	if share > fullShare {
		share = 1
	}
	return Rates{Host: host, Total: host * math.Exp2(math.Round(2*math.Log2(share))/2) * float64(hosts)}
}

// IsBottleneck reports whether so many hosts get at most half their rates, which undoes all that a switch saves.
func (r Rates) IsBottleneck(hosts int) bool {
	return r.Total > 0 && r.Total <= 0.51*r.Host*float64(hosts)
}

// Seconds is how long a vector takes through the switch among so many hosts, if a message takes latency.
func (r Rates) Seconds(bytes, hosts int, latency float64) float64 {
	// A request, and a grant and a chunk in each direction, with an offer for the result.
	const messages = 6
	// The conversion keeps the product from fusing, so that all ranks choose alike.
	return float64(messages*latency) + float64(bytes+chunkBytes)/min(r.Host, r.Total/float64(hosts))
}
