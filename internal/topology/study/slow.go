package study

import (
	"cmp"
	"slices"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/group"
	"github.com/manyrail/manyrail/internal/topology/metrics"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// A link is slow under these shares of its peers' speed. Measured rates scatter, so they get the margin of manyrail check.
const slowShare, slowMeasuredShare = 0.9, check.SlowShare

// SlowLink has the speed of each of its cables, and the median of its peers'.
type SlowLink struct {
	Link     Ends    `json:"link"`
	Gbps     float64 `json:"cable_gbps"`
	PeerGbps float64 `json:"peer_cable_gbps"`
}

// slowLinks takes as peers the links that join the same two levels, since levels are often meant to differ.
func slowLinks(n *network.Network) []SlowLink {
	level, limit := metrics.LevelOf(n), slowShare
	if n.IsMeasured {
		limit = slowMeasuredShare
	}
	var timed []int
	for i, link := range n.Links {
		if link.Gbps > 0 {
			timed = append(timed, i)
		}
	}
	speed := func(link int) float64 { return n.Links[link].Gbps / float64(n.Links[link].Cables) }
	slow := []SlowLink{}
	for _, peers := range group.By(timed, func(link int) int { return level[n.Links[link].A] + level[n.Links[link].B] }) {
		slices.SortStableFunc(peers, func(a, b int) int { return cmp.Compare(speed(a), speed(b)) })
		median := speed(peers[len(peers)/2])
		for _, link := range peers {
			if speed(link) < limit*median {
				slow = append(slow, SlowLink{endsOf(n, link), speed(link), median})
			}
		}
	}
	slices.SortStableFunc(slow, func(a, b SlowLink) int { return cmp.Compare(a.Gbps/a.PeerGbps, b.Gbps/b.PeerGbps) })
	return slow
}
