package stripe

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

// TestLanesFinishTogether runs single messages over lanes of known rates, on a simulated clock.
func TestLanesFinishTogether(t *testing.T) {
	const (
		size   = 3 << 20
		tick   = 20 * time.Microsecond
		unsent = 128 << 10
	)
	for _, megabytesPerSecond := range [][]int{{125}, {125, 125}, {125, 31}, {12, 1250}, {125, 125, 125, 125}, {31, 62, 125}} {
		t.Run(fmt.Sprint(megabytesPerSecond), func(t *testing.T) {
			ends := newPair(t, rand.New(rand.NewPCG(1, 1)), len(megabytesPerSecond), 1<<20)
			wires := make([]wire, len(megabytesPerSecond))
			total := 0
			for lane, rate := range megabytesPerSecond {
				ends[0].Up(lane)
				ends[1].Up(lane)
				total += rate
			}
			var now time.Duration
			// The first messages find the rates out.
			for message := range 6 {
				began, carried := now, 0
				for ends[0].send(size); len(ends[0].pending) > 0; now += tick {
					for side, e := range ends {
						for len(e.later) > 0 {
							e.receiveOne()
						}
						for lane, rate := range megabytesPerSecond {
							out := &wires[lane].toSide[1-side]
							for e.write(lane, out, unsent-len(*out), true, now) > 0 {
							}
							carried += e.read(lane, &wires[lane].toSide[side], rate*int(tick/time.Microsecond), now)
						}
					}
				}
				ideal := time.Duration(carried/total) * time.Microsecond
				if took := now - began; message >= 3 && took > ideal*103/100+10*tick {
					t.Errorf("message %d took %v, and the lanes need %v", message, took, ideal)
				}
			}
		})
	}
}
