package comm

import (
	"encoding/binary"
	"slices"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
)

// Among returns the communicator of some of c's ranks, in that order. Only they call it, and one alone sends nothing.
// Calls that run at the same time need different tags.
func (c *Comm) Among(call string, ranks []int, tag int) (*Comm, error) {
	group, err := c.engine.NewGroup()
	if err != nil {
		return nil, c.Explain(call, err)
	}
	group.Rank = slices.Index(ranks, c.rank)
	fromHere := slices.Concat(ranks[group.Rank:], ranks[:group.Rank])
	contexts, err := c.gatherAside(call, fromHere, tag, group.Context)
	if err != nil {
		c.engine.Free(group)
		return nil, err
	}
	members := make([]engine.Member, len(ranks))
	for i, rank := range fromHere {
		members[i].Peer = c.members[rank].Peer
	}
	readContexts(members, contexts)
	first := len(ranks) - group.Rank
	group.Members = slices.Concat(members[first:], members[:first])
	return newComm(c.engine, group, c.site), nil
}

// gatherAside is Bruck's allgather of a context from each rank of a ring that begins with the caller.
func (c *Comm) gatherAside(call string, ring []int, tag int, own uint32) ([]byte, error) {
	all := make([]byte, contextBytes*len(ring))
	binary.LittleEndian.PutUint32(all, own)
	for known := 1; known < len(ring); known *= 2 {
		from, to := ring[known], ring[len(ring)-known]
		bytes := contextBytes * min(known, len(ring)-known)
		receive := c.engine.Irecv(call, c.patternAside(from, tag, contextBytes), transport.Buffer{Bytes: all[contextBytes*known:][:bytes]})
		if err := c.swapAside(call, all[:bytes], to, tag, receive); err != nil {
			return nil, err
		}
	}
	return all, nil
}
