// Failover streams messages of 1 MiB from rank 0 to rank 1, which spoils a
// rail by one shell command and, some seconds later, mends it by another:
//
//	failover SECONDS SPOIL MEND
//
// It prints three figures:
//
//	pause       the longest time between two messages, through both commands
//	remaining   the rate from half a second after SPOIL until MEND
//	recovery    the time from MEND until the last 200 ms had 95% of the first rate
//
// scripts/compare runs it on two ranks.
package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/manyrail/manyrail"
)

const (
	messageBytes = 1 << 20
	// ahead keeps the rails busy between messages, as a program that streams would.
	ahead            = 4
	goOnTag, stopTag = 0, 1
	// afterwards is how long the stream goes on once the rail is mended.
	afterwards = 3 * time.Second
)

// story is when each thing happened.
type story struct {
	began, spoilt, mended, ended time.Time
	arrivals                     []time.Time
}

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		usage := errors.New("usage, on 2 ranks: failover SECONDS SPOIL MEND")
		if c.Size() != 2 || len(os.Args) != 4 {
			return usage
		}
		outage, err := time.ParseDuration(os.Args[1] + "s")
		if err != nil || outage < time.Second {
			return usage
		}
		if c.Rank() == 0 {
			return send(c)
		}
		s, acted := new(story), make(chan error)
		go func() {
			acted <- errors.Join(s.act(os.Args[2], os.Args[3], outage), manyrail.Send[byte](c, nil, 0, stopTag))
		}()
		if err := errors.Join(s.receive(c), <-acted); err != nil {
			return err
		}
		fmt.Printf("pause %[1]d %.3[2]f ms\nremaining %[1]d %.3[3]f MB/s\nrecovery %[1]d %.3[4]f s\n",
			messageBytes, s.pause(), s.remaining(), s.recovery())
		return nil
	})
}

func (s *story) act(spoil, mend string, outage time.Duration) error {
	time.Sleep(500 * time.Millisecond)
	s.began = time.Now()
	time.Sleep(500 * time.Millisecond)
	s.spoilt = time.Now()
	err := exec.Command("sh", "-c", spoil).Run()
	// By chance, so that runs meet the redialling at different points.
	time.Sleep(outage + rand.N(time.Second))
	s.mended = time.Now()
	err = errors.Join(err, exec.Command("sh", "-c", mend).Run())
	time.Sleep(afterwards)
	s.ended = time.Now()
	return err
}

func send(c *manyrail.Comm) error {
	stop := make(chan error, 1)
	go func() {
		_, err := manyrail.Recv[byte](c, nil, 1, stopTag)
		stop <- err
	}()
	out := make([]byte, messageBytes)
	var sends [ahead]manyrail.Request
	for i := 0; len(stop) == 0; i = (i + 1) % ahead {
		if _, err := sends[i].Wait(); err != nil {
			return err
		}
		sends[i] = manyrail.Isend(c, out, 1, goOnTag)
	}
	err := errors.Join(<-stop, manyrail.WaitAll(sends[:]...))
	for range ahead {
		err = errors.Join(err, manyrail.Send[byte](c, nil, 1, stopTag))
	}
	return err
}

func (s *story) receive(c *manyrail.Comm) error {
	var ins [ahead][messageBytes]byte
	var receives [ahead]manyrail.Request
	for i := range ahead {
		receives[i] = manyrail.Irecv(c, ins[i][:], 0, manyrail.AnyTag)
	}
	for i, stops := 0, 0; stops < ahead; i = (i + 1) % ahead {
		status, err := receives[i].Wait()
		if err != nil {
			return err
		}
		if status.Tag == stopTag {
			stops++
			continue
		}
		s.arrivals = append(s.arrivals, time.Now())
		receives[i] = manyrail.Irecv(c, ins[i][:], 0, manyrail.AnyTag)
	}
	return nil
}

func (s *story) between(from, to time.Time) []time.Time {
	first, _ := slices.BinarySearchFunc(s.arrivals, from, time.Time.Compare)
	end, _ := slices.BinarySearchFunc(s.arrivals, to, time.Time.Compare)
	return s.arrivals[first:end]
}

// rate is in MB/s.
func (s *story) rate(from, to time.Time) float64 {
	return float64(len(s.between(from, to))) * messageBytes / 1e6 / to.Sub(from).Seconds()
}

func (s *story) pause() float64 {
	var longest time.Duration
	for i := 1; i < len(s.arrivals); i++ {
		longest = max(longest, s.arrivals[i].Sub(s.arrivals[i-1]))
	}
	return longest.Seconds() * 1e3
}

func (s *story) remaining() float64 { return s.rate(s.spoilt.Add(500*time.Millisecond), s.mended) }

// recovery is the whole time after the mending, if the rate never came back.
func (s *story) recovery() float64 {
	full := s.rate(s.began, s.spoilt)
	for _, t := range s.between(s.mended, s.ended) {
		if s.rate(t.Add(-200*time.Millisecond), t) >= 0.95*full {
			return t.Sub(s.mended).Seconds()
		}
	}
	return s.ended.Sub(s.mended).Seconds()
}
