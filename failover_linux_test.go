package manyrail_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/lab"
)

func init() {
	special["two-barriers"] = betweenBarriers(func(comm) error { return nil })
	special["receive-in-vain"] = betweenBarriers(func(c comm) error {
		if c.Rank() == 0 {
			time.Sleep(hangTimeout)
		}
		return nil
	})
	special["poll-in-vain"] = betweenBarriers(func(c comm) (err error) {
		for err == nil {
			if time.Sleep(10 * time.Millisecond); c.Rank() == 1 {
				_, _, err = manyrail.Iprobe[int](c, 0, 0)
			}
		}
		return err
	})
	special["unattended"] = betweenBarriers(unattended)
}

// unattended makes no call until its Iallreduce has written the last element, which a real program must not look at.
func unattended(c comm) error {
	const count = 6 << 20
	src, dst := fill(count, func(i int) int32 { return int32(i + 1) }), make([]int32, count)
	request := manyrail.Iallreduce(c, dst, src, manyrail.Sum)
	for peek(dst[count-1:]) == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	return errors.Join(second(request.Wait()), equalSlices("the sum", dst, fill(count, func(i int) int32 { return int32(2*i + 2) })))
}

// betweenBarriers has ranks make no call until a file appears, and then run a function.
func betweenBarriers(f scenario) scenario {
	return func(c comm) error {
		if err := c.Barrier(); err != nil {
			return err
		}
		if c.Rank() == 0 {
			fmt.Println("{}")
		}
		for _, err := os.Stat(os.Getenv(gateVariable)); err != nil; _, err = os.Stat(os.Getenv(gateVariable)) {
			time.Sleep(10 * time.Millisecond)
		}
		return errors.Join(f(c), c.Barrier())
	}
}

const gateVariable = "MANYRAIL_TEST_GATE"

