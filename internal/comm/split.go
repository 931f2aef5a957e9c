package comm

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/engine"
)

// splitEntry is what a rank tells the others in Split.
type splitEntry struct {
	Color, Key int64
	Member     engine.Member
}

// Split returns the communicator of the ranks that gave the same color, ordered
// by key and then by rank, or nil for a negative color.
// Each rank numbers its own communicators and tells the others, so that no agreement is needed.
func (c *Comm) Split(call string, color, key int) (*Comm, error) {
	group, err := c.engine.NewGroup()
	if err != nil {
		return nil, c.Explain(call, err)
	}
	me := engine.Member{Peer: c.members[c.rank].Peer, Context: group.Context}
	// Encoding a fixed-size struct cannot fail, nor decoding it from the right length.
	mine, _ := binary.Append(nil, binary.LittleEndian, splitEntry{int64(color), int64(key), me})
	all := make([]byte, len(mine)*len(c.members))
	err = c.Run(&Collective{Call: call, Kind: collective.Allgather, Dst: all, Src: mine, ElemBytes: len(mine), Purpose: forSplit})
	if err != nil || color < 0 {
		c.engine.Free(group)
		return nil, err
	}
	entries := make([]splitEntry, len(c.members))
	_, _ = binary.Decode(all, binary.LittleEndian, entries)
	entries = slices.DeleteFunc(entries, func(e splitEntry) bool { return e.Color != int64(color) })
	slices.SortStableFunc(entries, func(a, b splitEntry) int { return cmp.Compare(a.Key, b.Key) })

	for rank, entry := range entries {
		group.Members = append(group.Members, entry.Member)
		if entry.Member == me {
			group.Rank = rank
		}
	}
	return newComm(c.engine, group, c.site), nil
}
