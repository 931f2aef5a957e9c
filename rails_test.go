package manyrail_test

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/lab"
)

const streamBytes = 48 << 20

func init() {
	special["stream"] = func(c comm) error { return stream(c, 4<<20, streamBytes) }
	special["one-message"] = func(c comm) error { return stream(c, streamBytes, streamBytes) }
	special["stream-of-short-messages"] = func(c comm) error { return stream(c, 32<<10, streamBytes) }
	special["send-and-leave"] = func(c comm) error {
		if c.Rank() == 2 {
			return second(manyrail.Recv[int](c, nil, 1, 0))
		}
		return manyrail.Send[int](c, nil, []int{manyrail.NoRank, 2}[c.Rank()], 0)
	}
	special["resets"] = survivesResets
	special["rail-counts"] = railCounts
}

// railCounts runs on h1:2,h2, in a communicator whose ranks are in reverse.
func railCounts(world comm) error {
	const size = 8 << 20
	c, err := world.Split(0, -world.Rank())
	if err != nil {
		return err
	}
	if err := errors.Join(stream(c, size, size), c.Barrier()); err != nil || c.Rank() > 1 {
		return err
	}
	var moved int64
	var cards []string
	for _, rail := range c.Rails() {
		if c.Rank() == 1 && rail.Peer != 0 {
			return fmt.Errorf("a rail within a host: %+v", rail)
		}
		if rail.Peer == 1-c.Rank() {
			moved += []int64{rail.BytesSent, rail.BytesReceived}[c.Rank()]
			cards = append(cards, fmt.Sprint(rail.Card, " ", rail.Address, " ", rail.PeerAddress, " ", rail.State))
		}
	}
	here, there := 2-c.Rank(), 1+c.Rank()
	want := fill(2, func(r int) string { return fmt.Sprintf("rail%d 10.77.%[1]d.%d 10.77.%[1]d.%[3]d up", r, here, there) })
	for i := range cards {
		// A busy machine may delay an acknowledgement.
		cards[i] = strings.Replace(cards[i], string(manyrail.RailSuspect), string(manyrail.RailUp), 1)
	}
	return errors.Join(equalSlices("rails", cards, want), equal(fmt.Sprint("whether ", moved, " bytes cover the message"), moved > size && moved < 2*size, true))
}

func TestAProgramCanReadItsRails(t *testing.T) {
	if err := manyrail.Local(2, func(c comm) error { return errors.Join(c.Barrier(), equal("the number of rails", len(c.Rails()), 0)) }); err != nil {
		t.Error(err)
	}
	runInLab(t, upLab(t, 2, "1gbit", "1gbit"), "rail-counts", "h1:2,h2").mustSucceed(t)
}

