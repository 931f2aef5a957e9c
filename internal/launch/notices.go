//go:build linux

package launch

import (
	"time"

	"github.com/manyrail/manyrail/internal/launch/wire"
)

// stragglerTime is how long after a rail's return some ranks may still report
// that it is down, by a call that they made before.
const stragglerTime = 1500 * time.Millisecond

// batchTime covers the notices that a host which was cut off sends all at once.
const batchTime = 100 * time.Millisecond

// noticeBoard turns the notices of many ranks into one line for each change.
type noticeBoard map[string]*subject

type subject struct {
	// standing has the text of each notice that has not been withdrawn.
	standing map[reporter]string
	shown    bool
	// A new notice is held back until quietUntil, in case it is withdrawn.
	quietUntil time.Time
}

type reporter struct{ rank, peer int }

// post returns the line to print now, if any. The first withdrawal speaks for
// all, since a stopped rank could keep its own notice standing for any time.
func (b noticeBoard) post(notice wire.Notice, now time.Time) (line string) {
	s, from := b[notice.Subject], reporter{notice.Rank, notice.Peer}
	if s == nil {
		s = &subject{standing: map[reporter]string{}}
		b[notice.Subject] = s
	}
	if !notice.Over {
		if hasReturned := !s.quietUntil.IsZero(); hasReturned && len(s.standing) == 0 && s.quietUntil.Sub(now) < batchTime {
			s.quietUntil = now.Add(batchTime)
		}
		s.standing[from] = notice.Text
		return s.show(now)
	}
	_, stood := s.standing[from]
	delete(s.standing, from)
	if !stood || !s.shown {
		return ""
	}
	clear(s.standing)
	s.shown, s.quietUntil = false, now.Add(stragglerTime)
	return notice.Text
}

func (s *subject) show(now time.Time) (line string) {
	if s.shown || now.Before(s.quietUntil) {
		return ""
	}
	for _, text := range s.standing {
		s.shown = true
		return text
	}
	return ""
}

// release returns the lines that have been held back for long enough, and
// whether others are still held.
func (b noticeBoard) release(now time.Time) (lines []string, more bool) {
	for _, s := range b {
		if line := s.show(now); line != "" {
			lines = append(lines, line)
		}
		more = more || !s.shown && len(s.standing) > 0
	}
	return lines, more
}

func (s *supervisor) notify(notice wire.Notice) {
	if line := s.notices.post(notice, time.Now()); line != "" {
		s.console.announce(line)
	} else if s.noticesDue == nil {
		s.noticesDue = time.After(stragglerTime / 4)
	}
}

func (s *supervisor) releaseNotices(now time.Time) {
	lines, more := s.notices.release(now)
	for _, line := range lines {
		s.console.announce(line)
	}
	if s.noticesDue = nil; more {
		s.noticesDue = time.After(stragglerTime / 4)
	}
}
