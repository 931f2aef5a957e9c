package shm

// A message of middling length, whose sender waits, can go two ways. Between cores
// that share a cache, fragments take half the time of a direct copy with its system
// calls; between others, up to twice as long. So the receiver times both now and then.

import (
	"math/bits"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

type way uint8

const (
	directly way = iota
	inFragments
)

const (
	largestChosenBits = 18
	// largestChosen is the size above which a direct copy never loses.
	largestChosen = 1 << largestChosenBits
	// Of every trialEvery messages, a few in a row go the slower way. The first of them finds the caches cold.
	trialEvery, trialLength = 256, 3
	// mostRise is how far one late message can raise a way's time.
	mostRise = 1.1
)

// ways is what a receiver has learnt of one peer.
type ways struct {
	// classes holds one for each power of two.
	classes [largestChosenBits + 1]class
	// timed is the receive under way since began, whose result belongs in pace.
	timed *transport.Transfer
	began time.Time
	pace  *float32
}

type class struct {
	// paces are in nanoseconds a byte, and 0 until they are measured.
	paces    [2]float32
	messages uint32
	faster   way
}

func (p *peer) hasChoice(t *transport.Transfer) bool {
	return smallestDirect <= t.Size && t.Size < largestChosen && t.Buffer.Layout == nil && p.pid != 0 && !p.busy && p.receives.Len() == 0
}

func (w *ways) choose(t *transport.Transfer) way {
	c := &w.classes[bits.Len(uint(t.Size-1))]
	chosen := c.next()
	w.timed, w.began, w.pace = t, time.Now(), &c.paces[chosen]
	return chosen
}

func (c *class) next() way {
	c.messages++
	turn := c.messages % trialEvery
	if turn == trialLength+1 {
		c.paces[1-c.faster] = 0 // what the trial finds is all that counts
	}
	if trialLength < turn && turn <= 2*trialLength {
		return 1 - c.faster
	}
	if other := c.paces[1-c.faster]; other != 0 && other < c.paces[c.faster] {
		c.faster = 1 - c.faster
	}
	return c.faster
}

func (w *ways) arrived(t *transport.Transfer) {
	if t == w.timed {
		w.timed = nil
		learn(w.pace, float32(time.Since(w.began))/float32(t.Size), mostRise)
	}
}

func learn(pace *float32, measured, rise float32) {
	if *pace != 0 {
		measured = min(measured, *pace*rise)
	}
	*pace = measured
}
