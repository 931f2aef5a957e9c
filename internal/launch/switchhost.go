//go:build linux

package launch

// The switch has an agent of its own, even on a host that also holds ranks, so
// that it can be lost or ended alone. That agent runs the aggregator as its
// only rank, before any other starts: a bad host then costs no side effects.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

// switchPatience is how long a finished job waits for the switch's agent to clean up.
const switchPatience = 500 * time.Millisecond

// switchHost is the supervisor's state for the agent that runs the aggregator.
type switchHost struct {
	*host
	// verdict finds the words for the aggregator's end.
	verdict verdict
	// lostAt is when the user was warned.
	lostAt time.Time
}

// placeSwitch gives the aggregator the rank after the last, and its host the
// name that it has among the shares, if it is one of theirs.
func placeSwitch(job Job, shares []hostlist.Share) (_ hostlist.Share, holdsRanks bool) {
	own := hostlist.Share{Host: job.Switch, Ranks: []int{job.Ranks}}
	i := slices.IndexFunc(shares, func(share hostlist.Share) bool {
		return strings.EqualFold(share.Host.Name, own.Host.Name) || isThisMachine(share.Host) && isThisMachine(own.Host)
	})
	if i >= 0 {
		own.Host.Name, own.Host.User = shares[i].Host.Name, cmp.Or(own.Host.User, shares[i].Host.User)
	}
	return own, i >= 0
}

// becomeSwitch makes the host's agent run the aggregator in place of the program.
func (h *host) becomeSwitch() {
	h.isSwitch = true
	h.setup.Program = wire.Program{IsAgent: true}
	h.setup.Args = []string{"manyrail", HelperCommand, "switch"}
}

func (s *supervisor) handleSwitch(e event) {
	h := s.switchHost
	switch {
	case e.link != nil:
		s.greet(e)
	case e.ended != nil:
		if h.gone = true; !h.done {
			s.loseSwitch(e.ended.Error())
		}
	}

	switch m := e.message.(type) {
	case wire.Listening:
		s.dialer.Keep(h.link, h.setup, m)
	case wire.Progress:
		h.copying = true
	case wire.Ready:
		if s.stopOrder == nil {
			h.link.Send(wire.Start{})
		}
	case wire.Addresses:
		h.addresses = &m
		s.noteReady(h.host)
	case wire.Output:
		h.verdict.readOutput(m)
		h.link.Send(wire.OutputCredit{Source: m.Source})
	case wire.Exited:
		// It follows the first rank that leaves, and ranks that still need it will speak up.
		if h.verdict.weighExit(m, h.Host.Name) != consequence {
			s.loseSwitch("it " + h.verdict.reason())
		}
	case wire.Trouble:
		s.loseSwitch(m.Reason)
	case wire.Done:
		h.done = true
	}
}

// loseSwitch fails a job that has not started. Any other goes on, once the
// aggregator is ended: all ranks then find that out, whichever did first.
func (s *supervisor) loseSwitch(cause string) {
	h := s.switchHost
	switch {
	case s.stopOrder != nil || s.verdict.reached() || !h.lostAt.IsZero():
	case s.ready < len(s.agents()):
		s.fail(&Failure{fmt.Sprintf("--switch %s: %s", h.Host.Name, cause), 1})
	default:
		h.lostAt = time.Now()
		h.link.Send(wire.Stop{})
		s.console.announce(fmt.Sprintf("the job goes on without its switch on %s: %s", h.Host.Name, cause))
	}
}

// locateSwitch adds the aggregator to a directory of the ranks.
func (s *supervisor) locateSwitch(directory *wire.Directory) {
	own := s.switchHost.addresses
	index := slices.IndexFunc(directory.Hosts, func(other cluster.Host) bool { return other.Name == own.Host.Name })
	if index < 0 {
		index, directory.Hosts = len(directory.Hosts), append(directory.Hosts, own.Host)
	}
	directory.Ranks = append(directory.Ranks, cluster.Endpoint{Host: index, Port: own.Ports[0]})
}

// dismissSwitch lets the switch's agent go, after all others have. It does not wait for a silent one.
func (s *supervisor) dismissSwitch(events <-chan event, hangUp chan<- struct{}) {
	h := s.switchHost
	patience := switchPatience
	if !h.lostAt.IsZero() {
		patience -= time.Since(h.lostAt)
	}
	for overdue := time.After(patience); h.link != nil && !h.done && !h.gone; {
		select {
		case e := <-events:
			s.handleSwitch(e)
		case <-overdue:
			close(hangUp)
			return
		}
	}
	close(hangUp)
	for overdue := time.After(switchPatience); !h.gone; {
		select {
		case e := <-events:
			s.handleSwitch(e)
		case <-overdue:
			return
		}
	}
}