// startGated starts a job of betweenBarriers, and returns once its ranks have met.
func startGated(t *testing.T, l *lab.Lab, name string, flags ...string) (j *liveJob, open func()) {
	gate := t.TempDir() + "/gate"
	command := labJob(t, l, name, "h1,h2", flags...)
	command.Env = append(os.Environ(), gateVariable+"="+gate)
	j = follow(t, command)
	j.report()
	return j, func() {
		if err := os.WriteFile(gate, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func needNftables(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("nft"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("it needs nftables")
	}
}

// filter adds a rule for the packets that reach a host.
func filter(l *lab.Lab, host, rule string) {
	l.On(host, "nft", "add table inet f; add chain inet f in { type filter hook input priority 0; }; add rule inet f in "+rule)
}

func unfilter(l *lab.Lab, host string) { l.On(host, "nft", "add table inet f; flush table inet f") }

// A fault spoils one card of one host, and returns what mends it.
type fault func(l *lab.Lab, host, rail string) (mend func())

func cable(verb string) fault {
	return func(l *lab.Lab, host, rail string) func() {
		l.Do(verb, host, rail)
		return func() { l.Do("mend", host, rail) }
	}
}

func firewall(action string) fault {
	return func(l *lab.Lab, host, rail string) func() {
		filter(l, host, "iifname rail"+rail+" "+action)
		return func() { unfilter(l, host) }
	}
}

func switchOff(l *lab.Lab, host, rail string) func() {
	l.On(host, "ip", "link", "set", "rail"+rail, "down")
	return func() { l.On(host, "ip", "link", "set", "rail"+rail, "up") }
}

func resetOnce(l *lab.Lab, host, rail string) func() {
	l.On(host, "ss", "--kill", "--tcp", "dst", "10.77."+rail+".0/24")
	return func() {}
}

var (
	cut, drop = cable("cut"), cable("drop")
	oneWay    = firewall("drop")
	reject    = firewall("meta l4proto tcp reject with tcp reset")
)

func TestAJobOutlivesAnyFaultOfEitherRail(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "400mbit", "400mbit")
	needNftables(t)
	j := startLive(t, l, "mixed", "h1:2,h2:2")
	j.awaitUse("rail0", "rail1")
	var want [][]string
	for _, step := range []struct {
		fault      fault
		host, rail string
	}{{cut, "h2", "0"}, {drop, "h2", "1"}, {oneWay, "h1", "0"}, {reject, "h2", "1"}, {switchOff, "h1", "0"}, {cut, "h1", "1"}} {
		card := "rail" + step.rail
		want = append(want, []string{"h1", "h2", card, "is down"}, []string{"h1", "h2", card, "is back"})
		mend := step.fault(l, step.host, step.rail)
		j.awaitLines(len(want) - 1)
		j.await("the state to show", func(r report) bool { return r.on(card).State == manyrail.RailDown && r.on(card).Reason != "" })
		j.awaitRounds(3)
		mend()
		j.awaitLines(len(want))
		j.awaitUse("rail0", "rail1")
	}
	j.finish().mustSay(t, want...)
}

// Each pair of hosts always shares a rail that passes packets, though it may not yet have been dialled again.
func TestRandomFaultsAmongFourHosts(t *testing.T) {
	t.Parallel()
	l := upLab(t, 4, "1gbit", "1gbit")
	needNftables(t)
	faults := 200
	if underRaceDetector {
		faults = 40
	}
	seed := uint64(1)
	if text := os.Getenv("FAULT_SEED"); text != "" {
		seed, _ = strconv.ParseUint(text, 10, 64)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	pause := func() { time.Sleep(time.Duration(random.IntN(1<<random.IntN(10))) * time.Millisecond) }
	kinds := []fault{cut, drop, oneWay, reject, switchOff, resetOnce}
	j := startLive(t, l, "mixed", "h1,h2,h3,h4")
	j.report()
	for made := 0; made < faults; {
		rail := strconv.Itoa(random.IntN(2))
		var mends []func()
		for _, host := range random.Perm(4)[:1+random.IntN(4)] {
			mends = append(mends, kinds[random.IntN(len(kinds))](l, fmt.Sprint("h", host+1), rail))
			made++
			pause()
		}
		if random.IntN(4) == 0 {
			j.awaitRounds(2)
		}
		for _, mend := range mends {
			mend()
		}
		pause()
	}
	last := j.awaitUse("rail0", "rail1")
	o := j.finish()
	if o.exitCode != 0 {
		t.Fatalf("exit code %d\n%s", o.exitCode, o.stderr)
	}
	t.Logf("%d rounds, and %d lines about rails", last.Rounds, len(j.lines()))
}

// The quota lets through a part of the handshake: nothing, the SYN, the hello, its padding, the proof.
func TestARailMayDieAtAnyStepOfItsSetUp(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "none", "none")
	needNftables(t)
	for _, host := range []string{"h1", "h2"} {
		for _, bytes := range []int{1, 70, 250, 1800, 1950} {
			filter(l, host, fmt.Sprintf("iifname rail0 quota over %d bytes drop", bytes))
			if o := runInLab(t, l, "collectives", "h1,h2"); o.exitCode != 0 {
				t.Errorf("with %d bytes let through to %s: %+v", bytes, host, o)
			}
			unfilter(l, host)
		}
	}
	for _, bytes := range []int{1, 250, 1800} {
		filter(l, "h2", fmt.Sprintf("quota over %d bytes drop", bytes))
		j := startLive(t, l, "bulk", "h1,h2", "--rails", "rail0", "--rail-timeout", "5m")
		j.awaitLines(1)
		unfilter(l, "h2")
		j.awaitRounds(1)
		j.awaitLines(2)
		j.finish().mustSay(t, []string{"is down"}, []string{"is back"})
	}
}

func TestARailThatSlowsDownGetsLess(t *testing.T) {
	l := upLab(t, 2, "400mbit", "400mbit")
	j := startLive(t, l, "bulk", "h1,h2")
	share := func() float64 {
		before, after := j.awaitRounds(2), j.awaitRounds(6)
		sent := func(card string) float64 { return float64(after.on(card).BytesSent - before.on(card).BytesSent) }
		return sent("rail0") / (sent("rail0") + sent("rail1"))
	}
	l.Do("rate", "h2", "0", "20mbit")
	j.await("the rail to get less", func(report) bool { return share() < 0.2 })
	l.Do("rate", "h2", "0", "400mbit")
	j.await("the rail to get its share again", func(report) bool { return share() > 0.3 })
	j.finish().mustSay(t)
}

func TestShortMessagesLeaveARailThatCrawls(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit", "1gbit")
	j := startLive(t, l, "chatter", "h1,h2")
	j.awaitUse("rail0")
	l.Do("rate", "h2", "0", "1mbit")
	j.awaitUse("rail1")
	l.Do("rate", "h2", "0", "1gbit")
	j.awaitUse("rail0")
	j.finish().mustSay(t)
}

func TestAJobEndsWhileARailIsDying(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "none", "none")
	j, open := startGated(t, l, "two-barriers", "--rail-timeout", "1h")
	drop(l, "h2", "0")
	open()
	if o := j.wait(); o.exitCode != 0 {
		t.Fatalf("%+v", o)
	}
}

func TestCallsWaitForARailToReturn(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "400mbit", "400mbit")
	j := startLive(t, l, "mixed", "h1,h2")
	j.awaitUse("rail0", "rail1")
	drop(l, "h2", "0")
	j.awaitLines(1)
	mend := cut(l, "h1", "1")
	j.awaitLines(2)
	mend()
	j.awaitRounds(3)
	j.awaitLines(3)
	j.finish().mustSay(t, []string{"rail0", "is down"}, []string{"rail1", "is down", "no rail is left", "30s"}, []string{"rail1", "is back"})
}

