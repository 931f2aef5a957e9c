//go:build linux

package launch

import "github.com/manyrail/manyrail/internal/launch/wire"

// noticeBoard holds, for each subject, who has a notice standing.
type noticeBoard map[string]map[reporter]bool

type reporter struct{ rank, peer int }

// post reports whether the notice is news: the first on its subject, or the end of the last.
func (b noticeBoard) post(notice wire.Notice) (isNews bool) {
	standing, from := b[notice.Subject], reporter{notice.Rank, notice.Peer}
	switch {
	case standing == nil && !notice.Over:
		b[notice.Subject] = map[reporter]bool{from: true}
		return true
	case !notice.Over:
		standing[from] = true
	case standing[from] && len(standing) == 1:
		delete(b, notice.Subject)
		return true
	default:
		delete(standing, from)
	}
	return false
}
