// Memory prints what a receiver that falls behind costs, as peak resident memory
// on Linux. Rank 0 receives, and all others share the sending.
//
//	memory flood MESSAGES BYTES        each rank's peak, with Sends to a receiver that sleeps first
//	memory outstanding MESSAGES BYTES  each rank's growth for each Isend, received last tag first
package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/manyrail/manyrail"
)

// A probe has each sender send so many messages, and returns this rank's figure.
type probe func(c *manyrail.Comm, each int, payload []byte) (figure string, err error)

var probes = map[string]probe{"flood": flood, "outstanding": outstanding}

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		if c.Size() < 2 || len(os.Args) != 4 || probes[os.Args[1]] == nil {
			return errors.New("usage, on 2 ranks or more: memory flood|outstanding MESSAGES BYTES")
		}
		messages, err := strconv.ParseUint(os.Args[2], 10, 31)
		bytes, bytesErr := strconv.ParseUint(os.Args[3], 10, 31)
		if err := errors.Join(err, bytesErr); err != nil {
			return err
		}
		figure, err := probes[os.Args[1]](c, max(int(messages)/(c.Size()-1), 1), make([]byte, bytes))
		if err == nil {
			fmt.Println(os.Args[1], c.Rank(), figure)
		}
		return err
	})
}

func flood(c *manyrail.Comm, each int, payload []byte) (_ string, err error) {
	if c.Rank() == 0 {
		time.Sleep(2 * time.Second)
		for i := each * (c.Size() - 1); i > 0 && err == nil; i-- {
			_, err = manyrail.Recv(c, payload, manyrail.AnySource, 0)
		}
	} else {
		for i := each; i > 0 && err == nil; i-- {
			err = manyrail.Send(c, payload, 0, 0)
		}
	}
	peak, peakErr := peakBytes()
	return fmt.Sprintf("%.1f MB", peak/1e6), errors.Join(err, peakErr)
}

// outstanding counts all growth, the fixed budget and the sender's Request values included.
func outstanding(c *manyrail.Comm, each int, payload []byte) (string, error) {
	before, err := peakBytes()
	if err := errors.Join(err, c.Barrier()); err != nil {
		return "", err
	}
	messages := each
	if c.Rank() == 0 {
		messages *= c.Size() - 1
		err = receiveLastTagFirst(c, each, payload)
	} else {
		requests := make([]manyrail.Request, each)
		for i := range requests {
			requests[i] = manyrail.Isend(c, payload, 0, (c.Rank()-1)*each+i)
		}
		err = manyrail.WaitAll(requests...)
	}
	after, peakErr := peakBytes()
	return fmt.Sprintf("%.1f B", (after-before)/float64(messages)), errors.Join(err, peakErr)
}

func receiveLastTagFirst(c *manyrail.Comm, each int, payload []byte) error {
	// All must have come, and be queued under every kind of pattern.
	for sender := 1; sender < c.Size(); sender++ {
		for _, from := range []int{sender, manyrail.AnySource} {
			for _, tag := range []int{sender*each - 1, manyrail.AnyTag} {
				if _, err := manyrail.Probe[byte](c, from, tag); err != nil {
					return err
				}
			}
		}
	}
	const batch = 256
	var requests []manyrail.Request
	in := make([]byte, batch*len(payload))
	for tag := each*(c.Size()-1) - 1; tag >= 0; tag-- {
		requests = append(requests, manyrail.Irecv(c, in[len(requests)*len(payload):][:len(payload)], 1+tag/each, tag))
		if tag%batch == 0 {
			if err := manyrail.WaitAll(requests...); err != nil {
				return err
			}
			requests = requests[:0]
		}
	}
	return nil
}

func peakBytes() (float64, error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
		return 0, fmt.Errorf("VmHWM in /proc/self/status: %w", err)
	}
	return kibibytes * 1024, nil
}
