package job

import (
	"fmt"
	"os"
	"strconv"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/deadlock"
	"github.com/manyrail/manyrail/internal/job/guest"
	"github.com/manyrail/manyrail/internal/setting"
)

// watchForDeadlock must come before the engine starts.
func (m *Member) watchForDeadlock(settings setting.Debugging, goroutines func() deadlock.Stacks) {
	announced := 0
	m.Strict = settings.Strict
	m.watch = deadlock.New(deadlock.Config{
		Engine: m.Engine, Rank: m.Rank, Size: m.Size, Goroutines: goroutines, Grace: settings.DeadlockGrace,
		Announce: func(text string) {
			if announced++; m.session == nil || m.session.Foreign != nil {
				fmt.Fprintln(os.Stderr, "manyrail:", text)
			} else {
				m.session.Notify(cluster.Notice{Subject: "deadlock " + strconv.Itoa(announced), Text: text})
			}
		},
		End: func(cause error) {
			guest.Flush()
			if m.lifeline != nil {
				m.lifeline.Fail(cause.Error(), 1)
			}
			m.Engine.Locked(func() { m.Engine.Fail(cause) })
		},
	})
}

// answerQuit has Ctrl-\ show what a rank that is a process is doing.
func (m *Member) answerQuit() {
	switch {
	case m.session.Describe(m.watch.Describe):
	case guest.Of != nil:
		deadlock.DrawBeforeQuit(m.watch)
	default:
		deadlock.DrawOnQuit(m.watch)
	}
}

// AnswerQuit does so for ranks that are goroutines, until stop.
func AnswerQuit(members []*Member) (stop func()) {
	var watches []*deadlock.Watch
	for _, m := range members {
		watches = append(watches, m.watch)
	}
	return deadlock.DrawOnQuit(watches...)
}
