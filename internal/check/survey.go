package check

// No barrier separates the rounds, since the network may not be able to carry
// one. A host waits only for its next partner, which keeps the pairs disjoint.

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"slices"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/comm"
	"github.com/manyrail/manyrail/internal/job"
	"github.com/manyrail/manyrail/internal/transport/rail"
)

const (
	// openingGrace lets a host that started late make its own calls, and its own diagnosis.
	openingGrace = 2 * time.Second
	watchTick    = 50 * time.Millisecond
	// A meeting may last this long for each card of the host that has most, and for two more.
	meetingLimitPerCard = 5 * time.Second
)

type survey struct {
	member  *job.Member
	world   *comm.Comm
	hosts   []cluster.Host
	here    int
	started time.Time
	// meetingLimit is the same on all hosts.
	meetingLimit time.Duration
}

// Survey makes this process a rank of a check. It writes records for Judge to out, and
// returns however broken the network is. reported says that the launcher will print err.
func Survey(out io.Writer) (reported bool, err error) {
	m, err := job.JoinToSurvey()
	if err == nil {
		err = meetAll(m, out)
	}
	if err != nil {
		return m.Report(err), err
	}
	return false, m.Quit()
}

func meetAll(m *job.Member, out io.Writer) error {
	endpoint := m.Directory.Ranks[m.Rank]
	s := &survey{
		member: m, world: comm.World(m.Engine, comm.Site{Hosts: m.Hosts, Model: m.Model}),
		hosts: m.Directory.Hosts, here: endpoint.Host, started: time.Now(),
	}
	if s.rankOf(s.here) != m.Rank { // the host was listed under two names
		return nil
	}
	for there, h := range s.hosts {
		s.meetingLimit = max(s.meetingLimit, time.Duration(len(h.Interfaces)+2)*meetingLimitPerCard)
		if s.canDial(there) {
			// All rails are dialled now, so that the dead ones time out together.
			s.world.Isend(callName, nil, s.rankOf(there), dialTag, false)
		}
	}
	records := json.NewEncoder(out)
	self := host{Index: s.here, Host: s.hosts[s.here], Port: endpoint.Port, Physical: physicalCards(s.hosts[s.here])}
	if err := records.Encode(record{Host: &self}); err != nil {
		return err
	}
	for round := range rounds(len(s.hosts)) {
		there := partner(s.here, round, len(s.hosts))
		if there == s.here {
			continue
		}
		seen, err := s.visit(there, round)
		if err != nil {
			return err
		}
		if err := records.Encode(record{View: &seen}); err != nil {
			return err
		}
	}
	return nil
}

func (s *survey) rankOf(host int) int {
	return slices.IndexFunc(s.member.Directory.Ranks, func(e cluster.Endpoint) bool { return e.Host == host })
}

// canDial is false where a send would fail the whole rank, for want of a pair of addresses.
func (s *survey) canDial(there int) bool { return rail.CanPair(&s.hosts[s.here], &s.hosts[there]) }

// visit holds a meeting, or as much of it as the network allows. A wait cannot
// be withdrawn, so a meeting that is given up is left blocked until the rank quits.
func (s *survey) visit(there, round int) (view, error) {
	if !s.canDial(there) {
		return view{From: s.here, To: there}, nil
	}
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	m := newMeeting(ctx, s, there)
	// The partner may have been held up in every earlier round.
	inTime, err := s.await(m, s.started.Add(time.Duration(round+1)*s.meetingLimit), m.greet())
	if inTime && err == nil {
		inTime, err = s.await(m, time.Now().Add(s.meetingLimit), m.hold)
	}
	if !inTime && !m.adjourning.Load() {
		m.lookAtRails()
	}
	return m.view(), err
}

// await runs a part of a meeting until it ends, the deadline passes, or no rail is left.
func (s *survey) await(m *meeting, deadline time.Time, part func() error) (inTime bool, err error) {
	done := make(chan error, 1)
	go func() { done <- part() }()
	for time.Now().Before(deadline) {
		mayWork := slices.ContainsFunc(m.rails(), func(r rail.Status) bool { return r.State != rail.Down })
		if !mayWork && time.Since(s.started) > openingGrace {
			break
		}
		select {
		case err := <-done:
			return true, err
		case <-time.After(watchTick):
		}
	}
	return false, nil
}

func physicalCards(h cluster.Host) (names []string) {
	for _, card := range h.Interfaces {
		if _, err := os.Stat("/sys/class/net/" + card.Name + "/device"); err == nil {
			names = append(names, card.Name)
		}
	}
	return names
}
