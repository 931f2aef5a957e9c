// Package join tells a process which rank it is and where its peers are.
//
//	agent.go, protocol.go          under manyrail run
//	foreign.go                     under any other launcher
//	environment.go, pmisocket.go   which one that is
//	rounds.go, census.go           how its ranks make a directory
//	alone.go                       under none
package join

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/guest"
)

// Session is a rank's membership of a job. Its methods may be called from any goroutine.
type Session struct {
	Identity
	// Foreign is nil under manyrail run, and for a process that is alone.
	Foreign *Foreign

	launcher  launcher
	exchanged atomic.Bool
	notices   outbox
}

// launcher is whatever started this process, as the rank sees it.
type launcher interface {
	exchange(Address) (*cluster.Directory, error)
	notify(cluster.Notice)
	fail(Failure) bool
	leave() error
}

// Join finds this process's place in its job. A process that no launcher
// started is rank 0 of 1. One that an agent started exits if the agent goes away.
func Join() (*Session, error) {
	session, err := findLauncher()
	if err != nil {
		return nil, fmt.Errorf("joining the job: %w", err)
	}
	if session == nil {
		return &Session{Identity: soleIdentity(), launcher: alone{}}, nil
	}
	os.Setenv(joinedVariable, environment(os.Getenv).taken())
	return session, nil
}

// findLauncher puts the agent first, because another launcher may have started that.
func findLauncher() (*Session, error) {
	socket, err := inheritedSocket()
	if err != nil {
		return nil, err
	}
	if socket == nil {
		return joinForeign(os.Getenv)
	}
	hidePMI()
	agent, identity, err := greetAgent(socket)
	return &Session{Identity: identity, launcher: agent}, err
}

// UnderRun reports whether manyrail run has started this process.
func (s *Session) UnderRun() bool {
	_, underRun := s.launcher.(*agent)
	return underRun
}

// Exchange publishes where this rank listens, and blocks until every rank has
// done so. One record is kept for each host, under the name in Identity.Host.
func (s *Session) Exchange(host cluster.Host, port uint16) (*cluster.Directory, error) {
	if s.exchanged.Swap(true) {
		return nil, errors.New("addresses were already exchanged")
	}
	host.Name = s.Host
	return s.launcher.exchange(Address{Host: host, Port: port})
}

// Notify passes a notice on to the user. It never blocks. Notices keep their
// order, and arrive before a later Fail or Leave.
func (s *Session) Notify(notice cluster.Notice) { s.notices.post(notice, s.launcher) }

// Flush returns once all notices have been passed on.
func (s *Session) Flush() { s.notices.flush(s.launcher) }

// Fail tells the launcher why this rank is about to exit; lostPeer marks a mere
// consequence of another rank's failure. It returns false if there is no
// launcher to print the reason. Under a Foreign one it prints that itself, and exits.
func (s *Session) Fail(reason string, lostPeer bool) bool {
	guest.Flush()
	// A Foreign launcher's notices need the engine, whose lock the caller may hold.
	if s.Foreign == nil {
		s.Flush()
	}
	return s.launcher.fail(Failure{Reason: reason, LostPeer: lostPeer})
}

// Leave tells the launcher that this rank has finished in good order. A rank
// that exits without it fails the job.
func (s *Session) Leave() error {
	s.Flush()
	return s.launcher.leave()
}

// NewJob returns an Identity that holds only a fresh job name and secret.
func NewJob() Identity {
	identity := Identity{Job: rand.Text()[:16]}
	rand.Read(identity.Secret[:])
	return identity
}

// HostName returns this machine's name, or "localhost" if it has none.
func HostName() string {
	if name, err := os.Hostname(); err == nil && name != "" {
		return name
	}
	return "localhost"
}
