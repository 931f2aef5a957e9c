package stripe

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

const tick = 20 * time.Microsecond

// track runs single messages over lanes of known rates, on a simulated clock.
type track struct {
	ends               [2]*endpoint
	wires              []wire
	megabytesPerSecond []int
	now                time.Duration
	// unsent is what each lane's kernel and card take.
	unsent int
}

func newTrack(t *testing.T, megabytesPerSecond ...int) *track {
	lanes := len(megabytesPerSecond)
	tr := &track{ends: newPair(t, rand.New(rand.NewPCG(1, 1)), lanes, 1<<20), wires: make([]wire, lanes), megabytesPerSecond: megabytesPerSecond, unsent: 128 << 10}
	for lane := range lanes {
		tr.ends[0].Up(lane)
		tr.ends[1].Up(lane)
	}
	return tr
}

// run returns how long a message takes, and how long the bytes that crossed must.
func (tr *track) run(size int) (took, ideal time.Duration) {
	began, carried, total := tr.now, 0, 0
	for tr.ends[0].send(size); len(tr.ends[0].pending) > 0; tr.now += tick {
		for side, e := range tr.ends {
			for len(e.later) > 0 {
				e.receiveOne()
			}
			for lane, rate := range tr.megabytesPerSecond {
				out := &tr.wires[lane].toSide[1-side]
				if len(*out) > 0 && tr.now%(20*time.Millisecond) == 0 {
					e.Review(lane, tr.now)
				}
				for e.write(lane, out, tr.unsent-len(*out), true, tr.now) > 0 {
				}
				carried += e.read(lane, &tr.wires[lane].toSide[side], rate*int(tick/time.Microsecond), tr.now)
			}
		}
	}
	for _, rate := range tr.megabytesPerSecond {
		total += rate
	}
	return tr.now - began, time.Duration(carried/total) * time.Microsecond
}

func TestLanesFinishTogether(t *testing.T) {
	for _, megabytesPerSecond := range [][]int{{125}, {125, 125}, {125, 31}, {12, 1250}, {125, 125, 125, 125}, {31, 62, 125}} {
		t.Run(fmt.Sprint(megabytesPerSecond), func(t *testing.T) {
			tr := newTrack(t, megabytesPerSecond...)
			// The first messages find the rates out.
			for message := range 6 {
				if took, ideal := tr.run(3 << 20); message >= 3 && took > ideal*103/100+10*tick {
					t.Errorf("message %d took %v, and the lanes need %v", message, took, ideal)
				}
			}
		})
	}
}

func TestALaneOfUnknownSpeedIsNotGivenAllThatItsKernelTakes(t *testing.T) {
	tr := newTrack(t, 125, 31)
	tr.unsent = 4 << 20
	// Halves would take 2.5 times as long.
	if took, ideal := tr.run(1 << 20); took > ideal*13/10 {
		t.Errorf("the first message took %v, and the lanes need %v", took, ideal)
	}
}

func TestALaneThatSlowsToACrawlHoldsNothingUp(t *testing.T) {
	tr := newTrack(t, 125, 125)
	tr.run(1 << 20)
	tr.megabytesPerSecond[0] = 1
	// The slow lane needs 130 ms for what its socket holds alone.
	for message := range 30 {
		if took, _ := tr.run(1 << 20); took > 70*time.Millisecond {
			t.Fatalf("message %d took %v", message, took)
		}
	}
	tr.megabytesPerSecond[0] = 125
	for restored := tr.now; tr.now-restored < 2*time.Second; {
		if took, _ := tr.run(1 << 20); took < 5*time.Millisecond {
			return
		}
	}
	t.Error("the lane did not get its share again")
}
