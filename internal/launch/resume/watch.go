package resume

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"syscall"
	"time"
)

// A peer that says nothing may be stopped, out of reach or dead. The remote
// shell cannot tell which, but a spare can: a stopped peer's kernel still
// acknowledges, and a dead one's hangs up. So the stream is lost when
//
//   - a spare hangs up, and no other carrier shows life soon after;
//   - no carrier shows life for the stream's patience;
//   - the remote shell ends while no spare works. Until then its silence means nothing.

const (
	// KeepAlive is how often a spare's kernel must ask an idle peer for an acknowledgement.
	KeepAlive = time.Second
	// Quiet is the silence after which a spare is in doubt.
	Quiet = KeepAlive * 3 / 2
	// Tick is how often spares are looked at.
	Tick = 500 * time.Millisecond

	busyTick = 100 * time.Millisecond
	// A move is cheap, so the first comes soon. Later ones wait longer while
	// the backlog lasts, as the cause may be a congested network.
	firstStall, longestStall = 300 * time.Millisecond, 1200 * time.Millisecond
	// After a hang-up, what arrives within lastEcho may be older than it.
	lastEcho, hangUpGrace = 500 * time.Millisecond, 2 * time.Second
)

// The ways in which a stream is lost, other than by garbled frames.
var (
	ErrSilent     = errors.New("no path to the other end is left")
	errHungUp     = fmt.Errorf("the other end has gone: %w", io.ErrUnexpectedEOF)
	ErrShellEnded = fmt.Errorf("the remote shell has ended: %w", io.ErrUnexpectedEOF)
)

// health is what a stream knows of its peer.
type health struct {
	patience time.Duration // zero for no limit

	progress time.Time // when the wait for the next acknowledgement began
	stall    time.Duration
	stalled  bool
	busy     bool // the watcher will look again within busyTick

	heard      time.Time // of the last frame on any carrier
	spareSign  time.Time // of the last sign of life on any spare
	shellProof time.Time // when the last probe that the shell answered was sent
	sparesDue  time.Time
	hadDirect  bool
	shunsShell bool

	hungUpAt   time.Time // zero unless a hang-up awaits a sign of life
	lostAt     time.Time // when a carrier last broke
	lastLoss   error     // how the last spare ended
	peerClosed bool      // the hang-up was the peer's own doing, as a reset need not be
}

// SetPatience says how long all carriers may be silent.
func (s *Stream) SetPatience(patience time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.patience = patience
}

// ExpectSpares says that spares are being dialled. If the shell ends in the
// next moments, they get time to arrive.
func (s *Stream) ExpectSpares() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sparesDue = time.Now().Add(hangUpGrace)
}

// ShunShell says that bytes cost more on the shell than on a direct spare.
func (s *Stream) ShunShell() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shunsShell = true
}

// awaitsSpare reports whether a large backlog is kept from c, for a spare that is about to arrive.
// If none does, the probes of a stalled stream get it going.
func (s *Stream) awaitsSpare(c *carrier) bool {
	return s.shunsShell && c == s.shell && s.store.Len() > maxDataBytes && time.Now().Before(s.sparesDue)
}

// Works reports whether a route has a spare that is not in doubt.
func (s *Stream) Works(route Route) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.spareOn(route)
	if c == nil {
		return false
	}
	// After an outage, kernels acknowledge long before they next resend what they hold.
	mute := !c.probedAt.IsZero() && time.Since(later(c.probedAt, c.heard)) > Quiet
	return !mute && time.Since(s.lastSign(c)) < Quiet
}

// Troubled reports whether the stream would gain from another carrier at once.
func (s *Stream) Troubled() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stalled || !s.dependsOnShell() && time.Since(s.spareSign) > Quiet
}

// OnShell reports whether the remote shell carries the stream, or did until it ended.
func (s *Stream) OnShell() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lastActive == s.shell
}

// OnRelay reports whether a relay carries the stream, or did until it ended.
func (s *Stream) OnRelay() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lastActive.route.Relayed
}

// DirectSign returns when the peer was last known to be in reach without a
// relay, or the zero time if only relays are left.
func (s *Stream) DirectSign() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.directSign()
}

// OnlyRelayed reports whether the stream would be lost but for relays.
func (s *Stream) OnlyRelayed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return time.Since(s.directSign()) > s.patience
}

func (s *Stream) directSign() (last time.Time) {
	if !s.hadDirect && s.active == s.shell {
		return time.Now()
	}
	for _, c := range s.carriers {
		if !c.route.Relayed {
			last = later(last, s.lastSign(c))
		}
	}
	return last
}

func (s *Stream) watch() {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
		case <-s.nudge:
		case <-s.ended:
			return
		}
		s.mu.Lock()
		s.inspect(time.Now())
		s.busy = s.store.Len() > 0 && !s.stalled || !s.hungUpAt.IsZero() || time.Since(s.lostAt) <= busyTick
		if s.busy {
			timer.Reset(busyTick)
		} else if !s.spareSign.IsZero() {
			timer.Reset(UntilTick())
		}
		s.mu.Unlock()
	}
}

