package aggregator

// Shaping and a slow uplink do not show in the speeds that cards claim, so the
// switch is timed as the job starts: with all hosts at once, and with one alone.

import (
	"encoding/binary"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/manyrail/manyrail/internal/reduce"
)

const (
	// The best of some trials counts: the first opens TCP's window, and any may be disturbed.
	fewestTrials, mostTrials = 3, 8
	// Trials go on for trialTime, but stop short of fewestTrials after longestTrials.
	trialTime, longestTrials = 80 * time.Millisecond, 500 * time.Millisecond
	// trialCommunicator is the name of no communicator.
	trialCommunicator = math.MaxUint64
)

// Measure sets the Rates. All ranks call it, with the same leaders: one rank
// for each host, of which the first holds the clock and is not on the switch's
// host. With always, as the first leader has it, nothing is timed.
func (c *Client) Measure(leaders []int, always bool) error {
	if timer := leaders[0]; c.rank == timer {
		c.Rates = c.lead(leaders, always)
	} else if slices.Contains(leaders, c.rank) {
		for t := (trials{client: c, leaders: leaders}); t.run(0) > 0; {
		}
	}
	return c.shareRates(leaders[0])
}

func (c *Client) lead(leaders []int, always bool) Rates {
	all := trials{client: c, leaders: leaders}
	if always {
		all.run(0)
		return Rates{Always: true}
	}
	// A shaper's burst flatters a short trial, which is kept only where a long one would take too long.
	bytes := ShortestBytes
	if all.run(bytes)*(SegmentBytes/ShortestBytes) < longestTrials/fewestTrials {
		bytes = SegmentBytes
	}
	together := all.bestRate(bytes)
	all.run(0)
	one := trials{client: c, leaders: leaders[:1]}
	alone := one.bestRate(bytes)
	if c.Lost() {
		return Rates{}
	}
	return newRates(alone, together, len(leaders))
}

// trials are timed exchanges among some leaders.
type trials struct {
	client      *Client
	leaders     []int
	count       uint32
	own, result []byte
}

// run times an exchange of as many bytes as the first leader says, and the
// others say 0. It returns 0 if that was none, or the switch is lost.
func (t *trials) run(bytes int) time.Duration {
	agreed := make([]byte, 4)
	if !t.exchange(agreed, binary.NativeEndian.AppendUint32(nil, uint32(bytes))) {
		return 0
	}
	if bytes = int(min(binary.NativeEndian.Uint32(agreed), SegmentBytes)); bytes == 0 {
		return 0
	}
	if len(t.own) != bytes {
		t.own, t.result = make([]byte, bytes), make([]byte, bytes)
	}
	began := time.Now()
	if !t.exchange(t.result, t.own) {
		return 0
	}
	return max(time.Since(began), 1)
}

func (t *trials) exchange(result, own []byte) bool {
	t.count++
	return t.client.Exchange(&Segment{Call: Call{trialCommunicator, t.count}, Op: reduce.Max, Kind: reflect.Uint32, Leaders: t.leaders}, result, own)
}

func (t *trials) bestRate(bytes int) float64 {
	best, spent := time.Duration(math.MaxInt64), time.Duration(0)
	for n := 0; n < mostTrials && spent < longestTrials && (n < fewestTrials || spent < trialTime); n++ {
		took := t.run(bytes)
		best, spent = min(best, took), spent+took
	}
	return float64(bytes) / best.Seconds()
}

// shareRates passes them down a binary tree of all ranks, outside the switch.
func (c *Client) shareRates(root int) error {
	ranks := c.aggregator
	place := (c.rank - root + ranks) % ranks
	// A struct of fixed size cannot fail to be encoded, nor decoded from the same length.
	encoded, _ := binary.Append(nil, binary.LittleEndian, c.Rates)
	if place > 0 {
		if _, err := c.receive((root+(place-1)/2)%ranks, ratesTag, encoded).Await(); err != nil {
			return err
		}
		_, _ = binary.Decode(encoded, binary.LittleEndian, &c.Rates)
	}
	for child := 2*place + 1; child < min(2*place+3, ranks); child++ {
		if _, err := c.send((root+child)%ranks, ratesTag, encoded).Await(); err != nil {
			return err
		}
	}
	return nil
}
