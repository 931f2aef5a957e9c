package manyrail_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/aggregator"
	"github.com/manyrail/manyrail/internal/lab"
)

const (
	// segmentTerms is the 8-byte elements of one segment.
	segmentTerms = aggregator.SegmentBytes / 8
	switchVolume = 12 << 20
)

func init() {
	special["switch-results"] = switchResults
	special["switch-allreduce"] = func(c comm) error { return allreduce(c, switchVolume/8, true) }
	special["switch-bcast"] = func(c comm) error { return bcast(c, switchVolume/8, true) }
	special["switch-short"] = func(c comm) (err error) {
		for range switchVolume / (64 << 10) {
			err = errors.Join(err, allreduce(c, 8<<10, true))
		}
		return err
	}
	special["switch-live"] = live(func(c comm, round int) error {
		return errors.Join(allreduce(c, 6*segmentTerms+round, true), bcast(c, segmentTerms+round, true), pendingSums(c, 2, segmentTerms))
	})
	special["switch-flood"] = live(func(c comm, _ int) error { return pendingSums(c, 40, segmentTerms) })
	for name, odd := range map[string]int{"switch-shorter": 10, "switch-longer": 2 * segmentTerms} {
		special[name] = func(c comm) error {
			if c.Rank() == 1 {
				return allreduce(c, odd, true)
			}
			return allreduce(c, segmentTerms, true)
		}
	}
}

func switchResults(world comm) (err error) {
	for i, count := range []int{segmentTerms / 4, segmentTerms + 1, 5*segmentTerms + 2, 2*segmentTerms + 3} {
		err = errors.Join(err, allreduce(world, count, i%2 == 0), bcast(world, count, true), bcast(world, count+2, true))
	}
	err = errors.Join(err, allreduceFunc(world, segmentTerms, true), pendingSums(world, 6, segmentTerms+5), sumsAreEqualToTheBit(world))

	// The ranks of these run backwards, and the second has other leaders.
	backwards, errAll := world.Split(0, -world.Rank())
	most, errMost := world.Split(min(world.Rank(), 1), -world.Rank())
	if err = errors.Join(err, errAll, errMost); err != nil {
		return err
	}
	concurrent := make(chan error)
	for _, c := range []comm{world, backwards, most} {
		go func() {
			concurrent <- errors.Join(pendingSums(c, 2, 2*segmentTerms), allreduce(c, 3*segmentTerms, false), bcast(c, segmentTerms+1, true))
		}()
	}
	return errors.Join(<-concurrent, <-concurrent, <-concurrent)
}

// pendingSums starts all its calls before it waits for one.
func pendingSums(c comm, calls, count int) (err error) {
	mine, want := terms(c, count+calls)
	vectors := fill(calls, func(i int) []int64 { return append([]int64(nil), mine[i:i+count]...) })
	requests := fill(calls, func(i int) manyrail.Request { return manyrail.Iallreduce(c, vectors[i], vectors[i], manyrail.Sum) })
	for i := calls - 1; i >= 0; i-- {
		err = errors.Join(err, second(requests[i].Wait()), equalSlices("Iallreduce", vectors[i], want[i:i+count]))
	}
	return err
}

func sumsAreEqualToTheBit(c comm) error {
	src := fill(2*segmentTerms, func(i int) float64 { return math.Sin(float64(i*c.Size() + c.Rank())) })
	first, again := make([]float64, len(src)), make([]float64, len(src))
	return errors.Join(manyrail.Allreduce(c, first, src, manyrail.Sum), manyrail.Allreduce(c, again, src, manyrail.Sum),
		manyrail.Bcast(c, again, 0), equalSlices("the sum", first, again))
}

// sentDuring returns what each of some hosts sends while a job runs, in units of switchVolume.
func sentDuring(l *lab.Lab, job func(), hosts ...string) []float64 {
	sent := func(i int) int64 { return l.Sent(hosts[i], 0) + l.Sent(hosts[i], 1) }
	before := fill(len(hosts), sent)
	job()
	return fill(len(hosts), func(i int) float64 { return float64(sent(i)-before[i]) / switchVolume })
}

// switchJob uses its switch without measuring it, which in an unshaped lab would time the CPUs.
func switchJob(t *testing.T, l *lab.Lab, name, hosts, switchHost string) *exec.Cmd {
	t.Helper()
	command := labJob(t, l, name, hosts, "--switch", switchHost, "--rail-timeout", "1h")
	command.Env = append(os.Environ(), "MANYRAIL_SWITCH_USE=always")
	return command
}

func TestSwitchGivesRightResults(t *testing.T) {
	l := upLab(t, 4, "none", "none")
	for where, host := range map[string]string{"alone": "h4", "beside ranks": "h2"} {
		t.Run(where, func(t *testing.T) {
			start(t, switchJob(t, l, "switch-results", "h1:2,h2:3,h3", host))().mustSucceed(t)
		})
	}
	for _, name := range []string{"switch-shorter", "switch-longer"} {
		o := start(t, switchJob(t, l, name, "h1,h2,h3", "h4"))()
		o.mustFail(t, 1, "disagree", "rank 1 on h2")
		if strings.Contains(o.stderr, "switch") {
			t.Errorf("the switch is blamed:\n%s", o.stderr)
		}
	}
	for name, want := range map[string][]float64{"switch-allreduce": {1, 1, 3}, "switch-bcast": {0, 0, 2}, "switch-short": {-1, -1, 0}} {
		sent := sentDuring(l, func() {
			start(t, switchJob(t, l, name, "h1,h2:2,h3", "h4"))().mustSucceed(t)
		}, "h2", "h3", "h4")
		for i := range want {
			if want[i] >= 0 && math.Abs(sent[i]-want[i]) > 0.2 {
				t.Errorf("%s: h2, h3 and the switch sent %.2f times the vector, want %v", name, sent, want)
			}
		}
	}
}

