package bench

import (
	"fmt"
	"io"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	soakName           = "soak"
	defaultSoakSeconds = 10

	soakBytes = 1 << 20
	soakWords = soakBytes / 8

	moreTag = 0
	lastTag = 1
)

// soak streams numbered messages from rank 0 to rank 1. Rank 1 checks each, and at
// the end writes the rate and the longest wait for one, which is what a failover costs.
func soak(c *manyrail.Comm, seconds int, out io.Writer) error {
	message := make(soakMessage, soakWords)
	if err := c.Barrier(); err != nil {
		return err
	}
	switch c.Rank() {
	case 0:
		return sendSoak(c, message, time.Duration(seconds)*time.Second)
	case 1:
		seen, err := receiveSoak(c, message)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(out, "soak %d %.3f MB/s\nsoak-gap %d %.3f ms\n",
			seconds, float64(seen.count)*soakBytes/seen.elapsed.Seconds()/1e6,
			seconds, seen.longestGap.Seconds()*1e3)
		return err
	}
	return nil
}

func sendSoak(c *manyrail.Comm, message soakMessage, duration time.Duration) error {
	start := time.Now()
	for number := uint64(0); ; number++ {
		message.fill(number)
		if time.Since(start) >= duration {
			return manyrail.Send(c, message, 1, lastTag)
		}
		if err := manyrail.Send(c, message, 1, moreTag); err != nil {
			return err
		}
	}
}

// arrivals sums up when a soak's messages came.
type arrivals struct {
	count      uint64
	elapsed    time.Duration // until the latest
	longestGap time.Duration
}

func (a *arrivals) add(elapsed time.Duration) {
	a.count++
	a.longestGap = max(a.longestGap, elapsed-a.elapsed)
	a.elapsed = elapsed
}

func receiveSoak(c *manyrail.Comm, message soakMessage) (seen arrivals, err error) {
	start := time.Now()
	for {
		status, err := manyrail.Recv(c, message, 0, manyrail.AnyTag)
		if err != nil {
			return seen, err
		}
		seen.add(time.Since(start))
		if err := message.check(seen.count - 1); err != nil || status.Tag == lastTag {
			return seen, err
		}
	}
}

// A soakMessage is its number, words that depend on the number, and a checksum.
type soakMessage []uint64

func (m soakMessage) fill(number uint64) {
	for i := range m {
		m[i] = number + uint64(i)*0x9e3779b97f4a7c15
	}
	m[len(m)-1] = m.checksum()
}

func (m soakMessage) checksum() uint64 {
	var sum, sumOfSums uint64
	for _, word := range m[:len(m)-1] {
		sum += word
		sumOfSums += sum
	}
	return sum ^ sumOfSums
}

func (m soakMessage) check(number uint64) error {
	if m[0] != number {
		return fmt.Errorf("message lost, repeated or out of order: got number %d, not %d", m[0], number)
	}
	if m[len(m)-1] != m.checksum() {
		return fmt.Errorf("wrong checksum in message %d", number)
	}
	return nil
}
