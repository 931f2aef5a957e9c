// Package join tells a process which rank it is and where its peers are.
package join

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
)

// Session is a rank's membership of a job. Its methods may be called from any goroutine.
type Session struct {
	Identity
	launcher  launcher
	exchanged atomic.Bool
	notices   outbox
}

// launcher is whatever started this process, as the rank sees it.
type launcher interface {
	exchange(Address) (*Directory, error)
	notify(Notice)
	fail(Failure) bool
	leave() error
}

// Join finds this process's place in its job. A process that no launcher
// started is rank 0 of 1. One that an agent started exits if the agent goes away.
func Join() (*Session, error) {
	socket, err := inheritedSocket()
	if err != nil {
		return nil, fmt.Errorf("joining the job: %w", err)
	}
	if socket == nil {
		return &Session{Identity: soleIdentity(), launcher: alone{}}, nil
	}
	agent, identity, err := greetAgent(socket)
	if err != nil {
		return nil, fmt.Errorf("joining the job: %w", err)
	}
	return &Session{Identity: identity, launcher: agent}, nil
}

// Exchange publishes where this rank listens, and blocks until every rank has
// done so. One record is kept for each host, under the name in Identity.Host.
func (s *Session) Exchange(host Host, port uint16) (*Directory, error) {
	if s.exchanged.Swap(true) {
		return nil, errors.New("addresses were already exchanged")
	}
	host.Name = s.Host
	return s.launcher.exchange(Address{Host: host, Port: port})
}

// Notify passes a notice on to the user. It never blocks. Notices keep their
// order, and arrive before a later Fail or Leave.
func (s *Session) Notify(notice Notice) { s.notices.post(notice, s.launcher) }

// Fail tells the launcher why this rank is about to exit; lostPeer marks a mere
// consequence of another rank's failure. It returns false if there is no
// launcher to print the reason.
func (s *Session) Fail(reason string, lostPeer bool) bool {
	s.notices.flush(s.launcher)
	return s.launcher.fail(Failure{Reason: reason, LostPeer: lostPeer})
}

// Leave tells the launcher that this rank has finished in good order. A rank
// that exits without it fails the job.
func (s *Session) Leave() error {
	s.notices.flush(s.launcher)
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
