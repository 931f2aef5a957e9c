// Ring relays a message around all the ranks, and times a hop at each size.
//
//	manyrail run -n 4 ./examples/ring [-laps N]
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	tag       = 0
	wordBytes = 8
)

func main() {
	laps := flag.Int("laps", 20, "how many laps to time at each size")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q; the only option is -laps N\n", flag.Arg(0))
		os.Exit(2)
	}
	manyrail.Main(func(c *manyrail.Comm) error { return run(c, *laps, os.Stdout) })
}

func run(c *manyrail.Comm, laps int, out io.Writer) error {
	if laps < 1 {
		return fmt.Errorf("-laps is %d, and must be at least 1", laps)
	}
	if c.Rank() == 0 {
		fmt.Fprintf(out, "%8s %12s %10s\n", "bytes", "µs a hop", "MB/s")
	}
	for _, bytes := range []int{8, 128, 4 << 10, 64 << 10, 1 << 20, 4 << 20} {
		message := make([]uint64, bytes/wordBytes)
		if c.Rank() != 0 {
			if err := relay(c, message, 1+laps); err != nil {
				return err
			}
			continue
		}
		elapsed, err := lead(c, message, laps)
		if err != nil {
			return err
		}
		micros := elapsed.Seconds() * 1e6 / float64(laps*c.Size())
		fmt.Fprintf(out, "%8d %12.2f %10.1f\n", bytes, micros, float64(bytes)/micros)
	}
	return nil
}

// lead sends the message on one lap to open the connections, and then on the timed ones.
func lead(c *manyrail.Comm, message []uint64, laps int) (time.Duration, error) {
	for i := range message {
		message[i] = uint64(i)
	}
	returned := make([]uint64, len(message))
	var start time.Time
	for lap := range 1 + laps {
		if lap == 1 {
			start = time.Now()
		}
		message[0]++
		// A rank that is alone is its own neighbour: Send and then Recv could wait for ever.
		if _, err := manyrail.Sendrecv(c, message, 1%c.Size(), tag, returned, c.Size()-1, tag); err != nil {
			return 0, err
		}
		message, returned = returned, message
	}
	return time.Since(start), check(message, (1+laps)*c.Size())
}

// relay passes the message on, and counts the hop in its first word.
func relay(c *manyrail.Comm, message []uint64, laps int) error {
	for range laps {
		if _, err := manyrail.Recv(c, message, c.Rank()-1, tag); err != nil {
			return err
		}
		message[0]++
		if err := manyrail.Send(c, message, (c.Rank()+1)%c.Size(), tag); err != nil {
			return err
		}
	}
	return nil
}

func check(message []uint64, hops int) error {
	if message[0] != uint64(hops) {
		return fmt.Errorf("the message made %d hops, not %d", message[0], hops)
	}
	for i := 1; i < len(message); i++ {
		if message[i] != uint64(i) {
			return fmt.Errorf("word %d of %d came back as %d", i, len(message), message[i])
		}
	}
	return nil
}