func TestSwitchIsChosenOnlyIfWellConnected(t *testing.T) {
	l := upLab(t, 5, "50mbit", "50mbit")
	run := func(rate string) (o outcome, switchSent float64) {
		l.Do("rate", "h5", "0", rate)
		l.Do("rate", "h5", "1", rate)
		sent := sentDuring(l, func() { o = runInLab(t, l, "switch-allreduce", "h1,h2,h3,h4", "--switch", "h5") }, "h5")
		return o, sent[0]
	}
	o, sent := run("none")
	if o.mustSucceed(t); sent < 4 {
		t.Errorf("an unshaped switch sent %.2f times the vector to 4 hosts", sent)
	}
	o, sent = run("50mbit")
	if o.mustSay(t, []string{"will not use the switch on h5", "Mbit/s"}); sent > 2 {
		t.Errorf("a shaped switch sent %.2f times the vector", sent)
	}
	l.Do("rate", "h1", "0", "1gbit")
	o, sent = run("none")
	if o.mustSucceed(t); sent < 4 {
		t.Errorf("with a fast first host, the switch sent %.2f times the vector", sent)
	}
}

// processOn finds the process of a lab's host whose arguments begin with these.
func processOn(t *testing.T, l *lab.Lab, host string, args ...string) int {
	t.Helper()
	network := strings.TrimSpace(l.On(host, "readlink", "/proc/self/ns/net"))
	directories, _ := filepath.Glob("/proc/[0-9]*")
	for _, directory := range directories {
		commandLine, _ := os.ReadFile(directory + "/cmdline")
		_, rest, _ := strings.Cut(string(commandLine), "\x00")
		if own, _ := os.Readlink(directory + "/ns/net"); own == network && strings.HasPrefix(rest, strings.Join(args, "\x00")) {
			pid, _ := strconv.Atoi(filepath.Base(directory))
			return pid
		}
	}
	t.Fatalf("no process on %s has the arguments %q", host, args)
	return 0
}

func TestSwitchIsOutlivedByItsJob(t *testing.T) {
	for _, test := range []struct {
		name, host, victim string
		signal             syscall.Signal
	}{
		{"killed", "h4", "switch", syscall.SIGKILL},
		{"stopped", "h4", "switch", syscall.SIGSTOP},
		{"stopped beside ranks", "h2", "switch", syscall.SIGSTOP},
		{name: "stopped with its agent", host: "h2"},
		{"its agent killed", "h4", "agent", syscall.SIGKILL},
		{name: "cut off", host: "h4"},
		{name: "cut off from one host", host: "h4"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			l := upLab(t, 4, "none")
			j := follow(t, switchJob(t, l, "switch-live", "h1,h2:2,h3", test.host))
			j.awaitRounds(1)
			switch test.name {
			case "cut off":
				l.Do("cut", "h4", "0")
			case "cut off from one host":
				l.On("h3", "ip", "route", "add", "blackhole", "10.77.0.4")
			case "stopped with its agent":
				aggregator := processOn(t, l, "h2", "internal", "switch")
				status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", aggregator))
				_, parent, _ := strings.Cut(string(status), "PPid:")
				agent, err := strconv.Atoi(strings.Fields(parent)[0])
				if err != nil {
					t.Fatal(err)
				}
				if err := errors.Join(syscall.Kill(agent, syscall.SIGSTOP), syscall.Kill(aggregator, syscall.SIGSTOP)); err != nil {
					t.Fatal(err)
				}
				j.awaitLines(1)
				j.awaitRounds(2)
				_ = syscall.Kill(agent, syscall.SIGCONT)
			default:
				if err := syscall.Kill(processOn(t, l, test.host, "internal", test.victim), test.signal); err != nil {
					t.Fatal(err)
				}
			}
			j.awaitRounds(2)
			j.finish().mustSay(t, []string{"goes on without its switch on " + test.host})
		})
	}
}

func TestSwitchWaitsForAStoppedRankInBoundedMemory(t *testing.T) {
	t.Parallel()
	l := upLab(t, 4, "none")
	j := follow(t, switchJob(t, l, "switch-flood", "h1,h2,h3", "h4"))
	rank := j.awaitRounds(1).Processes[1]
	before := l.Sent("h4", 0)
	j.await("calls to be under way", func(report) bool { return l.Sent("h4", 0) > before+aggregator.SegmentBytes })
	err := syscall.Kill(rank, syscall.SIGSTOP)
	time.Sleep(aggregator.Patience + time.Second)
	if err = errors.Join(err, syscall.Kill(rank, syscall.SIGCONT)); err != nil {
		t.Fatal(err)
	}
	j.awaitRounds(1)

	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", processOn(t, l, "h4", "internal", "switch")))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kib int
	if _, unread := fmt.Sscan(peak, &kib); err != nil || unread != nil || kib > 48<<10 {
		t.Errorf("with 120 MiB on offer, the aggregator came to hold %d KiB (%v)", kib, errors.Join(err, unread))
	}
	j.finish().mustSucceed(t)
}
