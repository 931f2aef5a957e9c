// Package comm is communicators on untyped memory: it checks ranks and tags,
// translates them for the engine, and plans collectives.
package comm

import (
	"fmt"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/engine"
)

const (
	// Any, as a source or a tag, matches all.
	Any = engine.Any
	// NoRank, as a source or a destination, makes a call do nothing.
	NoRank = -3
	// MaxTag is the greatest tag.
	MaxTag = 1<<31 - 1
)

// Each communicator takes two contexts, for point-to-point messages and for collectives.
const (
	contextsEach = 2
	worldContext = engine.ControlContext + contextsEach
)

// Comm is one rank's view of a communicator.
type Comm struct {
	engine  *engine.Engine
	rank    int
	members []engine.Member
	// lastContext is shared by all of a rank's communicators. Each rank numbers
	// its own and tells the others, so that making one needs no agreement.
	lastContext *atomic.Uint32

	// inCollective guards what follows it.
	inCollective atomic.Bool
	sequence     int32
	plans        plans
}

// World returns the communicator of all ranks.
func World(e *engine.Engine, rank, size int) *Comm {
	c := &Comm{engine: e, rank: rank, members: make([]engine.Member, size), lastContext: new(atomic.Uint32)}
	for i := range c.members {
		c.members[i] = engine.Member{Peer: int32(i), Context: worldContext}
	}
	c.lastContext.Store(worldContext)
	return c
}

// Rank is the caller's rank.
func (c *Comm) Rank() int { return c.rank }

// Size counts the ranks.
func (c *Comm) Size() int { return len(c.members) }

// JobRank returns a rank's number in the whole job.
func (c *Comm) JobRank(rank int) int { return int(c.members[rank].Peer) }

// Explain adds the call, the rank and the host to the cause of an error.
func (c *Comm) Explain(call string, cause error) error { return c.engine.Explain(call, cause) }

// Refuse returns a request whose Wait reports cause.
func (c *Comm) Refuse(call string, cause error) engine.Handle {
	return c.engine.Finished(call, engine.Status{}, cause)
}

func (c *Comm) has(rank int) bool { return uint(rank) < uint(len(c.members)) }

func (c *Comm) badRank(role string, rank int) error {
	return fmt.Errorf("%s %d is out of range: the communicator has ranks 0 to %d", role, rank, len(c.members)-1)
}
