package measured

import (
	"cmp"
	"slices"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/group"
)

// findRacks divides a subnet's cards into groups within which most rails are as fast as their cards, and sets each rack.
//
// The fastest cards found the racks. One that is too slow to feel the links between them could be in any, and so must
// not join two into one.
func findRacks(cards []*port) [][]*port {
	bySpeed := slices.Clone(cards)
	slices.SortStableFunc(bySpeed, func(a, b *port) int { return cmp.Compare(b.gbps, a.gbps) })
	sizes := []int{0}
	for _, p := range bySpeed {
		if p.rack = p.likeliestRack(); p.rack == 0 {
			p.rack, sizes = len(sizes), append(sizes, 0)
		}
		sizes[p.rack]++
	}
	// A card that is alone has some bad rails, and no rack of its own.
	for _, p := range bySpeed {
		if sizes[p.rack] == 1 {
			best := slices.MaxFunc(p.peers, func(a, b peer) int { return cmp.Compare(a.gbps, b.gbps) })
			sizes[p.rack]--
			p.rack = best.port.rack
			sizes[p.rack]++
		}
	}
	return group.By(cards, func(p *port) int { return p.rack })
}

// likeliestRack is the first with the greatest share of full rails to p, or 0 if none has half.
func (p *port) likeliestRack() (best int) {
	full, all := map[int]float64{}, map[int]float64{}
	for _, other := range p.peers {
		all[other.port.rack]++
		if other.gbps >= check.SlowShare*min(p.gbps, other.port.gbps) {
			full[other.port.rack]++
		}
	}
	bestShare := 0.0
	for _, other := range p.peers {
		rack := other.port.rack
		if share := full[rack] / all[rack]; rack > 0 && share >= 0.5 && (share > bestShare || share == bestShare && rack < best) {
			best, bestShare = rack, share
		}
	}
	return best
}
