package place

import (
	"math"
	"slices"

	"github.com/manyrail/manyrail/internal/topology/network"
)

const (
	// fastLength leaves room for lengths between one fast link and two.
	fastLength = 4
	mostLength = 64 * fastLength
)

// linkLengths returns 1 for every link, or with bySpeed a length in proportion to the time that a byte takes on it.
// No link is shorter than the fastest one of a host, since no rank can send faster than that.
func linkLengths(n *network.Network, bySpeed bool) []int32 {
	lengths := slices.Repeat([]int32{1}, len(n.Links))
	if !bySpeed {
		return lengths
	}
	fastest, speeds := 0.0, make([]float64, len(n.Links))
	for i, link := range n.Links {
		if speeds[i] = n.Capacity(i); !n.JoinsSwitches(link) {
			fastest = max(fastest, speeds[i])
		}
	}
	classes := []float64{fastest} // the top speed of each
	for _, speed := range slices.Backward(slices.Sorted(slices.Values(speeds))) {
		if speed < network.SameSpeedShare*classes[len(classes)-1] {
			classes = append(classes, speed)
		}
	}
	slices.Reverse(classes)
	for i, speed := range speeds {
		class, _ := slices.BinarySearch(classes, min(speed, fastest))
		lengths[i] = int32(min(math.Round(fastLength*fastest/classes[class]), mostLength))
	}
	return lengths
}