// UntilTick returns the wait for the next Tick. All share it, so that a process wakes once.
func UntilTick() time.Duration { return time.Until(time.Now().Truncate(Tick).Add(Tick)) }

func (s *Stream) wakeWatcher() {
	select {
	case s.nudge <- struct{}{}:
	default:
	}
}

func (s *Stream) inspect(now time.Time) {
	s.readSpares()
	last := later(s.heard, s.spareSign)
	if last.Sub(s.hungUpAt) > lastEcho {
		s.hungUpAt = time.Time{}
	}
	switch graceOver := !s.hungUpAt.IsZero() && now.Sub(s.hungUpAt) > hangUpGrace; {
	case graceOver && s.spareSign.IsZero():
		s.end(ErrShellEnded)
	case graceOver:
		s.end(errHungUp)
	case s.patience > 0 && now.Sub(last) > s.patience && !s.dependsOnShell():
		s.end(ErrSilent)
	}

	s.stalled = s.store.Len() > 0 && now.Sub(s.progress) > s.stall
	// An idle stream is in no hurry. A dying peer would answer a probe with a reset, which says less than its close.
	needsCarrier := s.active == nil && (s.store.Len() > 0 || now.Sub(s.lostAt) > busyTick)
	searching := s.stalled || needsCarrier || !s.spareSign.IsZero() && now.Sub(s.spareSign) > Quiet
	for _, c := range s.carriers {
		if c.probedAt.IsZero() && (searching || s.isShortcut(c)) || !s.hungUpAt.IsZero() {
			s.probe(c)
		}
	}
}

func (s *Stream) readSpares() {
	for _, c := range s.carriers {
		if c != s.shell {
			s.spareSign = later(s.spareSign, s.lastSign(c))
		}
	}
}

func (s *Stream) lastSign(c *carrier) time.Time {
	if c == s.shell {
		return c.heard
	}
	return later(c.heard, c.conn.(Spare).Acknowledged())
}

// dependsOnShell reports whether the shell has outlived all spares, or there never was one.
func (s *Stream) dependsOnShell() bool {
	return s.shell.open && s.shellProof.Sub(s.spareSign) > 2*Quiet
}

// isShortcut reports whether c would save the stream a relay, or a shell that it shuns.
func (s *Stream) isShortcut(c *carrier) bool {
	return s.active != nil && s.active != c && !c.route.Relayed && (s.active.route.Relayed || s.shunsShell && s.active == s.shell)
}

func (s *Stream) expectProgress() {
	s.progress, s.stall = time.Now(), firstStall
	if !s.busy {
		s.wakeWatcher()
	}
}

func (s *Stream) noteAnswer(c *carrier) {
	if c == s.shell {
		s.shellProof = later(s.shellProof, c.probedAt)
	}
	c.probedAt = time.Time{}
	if s.stalled || s.active == nil || s.isShortcut(c) {
		s.active, s.lastActive, s.stalled = c, c, false
		s.progress, s.stall = time.Now(), min(2*s.stall, longestStall)
		s.wakeWatcher()
	}
}

func (s *Stream) noteSpare(route Route) {
	s.spareSign, s.hungUpAt, s.lastLoss, s.peerClosed = time.Now(), time.Time{}, nil, false
	s.hadDirect = s.hadDirect || !route.Relayed
	s.wakeWatcher()
}

// noteLoss drops a carrier that broke, and weighs what that says about the peer.
func (s *Stream) noteLoss(c *carrier, err error) {
	s.readSpares()
	wasLastHope := c == s.shell && s.dependsOnShell()
	s.drop(c)
	s.lostAt = time.Now()
	if c != s.shell {
		// The kernel tells only one of reader and writer why a connection broke.
		s.lastLoss = cmp.Or(c.writeErr, err)
		// EPIPE answers a write after the peer's close. A dying peer also resets the spares that it has not read.
		closed := err == io.EOF && !c.route.Relayed && (c.writeErr == nil || errors.Is(c.writeErr, syscall.EPIPE))
		s.peerClosed = closed || s.peerClosed && !s.hungUpAt.IsZero()
	}
	noneLeft := len(s.carriers) == 0
	switch {
	case wasLastHope && err == errGarbled:
		s.end(err)
	case wasLastHope && s.spareSign.IsZero() && time.Now().Before(s.sparesDue):
		s.hungUpAt = time.Now()
	case wasLastHope:
		s.end(ErrShellEnded)
	case noneLeft && s.peerClosed:
		s.end(errHungUp)
	case (c != s.shell || noneLeft) && isHangUp(s.lastLoss):
		s.hungUpAt = time.Now()
	}
	s.wakeWatcher()
}

func isHangUp(err error) bool {
	return slices.ContainsFunc([]error{io.EOF, io.ErrUnexpectedEOF, io.ErrClosedPipe, syscall.ECONNRESET, syscall.EPIPE},
		func(hangUp error) bool { return errors.Is(err, hangUp) })
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
