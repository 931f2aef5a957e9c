// Package comm is communicators on untyped memory: it checks ranks and tags,
// translates them for the engine, and plans collectives.
package comm

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/cost"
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

// Site describes where a job runs. It is the same on all ranks.
type Site struct {
	// Hosts gives a number for each rank's host.
	Hosts []int
	Model *cost.Model
	// Switch is nil in a job that has none to use.
	Switch *aggregator.Client
	// Strict makes every send synchronous.
	Strict bool
}

// Comm is one rank's view of a communicator.
type Comm struct {
	engine *engine.Engine
	group  *engine.Group
	// members are the group's, one step nearer.
	members []engine.Member
	site    *Site
	seat
	// closed, unless it is nil, says why calls fail.
	closed atomic.Pointer[error]

	// inCollective guards what follows it.
	inCollective atomic.Bool
	plans        plans
}

// seat is a rank's place among those that make a collective.
type seat struct {
	rank, size int
	layout     *collective.Layout
}

// World returns the communicator of all ranks.
func World(e *engine.Engine, site Site) *Comm {
	return newComm(e, e.World(len(site.Hosts), kindOf), &site)
}

func newComm(e *engine.Engine, group *engine.Group, site *Site) *Comm {
	hosts := make([]int, len(group.Members))
	for rank, member := range group.Members {
		hosts[rank] = site.Hosts[member.Peer]
	}
	return &Comm{engine: e, group: group, members: group.Members, site: site, seat: seat{group.Rank, len(hosts), collective.NewLayout(hosts)}}
}

// Rank is the caller's rank.
func (c *Comm) Rank() int { return c.rank }

// Size counts the ranks.
func (c *Comm) Size() int { return c.size }

// JobRank returns a rank's number in the whole job.
func (c *Comm) JobRank(rank int) int { return int(c.members[rank].Peer) }

// Explain adds the call, the rank and the host to the cause of an error.
func (c *Comm) Explain(call string, cause error) error { return c.engine.Explain(call, cause) }

// Refuse returns a request whose Wait reports cause.
func (c *Comm) Refuse(call string, cause error) engine.Handle {
	return c.engine.Finished(call, engine.Status{}, cause)
}

var errFreed = errors.New("the communicator has been freed")

// whyClosed returns nil while the communicator can be used.
func (c *Comm) whyClosed() error {
	if reason := c.closed.Load(); reason != nil {
		return *reason
	}
	return nil
}

// Free makes later calls fail. Those in progress go on.
func (c *Comm) Free() error {
	if err := c.takeTurn(); err != nil {
		return c.Explain("Free", err)
	}
	defer c.endTurn()
	c.closed.Store(&errFreed)
	c.plans = plans{}
	c.engine.Free(c.group)
	return nil
}

func (s *seat) has(rank int) bool { return uint(rank) < uint(s.size) }

func (s *seat) badRank(role string, rank int) error {
	return fmt.Errorf("%s %d is out of range: the communicator has ranks 0 to %d", role, rank, s.size-1)
}

// Release is a Free after which messages may still start, as those of a persistent request do.
func (c *Comm) Release() { c.engine.Free(c.group) }

// Host numbers the caller's host among those of the communicator.
func (c *Comm) Host() int { return c.layout.HostOf(c.rank) }

// Hosts counts the communicator's hosts.
func (c *Comm) Hosts() int { return c.layout.Hosts() }
