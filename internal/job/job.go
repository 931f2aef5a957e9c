// Package job assembles a rank: its place in the job, its engine and its transports.
package job

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/job/control"
	"github.com/manyrail/manyrail/internal/job/deadlock"
	"github.com/manyrail/manyrail/internal/job/guest"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/job/profiling"
	"github.com/manyrail/manyrail/internal/pool"
	"github.com/manyrail/manyrail/internal/profile/record"
	"github.com/manyrail/manyrail/internal/setting"
	"github.com/manyrail/manyrail/internal/transport/inproc"
)

// Member is one rank of a running job.
type Member struct {
	Rank, Size int
	Engine     *engine.Engine
	// Hosts gives a number for each rank's host. It and Model are the same on all ranks.
	Hosts []int
	Model *cost.Model
	// Directory and session are nil for a rank that is a goroutine.
	Directory *cluster.Directory
	session   *join.Session
	// Switch is nil unless the job has one that its calls can use.
	Switch *aggregator.Client
	// Strict makes every send synchronous.
	Strict bool
	// Recorder is nil unless the rank is being profiled. profiling is nil for a goroutine, a survey and an aggregator.
	Recorder  *record.Recorder
	profiling *profiling.Rank
	// cpus is the rank's share of them, as a profile gives it.
	cpus float64
	// Family, in a Local job, is for the rank's goroutine to found.
	Family deadlock.Family
	watch  *deadlock.Watch
	// rails is nil in a job on one host.
	rails rails
	// lifeline is nil unless a foreign launcher has started the rank.
	lifeline *control.Lifeline
	// AbortLocal is set by the owner of a rank that is a goroutine, which Abort cannot end.
	AbortLocal func(cause error)
	// killNeighbour ends a member's process, if that is on this host.
	killNeighbour func(rank int)

	// reported says that the rank has failed.
	reported atomic.Bool
	leave    sync.Once
	leaveErr error
}

// Join makes this process a rank of the job that it was started for. With
// an error, the Member is good only for Report, and may be nil.
func Join() (*Member, error) { return joinJob(false) }

// JoinToSurvey is Join for a job that examines the network. It announces no
// rail, and never gives up a peer: its caller must bound every wait, and end with Quit.
func JoinToSurvey() (*Member, error) { return joinJob(true) }

func joinJob(surveying bool) (*Member, error) {
	defer guest.Shield()()
	guest.AdoptEnvironment()
	record.DropEarly()
	session, err := join.Join()
	if err != nil {
		return nil, fmt.Errorf("manyrail: %w", err)
	}
	m := &Member{Rank: session.Rank, Size: session.Size, session: session}
	usableCPUs := cpus.Usable()
	pool.ReserveProcessor(usableCPUs)
	err = m.connect(usableCPUs, surveying)
	if err == nil && session.HasSwitch && !m.isAggregator() {
		err = m.meetSwitch()
	}
	if err == nil && m.profiling != nil {
		err = m.beginProfile()
	}
	if err != nil {
		return m, &engine.CallError{Call: "joining the job", Rank: m.Rank, Host: session.Host, Cause: err}
	}
	return m, nil
}

// Local returns the ranks of a job that lives in this process.
func Local(size int, debugging setting.Debugging) []*Member {
	return inProcess(size, func(m *Member) {
		m.Family = deadlock.NewFamily()
		m.watchForDeadlock(debugging, m.Family.Goroutines)
	})
}

// inProcess calls prepare before each rank's engine starts.
func inProcess(size int, prepare func(*Member)) []*Member {
	host := join.HostName()
	usableCPUs := min(cpus.Usable(), runtime.GOMAXPROCS(0))
	hosts, model := make([]int, size), cost.Default(0, float64(size)/float64(usableCPUs))
	members := make([]*Member, size)
	for rank, endpoint := range inproc.New(size) {
		e := engine.New(engine.Config{Rank: rank, Size: size, HostOf: func(int) string { return host }, Events: endpoint.Events()})
		endpoint.Attach(e)
		members[rank] = &Member{Rank: rank, Size: size, Engine: e, Hosts: hosts, Model: model, cpus: float64(usableCPUs) / float64(size)}
		prepare(members[rank])
		e.Start(size > usableCPUs, endpoint)
	}
	return members
}

// Leave waits until all ranks have called it, and stops the engine. A second
// call returns what the first did.
func (m *Member) Leave() error {
	m.leave.Do(func() {
		defer guest.Shield()()
		cargo := m.closeProfile()
		m.settleRails()
		released := func() { m.withRails(rails.Release) }
		if m.lifeline != nil {
			m.session.Flush()
			m.leaveErr = m.lifeline.Leave(&cargo, released)
		} else {
			m.leaveErr = control.Leave(m.Engine, m.Rank, m.Size, &cargo, released)
		}
		m.Engine.Stop()
		m.endProfile(cargo, m.leaveErr)
		if m.leaveErr == nil && m.session != nil {
			m.leaveErr = m.session.Leave()
		}
	})
	return m.leaveErr
}

// Quit ends a survey, without waiting for other ranks.
func (m *Member) Quit() error {
	m.Engine.Stop()
	return m.session.Leave()
}