func TestAShortFaultIsToldOnceAtMost(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit", "1gbit")
	j := startLive(t, l, "mixed", "h1:4,h2:4")
	j.awaitUse("rail0", "rail1")
	mend := drop(l, "h2", "1")
	j.awaitLines(1)
	mend()
	j.awaitLines(2)
	j.awaitUse("rail0", "rail1")
	j.finish().mustSay(t, []string{"is down"}, []string{"is back"})
}

func TestOneRailThatRefusesIsNoReasonToGiveUp(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "none", "none")
	needNftables(t)
	reject(l, "h1", "0")
	reject(l, "h2", "0")
	mend := drop(l, "h2", "1")
	j := startLive(t, l, "bulk", "h1,h2", "--rail-timeout", "5m")
	j.awaitLines(2)
	time.Sleep(1500 * time.Millisecond)
	mend()
	j.awaitRounds(1)
}

// A socket that nobody reads takes calls as a stopped rank's does.
func TestAMuteStrangerDoesNotPassForAStoppedPeer(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit", "1gbit")
	needNftables(t)
	for _, host := range []string{"h1", "h2"} {
		inNamespace(t, l, host, func() error {
			listener, err := net.Listen("tcp", ":7")
			if err == nil {
				t.Cleanup(func() { listener.Close() })
			}
			return err
		})
		l.On(host, "nft", "add table ip n; add chain ip n in { type nat hook prerouting priority -100; }; "+
			"add rule ip n in iifname rail1 meta l4proto tcp redirect to :7")
	}
	j := startLive(t, l, "bulk", "h1,h2", "--rail-timeout", "1s")
	j.awaitLines(1)
	drop(l, "h2", "0")
	j.wait().mustFail(t, 1, "h1", "h2", "something other than the rank")
}

