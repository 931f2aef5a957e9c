package aggregator

// Shaping and a slow uplink do not show in the speeds that cards claim, so the
// switch is timed as the job starts: with all hosts at once, and with each alone.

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
	// mostTimedAlone bounds the time that a slow switch adds to the start of a job.
	mostTimedAlone = 16
	// No communicator has these names.
	trialCommunicator, soloCommunicator = math.MaxUint64, math.MaxUint64 - 1
)

// Measure sets the Rates. All ranks call it, with the same leaders: one rank
// for each host, of which the first holds the clock and is not on the switch's
// host. With always, as the first leader has it, nothing is timed.
func (c *Client) Measure(leaders []int, always bool) error {
	all := trials{client: c, communicator: trialCommunicator, leaders: leaders}
	if c.rank == leaders[0] {
		c.Rates = all.lead(always)
	} else if slices.Contains(leaders, c.rank) {
		for all.run(0) > 0 {
		}
		all.slowestAlone(0, 0)
	}
	return c.shareRates(leaders[0])
}

func (all *trials) lead(always bool) Rates {
	if always {
		all.run(0)
		all.slowestAlone(0, 0)
		return Rates{Always: true}
	}
	// A shaper's burst flatters a short trial, which is kept only where a long one would take too long.
	bytes := ShortestBytes
	if all.run(bytes)*(SegmentBytes/ShortestBytes) < longestTrials/fewestTrials {
		bytes = SegmentBytes
	}
	together := all.best(bytes)
	all.run(0)
	alone := all.slowestAlone(bytes, together)
	if all.client.Lost() {
		return Rates{}
	}
	return newRates(float64(bytes)/alone.Seconds(), float64(bytes)/together.Seconds(), len(all.leaders))
}

// slowestAlone times the hosts one at a time, until one is as slow as all were
// together: that one, and not the switch, then sets the pace. Only the first leader gives arguments.
func (all *trials) slowestAlone(bytes int, together time.Duration) (slowest time.Duration) {
	bytes = min(all.greatest(bytes), SegmentBytes)
	enough := time.Duration(all.greatest(int(together.Seconds()*fullShare*1e6))) * time.Microsecond
	for _, rank := range all.leaders[:min(len(all.leaders), mostTimedAlone)] {
		if slowest >= enough {
			break
		}
		if rank == all.client.rank {
			one := trials{client: all.client, communicator: soloCommunicator - uint64(rank), leaders: []int{rank}}
			slowest = max(slowest, one.best(bytes))
		}
		slowest = time.Duration(all.greatest(int(slowest.Microseconds()))) * time.Microsecond
	}
	return max(slowest, 1)
}

// trials are timed exchanges among some leaders.
type trials struct {
	client       *Client
	communicator uint64
	leaders      []int
	count        uint32
	own, result  []byte
}

// run times an exchange of as many bytes as the first leader says, and the
// others say 0. It returns 0 if that was none, or the switch is lost.
func (t *trials) run(bytes int) time.Duration {
	if bytes = min(t.greatest(bytes), SegmentBytes); bytes == 0 {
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

// greatest returns the greatest of the leaders' numbers, or 0 if the switch is lost.
func (t *trials) greatest(own int) int {
	agreed := make([]byte, 4)
	if !t.exchange(agreed, binary.NativeEndian.AppendUint32(nil, uint32(own))) {
		return 0
	}
	return int(binary.NativeEndian.Uint32(agreed))
}

func (t *trials) exchange(result, own []byte) bool {
	t.count++
	return t.client.Exchange(&Segment{Call: Call{t.communicator, t.count}, Op: reduce.Max, Kind: reflect.Uint32, Leaders: t.leaders}, result, own)
}

func (t *trials) best(bytes int) time.Duration {
	best, spent := time.Duration(math.MaxInt64), time.Duration(0)
	for n := 0; n < mostTrials && spent < longestTrials && (n < fewestTrials || spent < trialTime); n++ {
		took := t.run(bytes)
		best, spent = min(best, took), spent+took
	}
	return best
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