// stream sends from rank 0 to rank 1.
func stream(c comm, size, total int) error {
	in := make([]byte, size)
	for i := range total / size {
		var err error
		switch c.Rank() {
		case 0:
			err = manyrail.Send(c, pattern(size, i), 1, 0)
		case 1:
			err = errors.Join(second(manyrail.Recv(c, in, 0, 0)), checkPattern(in, size, i))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// survivesResets has the kernel of rank 0's host destroy a rail's connections, again and again.
func survivesResets(c comm) error {
	resets, done := 0, make(chan struct{})
	return concurrently(2, func(i int) error {
		if i == 0 {
			defer close(done)
			for range 3 {
				if err := errors.Join(orderAcrossSizes(c), collectives(c, 200_000)); err != nil {
					return err
				}
			}
			return nil
		}
		for round := 0; c.Rank() == 0; round++ {
			select {
			case <-done:
				return equal("whether any connection was reset", resets > 0, true)
			case <-time.After(30 * time.Millisecond):
			}
			output, err := exec.Command("ss", "--kill", "--tcp", "--no-header", "dst", fmt.Sprintf("10.77.%d.0/24", round%2)).Output()
			if err != nil {
				return err
			}
			resets += strings.Count(string(output), "\n")
		}
		return nil
	})
}

func upLab(t *testing.T, hosts int, rates ...string) *lab.Lab {
	t.Helper()
	if testing.Short() {
		t.Skip("a lab takes long")
	}
	return lab.Up(t, hosts, rates...)
}

func labJob(t *testing.T, l *lab.Lab, name, hosts string, flags ...string) *exec.Cmd {
	t.Helper()
	return l.Command("h1", jobCommand(t, name, append(flags, "--hosts", hosts, "--rsh", l.Rsh())...)...)
}

func runInLab(t *testing.T, l *lab.Lab, name, hosts string, flags ...string) outcome {
	t.Helper()
	return start(t, labJob(t, l, name, hosts, flags...))()
}

func TestOnRails(t *testing.T) {
	l := upLab(t, 3, "none", "none")
	for _, name := range sortedNames(everywhere) {
		t.Run(name, func(t *testing.T) { runInLab(t, l, name, "h1,h2,h3").mustSucceed(t) })
	}
	for _, name := range []string{"sizes", "order", "goroutines", "collectives", "wildcards"} {
		t.Run(name+" on one rail", func(t *testing.T) { runInLab(t, l, name, "h1,h2", "--rails", "rail1").mustSucceed(t) })
		t.Run(name+" with shared memory", func(t *testing.T) { runInLab(t, l, name, "h1:2,h2:2,h3").mustSucceed(t) })
	}
	for name, want := range failures {
		t.Run(name, func(t *testing.T) { runInLab(t, l, name, "h1,h2").mustFail(t, want.exitCode, want.words...) })
	}
}

// shares runs a job on two hosts, and returns what part of the stream each of h1's rails carried.
func shares(t *testing.T, l *lab.Lab, rails int, name string, flags ...string) []float64 {
	t.Helper()
	before := fill(rails, func(rail int) int64 { return l.Sent("h1", rail) })
	runInLab(t, l, name, "h1,h2", flags...).mustSucceed(t)
	return fill(rails, func(rail int) float64 { return float64(l.Sent("h1", rail)-before[rail]) / streamBytes })
}

// The bounds are wide: how evenly rails share depends on timing, which is for benchmarks to judge.
func TestEveryRailCarriesItsShare(t *testing.T) {
	l := upLab(t, 2, "400mbit", "400mbit", "100mbit")
	for _, name := range []string{"stream", "one-message", "stream-of-short-messages"} {
		t.Run(name, func(t *testing.T) {
			got := shares(t, l, 3, name)
			if total := got[0] + got[1] + got[2]; total < 1 || total > 1.5 || slices.Min(got) < 0.02 {
				t.Errorf("the rails carried %.2f of the stream, want about [0.44 0.44 0.11]", got)
			}
		})
	}
}

func TestRailsCanBeChosen(t *testing.T) {
	l := upLab(t, 2, "2gbit", "2gbit", "2gbit")
	for choice, want := range map[string][]bool{
		"rail1":              {false, true, false},
		"10.77.2.0/24,rail0": {true, false, true},
	} {
		got := shares(t, l, 3, "stream", "--rails", choice)
		if err := equalSlices("use of rail", fill(3, func(rail int) bool { return got[rail] > 0.01 }), want); err != nil {
			t.Errorf("--rails %s: %v", choice, err)
		}
	}
	for choice, words := range map[string][]string{
		"eth9":        {`"eth9"`, "rail0"},
		"rail0,rial1": {`"rial1"`},
		"10.9.0.0/16": {"10.9.0.0/16"},
		"10.77.0.1":   {"10.77.0.0/24"},
		"10.77.0/24":  {`"10.77.0/24"`, "subnet"},
	} {
		runInLab(t, l, "stream", "h1,h2", "--rails", choice).mustFail(t, 1, words...)
	}
}

func TestAnUnknownInterfaceIsNamedOnOneHostToo(t *testing.T) {
	start(t, localJob(t, "stream", 2, "MANYRAIL_RAILS=nosuch0"))().mustFail(t, 1, `"nosuch0"`)
}

func TestConnectionsThatAreResetLoseNothing(t *testing.T) {
	runInLab(t, upLab(t, 2, "4gbit", "4gbit"), "resets", "h1,h2").mustSucceed(t)
}
