//go:build linux

package launch

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

func TestEachChangeOfARailIsShownOnce(t *testing.T) {
	for name, test := range map[string]struct{ steps, want string }{
		"many ranks":              {"down1 down2 back2 back1 wait", "down back"},
		"stragglers":              {"down1 back1 down2 back2 down3 back3 wait", "down back"},
		"a host that was cut off": {"down1 back1 wait down2 back2 wait", "down back"},
		"a second fault at once":  {"down1 back1 down1 wait back1", "down back down back"},
		"a stopped rank":          {"down1 down2 back1 wait down1 back2 wait", "down back down"},
	} {
		board, now := noticeBoard{}, time.Now()
		var got []string
		for step := range strings.FieldsSeq(test.steps) {
			if step == "wait" {
				now = now.Add(stragglerTime)
				lines, _ := board.release(now)
				got = append(got, lines...)
				continue
			}
			rank, _ := strconv.Atoi(step[4:])
			got = append(got, board.post(wire.Notice{Rank: rank, Notice: cluster.Notice{Over: step[:4] == "back", Text: step[:4]}}, now))
		}
		if got = slices.DeleteFunc(got, func(line string) bool { return line == "" }); strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %v, want %s", name, got, test.want)
		}
	}
}
