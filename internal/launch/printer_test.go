//go:build linux

package launch

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/manyrail/manyrail/internal/launch/wire"
)

func TestLongLineHoldsOthersBackForAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := startPrinter(&out, longLinePatience, nil)
		add := func(rank int, data string) {
			p.add(piece{Output: wire.Output{Source: wire.Source{Rank: rank}, Data: []byte(data)}, printed: func() {}})
		}
		add(0, "long ")
		add(1, "waits\n")
		time.Sleep(longLinePatience / 2)
		add(0, "line\nstalled")
		time.Sleep(2 * longLinePatience)
		add(0, "rest")
		p.close(true)
		if want := "long line\nstalled\nwaits\nrest\n"; out.String() != want {
			t.Errorf("printed %q, want %q", out.String(), want)
		}
	})
}
