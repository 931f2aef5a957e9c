package collective

import "math/bits"

// cost is an algorithm's critical path, out of place, when a rank can send one
// message and receive another at a time. It is exact where the ranks are a
// power of two and share the elements evenly, and an estimate elsewhere.
type cost struct {
	latencies    float64 // times α
	sentBytes    float64 // times β
	reducedBytes float64 // times γ; bytes that are copied count too
	// messages counts those of all ranks. The critical path alone would never
	// favour an algorithm for sparing the cores and cards that ranks share.
	messages float64
}

// model gives the seconds for one unit of each term of a cost.
type model struct {
	latency, perByte, perReducedByte, perMessage float64
}

// defaultModel lies between shared memory and a fast network.
var defaultModel = model{
	latency:        2e-6,
	perByte:        1 / 2e9,
	perReducedByte: 1 / 8e9,
	perMessage:     10e-9, // felt only from about a hundred ranks
}

// seconds converts each product, which forbids fusing it with an addition:
// ranks on different architectures must choose alike. Cost functions keep
// products of floats out of sums for the same reason.
func (m model) seconds(c cost) float64 {
	return float64(c.latencies*m.latency) + float64(c.sentBytes*m.perByte) +
		float64(c.reducedBytes*m.perReducedByte) + float64(c.messages*m.perMessage)
}

// isShort reports whether latency is most of a message's time.
func (m model) isShort(bytes int) bool { return float64(bytes)*m.perByte < m.latency }

// lg is log₂ rounded up.
func lg(ranks int) int { return bits.Len(uint(ranks - 1)) }

// share is the fraction parts/whole of bytes.
func share(bytes float64, parts, whole int) float64 {
	return bytes * float64(parts) / float64(whole)
}
