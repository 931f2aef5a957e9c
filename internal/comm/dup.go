package comm

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/engine"
)

// Dup returns a communicator of the same ranks.
func (c *Comm) Dup(call string) (*Comm, error) {
	twin, exchange, err := c.prepareTwin(call)
	if err != nil {
		return nil, err
	}
	if err := c.Run(exchange); err != nil {
		twin.Release()
		return nil, err
	}
	exchange.Then()
	return twin, nil
}

// BeginDup is a Dup that does not wait. The twin refuses to communicate until the request has succeeded.
func (c *Comm) BeginDup(call string) (*Comm, engine.Handle, error) {
	twin, exchange, err := c.prepareTwin(call)
	if err != nil {
		return nil, engine.Handle{}, err
	}
	return twin, c.Begin(exchange), nil
}

const contextBytes = 4

var errUnfinished = errors.New("the communicator is still being made; first wait for the request that makes it")

// prepareTwin returns a copy of c that lacks its contexts, and the collective whose Then gives it those.
func (c *Comm) prepareTwin(call string) (*Comm, *Collective, error) {
	group, err := c.engine.NewGroup()
	if err != nil {
		return nil, nil, c.Explain(call, err)
	}
	group.Members, group.Rank = slices.Clone(c.members), c.rank
	twin := &Comm{engine: c.engine, group: group, members: group.Members, site: c.site, seat: c.seat}
	twin.closed.Store(&errUnfinished)
	mine, all := binary.LittleEndian.AppendUint32(nil, group.Context), make([]byte, contextBytes*c.size)
	return twin, &Collective{Call: call, Kind: collective.Allgather, Dst: all, Src: mine, ElemBytes: contextBytes, Purpose: forSplit, Then: func() {
		readContexts(group.Members, all)
		twin.closed.Store(nil)
	}}, nil
}

func readContexts(members []engine.Member, contexts []byte) {
	for i := range members {
		members[i].Context = binary.LittleEndian.Uint32(contexts[i*contextBytes:])
	}
}
