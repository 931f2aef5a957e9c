package bench

import (
	"strings"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
)

func TestSoakLastsAsLongAsAsked(t *testing.T) {
	start := time.Now()
	if _, err := run(t, 2, "soak 1"); err != nil || time.Since(start) < time.Second {
		t.Errorf("a soak of 1 s ended after %v with %v", time.Since(start), err)
	}
}

func TestSoakNoticesDamage(t *testing.T) {
	for _, test := range []struct {
		name   string
		second uint64
		damage func(soakMessage)
		want   string
	}{
		{"lost", 2, func(soakMessage) {}, "got number 2, not 1"},
		{"repeated", 0, func(soakMessage) {}, "got number 0, not 1"},
		{"flipped bit", 1, func(m soakMessage) { m[1000] ^= 1 << 20 }, "wrong checksum in message 1"},
		{"swapped words", 1, func(m soakMessage) { m[5], m[9] = m[9], m[5] }, "wrong checksum in message 1"},
	} {
		err := manyrail.Local(2, func(c *manyrail.Comm) error {
			message := make(soakMessage, soakWords)
			if c.Rank() == 1 {
				_, err := receiveSoak(c, message)
				return err
			}
			message.fill(0)
			if err := manyrail.Send(c, message, 1, moreTag); err != nil {
				return err
			}
			message.fill(test.second)
			test.damage(message)
			return manyrail.Send(c, message, 1, lastTag)
		})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.name, err, test.want)
		}
	}
}

func TestTheWaitForTheFirstMessageIsAGap(t *testing.T) {
	for _, test := range []struct {
		times []time.Duration
		want  arrivals
	}{
		{[]time.Duration{1, 2, 9, 10}, arrivals{count: 4, elapsed: 10, longestGap: 7}},
		{[]time.Duration{5, 6}, arrivals{count: 2, elapsed: 6, longestGap: 5}},
	} {
		var got arrivals
		for _, elapsed := range test.times {
			got.add(elapsed)
		}
		if got != test.want {
			t.Errorf("%v: got %+v, want %+v", test.times, got, test.want)
		}
	}
}