func TestWithNoRailCallsFailInTheEnd(t *testing.T) {
	t.Parallel()
	words := []string{"h1", "h2", "rail0", "rail1", "no answer", "--rail-timeout"}
	t.Run("in mid-stream", func(t *testing.T) {
		l := upLab(t, 2, "400mbit", "400mbit")
		j := startLive(t, l, "bulk", "h1,h2", "--rail-timeout", "1s")
		j.awaitUse("rail0", "rail1")
		drop(l, "h2", "0")
		drop(l, "h1", "1")
		j.wait().mustFail(t, 1, words...)
	})
	t.Run("with nothing to send", func(t *testing.T) {
		l := upLab(t, 2, "none", "none")
		j, open := startGated(t, l, "receive-in-vain", "--rail-timeout", "1s")
		open()
		time.Sleep(300 * time.Millisecond) // for the last acknowledgements
		drop(l, "h2", "0")
		drop(l, "h2", "1")
		j.wait().mustFail(t, 1, words...)
	})
}

func TestPollingCountsAsWaiting(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit")
	j, open := startGated(t, l, "poll-in-vain", "--rail-timeout", "500ms")
	open()
	drop(l, "h1", "0")
	j.wait().mustFail(t, 1, "rank 1 on h2 failed", "no rail")
}

func TestTheEngineAloneSurvivesADeadRail(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "200mbit", "200mbit")
	j, open := startGated(t, l, "unattended")
	for open(); l.Sent("h2", 1) < 2<<20; {
		time.Sleep(5 * time.Millisecond)
	}
	drop(l, "h2", "1")
	if got := j.wait(); got.exitCode != 0 {
		t.Fatalf("%+v", got)
	}
}

func TestAnOutageThatNoCallWaitsForIsNoFailure(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "none")
	j, open := startGated(t, l, "two-barriers", "--rail-timeout", "2s")
	mend := cut(l, "h2", "0")
	j.awaitLines(1)
	time.Sleep(2500 * time.Millisecond)
	mend()
	j.awaitLines(2)
	open()
	j.wait().mustSay(t, []string{"is down"}, []string{"is back"})
}

func TestAStoppedPeerIsNoFailure(t *testing.T) {
	t.Parallel()
	l := upLab(t, 2, "1gbit", "1gbit")
	// The receiver's window closes at once, as it would with more to send.
	l.On("h2", "sh", "-c", "echo 4096 65536 65536 >/proc/sys/net/ipv4/tcp_rmem")
	j := startLive(t, l, "bulk", "h1,h2", "--rail-timeout", "1s")
	peer := j.awaitUse("rail0", "rail1").Processes[1]
	stopFor := func(pause time.Duration, meanwhile func()) {
		if err := syscall.Kill(peer, syscall.SIGSTOP); err != nil {
			t.Fatal(err)
		}
		meanwhile()
		time.Sleep(pause)
		if err := syscall.Kill(peer, syscall.SIGCONT); err != nil {
			t.Fatal(err)
		}
		j.awaitUse("rail0", "rail1")
	}
	stopFor(3*time.Second, func() {})
	// New calls then wait for the peer to answer.
	stopFor(3*time.Second, func() {
		resetOnce(l, "h1", "0")
		resetOnce(l, "h1", "1")
	})
	j.finish().mustSay(t)
}

func TestLossAndIncastTakeNoRailDown(t *testing.T) {
	l := upLab(t, 4, "1gbit", "1gbit")
	needNftables(t)
	l.Do("rate", "h1", "0", "200mbit")
	l.Do("rate", "h1", "1", "200mbit")
	for _, name := range []string{"incast", "mixed"} {
		j := startLive(t, l, name, "h1,h2:4,h3:4,h4:4")
		j.awaitRounds(1)
		for k := 1; k <= 4; k++ {
			filter(l, fmt.Sprint("h", k), "numgen random mod 100 0 drop")
		}
		time.Sleep(2 * time.Second)
		j.awaitRounds(1)
		j.finish().mustSay(t)
		for k := 1; k <= 4; k++ {
			unfilter(l, fmt.Sprint("h", k))
		}
	}
}

func TestABlockedRankSleepsBesideADeadRail(t *testing.T) {
	l := upLab(t, 2, "none", "none")
	drop(l, "h2", "1")
	runInLab(t, l, "idle", "h1,h2").mustSay(t, []string{"rail1", "is down"})
}
