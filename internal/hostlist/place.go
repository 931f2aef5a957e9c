package hostlist

import "fmt"

// Share is a host and the ranks that run on it, in rising order.
type Share struct {
	Host  Host
	Ranks []int
}

// PlaceInBlocks gives each host consecutive ranks. It fills the slots in order,
// and leaves out hosts that get no rank. With more ranks than slots, blocks are
// in proportion to the slots.
func PlaceInBlocks(hosts []Host, ranks int) ([]Share, error) {
	if most := len(hosts) * MaxSlots; ranks < 1 || ranks > most {
		return nil, fmt.Errorf("cannot start %d ranks: ask for 1 to %d (at most %d on a host)", ranks, most, MaxSlots)
	}
	var shares []Share
	slots := int64(Slots(hosts))
	spread := max(int64(ranks), slots)
	next, slotsSoFar := 0, int64(0)
	for _, host := range hosts {
		if next == ranks {
			break
		}
		slotsSoFar += int64(host.Slots)
		end := min(ranks, int((spread*slotsSoFar+slots-1)/slots))
		if end-next > MaxSlots {
			return nil, fmt.Errorf("cannot start %d ranks on %s: a host takes at most %d", end-next, host.Name, MaxSlots)
		}
		share := Share{Host: host}
		for ; next < end; next++ {
			share.Ranks = append(share.Ranks, next)
		}
		shares = append(shares, share)
	}
	return shares, nil
}
