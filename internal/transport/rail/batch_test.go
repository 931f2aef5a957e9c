package rail

import (
	"testing"
	"time"
)

// A link that is left alone moves data until the kernel's buffer is used up, half of which is overhead.
func TestNapsDoNotSlowAFlow(t *testing.T) {
	for _, test := range []struct {
		rate, buffer int
		want         time.Duration // the least that the naps come to
	}{
		{125e6, 4 << 20, longestLeeway},
		{125e6, 400 << 10, shortestLeeway},
		{125e6, 64 << 10, 0},
		{1250e6, 4 << 20, shortestLeeway},
		{12500e6, 4 << 20, 0},
	} {
		var f flow
		var moved int64
		var now, nap time.Duration
		for now < time.Second {
			if nap = f.update(moved, test.buffer, now); nap < shortestLeeway {
				moved += int64(float64(test.rate) * shortestLeeway.Seconds())
				now += shortestLeeway
			} else {
				moved += min(int64(float64(test.rate)*nap.Seconds()), int64(test.buffer/2))
				now += nap
			}
		}
		if share := float64(moved) / now.Seconds() / float64(test.rate); share < 0.99 || nap < test.want {
			t.Errorf("%+v: %.0f%% of the rate, with naps of %v", test, 100*share, nap)
		}
	}
}

func TestAStalledFlowIsNotPolled(t *testing.T) {
	f := flow{bytes: 100, leeway: longestLeeway}
	if nap := f.update(100, 4<<20, longestLeeway); nap != 0 {
		t.Errorf("it naps for %v", nap)
	}
}
