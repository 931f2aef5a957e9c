package manyrail

import (
	"errors"
	"runtime"

	"github.com/manyrail/manyrail/internal/comm"
	"github.com/manyrail/manyrail/internal/job"
	"github.com/manyrail/manyrail/internal/profile/record"
)

// Comm is a communicator: a group of ranks, and a space for their messages
// that no other communicator's receives can see. The first comes from [Main],
// [Init] or [Local], and others are made from that; the zero Comm is of no use.
type Comm struct {
	_      [0]func() // only pointers to it can be compared
	core   *comm.Comm
	member *job.Member
	// isWorld marks the communicator of the whole job.
	isWorld bool
	// recorder is nil unless the rank is being profiled.
	recorder *record.Recorder
}

func world(m *job.Member) *Comm {
	site := comm.Site{Hosts: m.Hosts, Model: m.Model, Switch: m.Switch, Strict: m.Strict}
	return &Comm{core: comm.World(m.Engine, site), member: m, isWorld: true, recorder: m.Recorder}
}

// Rank returns the caller's number in the communicator, from 0 to Size()−1.
func (c *Comm) Rank() int { return c.core.Rank() }

// Size returns the number of ranks in the communicator.
func (c *Comm) Size() int { return c.core.Size() }

// Split is a collective that returns a new communicator for each color. Its
// ranks are ordered by key, and those with equal keys as they are in c. A rank
// that gives a negative color joins none, and gets nil.
func (c *Comm) Split(color, key int) (*Comm, error) { return c.split("Split", color, key) }

// Dup is a collective that returns a new communicator of the same ranks. It keeps a
// library's messages from its caller's, and lets two goroutines make collectives at once.
func (c *Comm) Dup() (*Comm, error) { return c.split("Dup", 0, 0) }

// SplitByHost is a [Comm.Split] into the ranks of each host, which share memory.
func (c *Comm) SplitByHost() (*Comm, error) { return c.split("SplitByHost", c.core.Host(), 0) }

func (c *Comm) split(call string, color, key int) (*Comm, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	core, err := c.core.Split(call, color, key)
	if core == nil {
		return nil, err
	}
	return &Comm{core: core, member: c.member, recorder: c.recorder}, nil
}

// Free gives up a communicator that was made from another. It waits for no other
// rank. Requests that have been started go on, and later calls fail. A communicator
// that is never freed keeps some 200 bytes until the job ends.
// Freeing the nil that a rank may get from Split does nothing.
func (c *Comm) Free() error {
	if c == nil {
		return nil
	}
	if c.isWorld {
		return c.core.Explain("Free", errors.New("this is the communicator of the whole job, which lasts until Close"))
	}
	return c.core.Free()
}

// Close leaves the job that [Init] joined, once all ranks have called it.
// Messages that this rank has sent can be received until then. Its receives
// that have found no message end with [ErrCanceled], as all later calls do.
// A second Close returns what the first did.
//
// A rank that has failed should exit without Close, which ends the job: the
// others may be waiting for it, and never come to theirs. A Close that is
// deferred and runs during a panic therefore does not wait, and fails the job.
func (c *Comm) Close() error {
	if !c.isWorld {
		return c.core.Explain("Close", errors.New("this communicator was made from another, as by Split; Free it, and close the one from Init"))
	}
	if panicking() {
		c.member.SaveProfile("it panicked")
		c.member.Engine.Stop()
	}
	return c.member.Leave()
}

// panicking looks at the stack, because recover would also stop the panic.
func panicking() bool {
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for {
		frame, more := frames.Next()
		if found := frame.Function == "runtime.gopanic"; found || !more {
			return found
		}
	}
}
