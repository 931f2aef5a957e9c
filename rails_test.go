package manyrail_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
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

func runInLab(t *testing.T, l *lab.Lab, name, hosts string, flags ...string) outcome {
	t.Helper()
	flags = append(flags, "--hosts", hosts, "--rsh", l.Rsh())
	return start(t, l.Command("h1", jobCommand(t, name, flags...)...))()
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
			if total := got[0] + got[1] + got[2]; total < 1 || total > 1.2 || got[2] < 0.02 || got[2] > min(got[0], got[1]) {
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

func TestUselessInterfacesAreLeftAlone(t *testing.T) {
	l := upLab(t, 2, "2gbit", "2gbit", "2gbit")
	for _, host := range []string{"h1", "h2"} {
		l.On(host, "sh", "-ec", "ip link add docker0 up type bridge; ip address add 172.17.0.1/16 dev docker0")
	}
	l.Do("drop", "h2", "0")
	l.On("h2", "sh", "-ec", "ip link set rail2 down; ip link set rail2 name other up")
	if got := shares(t, l, 3, "stream"); got[1] < 0.1 || got[2] < 0.1 {
		t.Errorf("the rails carried %.2f of the stream, want the last two to share it", got)
	}
}

func TestRailsOverIPv6(t *testing.T) {
	l := upLab(t, 2, "2gbit", "2gbit")
	for k := 1; k <= 2; k++ {
		l.On(fmt.Sprint("h", k), "sh", "-ec", fmt.Sprintf("ip address flush dev rail1; ip address add fd77::%d/64 dev rail1 nodad", k))
	}
	if got := shares(t, l, 2, "stream"); got[0] < 0.1 || got[1] < 0.1 {
		t.Errorf("the rails carried %.2f of the stream, want both to share it", got)
	}
}

func TestConnectionsThatAreResetLoseNothing(t *testing.T) {
	runInLab(t, upLab(t, 2, "4gbit", "4gbit"), "resets", "h1,h2").mustSucceed(t)
}

func TestAFirewallThatRejectsIsNamed(t *testing.T) {
	l := upLab(t, 3, "none")
	if _, err := exec.LookPath("nft"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("it needs nftables")
	}
	l.On("h3", "nft", "add table inet f; add chain inet f i { type filter hook input priority 0; }; "+
		"add rule inet f i ip saddr 10.77.0.2 tcp flags syn reject with tcp reset")
	runInLab(t, l, "stream", "h2,h3").mustFail(t, 1, "h3", "10.77.0.3:", "firewall")
	// The sender is in Close by the time that it finds out.
	runInLab(t, l, "send-and-leave", "h1,h2,h3").mustFail(t, 1, "h3", "10.77.0.3:", "firewall")
}

func TestTwoCardsOnOneSubnet(t *testing.T) {
	l := upLab(t, 2, "2gbit", "2gbit")
	onBoth := func(script string) {
		for k := 1; k <= 2; k++ {
			l.On(fmt.Sprint("h", k), "sh", "-ec", script, "sh", fmt.Sprint(k))
		}
	}
	l.Do("plug", "h1", "1", "0")
	l.Do("plug", "h2", "1", "0")
	onBoth("ip address flush dev rail1; ip address add 10.77.0.10$1/24 dev rail1")
	// Either card answers for both addresses, so only one may be used.
	runInLab(t, l, "stream", "h1,h2").mustSucceed(t)

	onBoth("cd /proc/sys/net/ipv4/conf; echo 1 >all/arp_ignore; echo 2 >all/arp_announce; echo 2 >all/rp_filter; ip neighbour flush all")
	if got := shares(t, l, 2, "stream"); got[0] < 0.1 || got[1] < 0.1 {
		t.Errorf("the rails carried %.2f of the stream, want both to share it", got)
	}
}
