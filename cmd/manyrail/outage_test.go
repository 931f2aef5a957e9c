//go:build linux

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// catThenExit7 echoes on rank 0, and ends when its input does.
const catThenExit7 = `echo ready; cat; [ $MANYRAIL_RANK != 0 ] || exit 7`

func (j *sshJob) finishesWith7() {
	j.t.Helper()
	j.input.Close()
	j.ends(7, "")
	if got := j.standardErrors.String(); got != "manyrail: rank 0 on h2 exited with status 7\n" {
		j.t.Errorf("standard error held %q", got)
	}
}

func TestOutageOfOneCardAfterAnother(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(2, "--hosts", "h2,h1", "sh", "-c", catThenExit7)
	j.echoes(func() { j.Do("drop", "h2", "0") })
	j.echoes(func() { j.Do("mend", "h2", "0"); j.Do("cut", "h2", "1") })
	j.echoes(func() {
		j.Do("cut", "h1", "0")
		time.Sleep(2 * time.Second)
		j.Do("mend", "h2", "1")
	})
	j.finishesWith7()
}

func TestOutageOfTheRemoteShell(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(1, "--hosts", "h2", "sh", "-c", `trap "" HUP PIPE; `+catThenExit7)
	j.echoes(func() {
		j.signalAll(syscall.SIGKILL, "ssh")
		j.signalAll(syscall.SIGHUP, "sh", "mr-keeper", "manyrail-agent")
		j.signalAll(syscall.SIGPIPE, "sh", "mr-keeper", "manyrail-agent")
	})
	j.echoes(func() { j.Do("drop", "h2", "0") })
	j.finishesWith7()
}

func TestOutageOnASharedSubnet(t *testing.T) {
	j := newSSHJob(t, 2)
	for k := 1; k <= 2; k++ {
		host := fmt.Sprint("h", k)
		j.Do("plug", host, "1", "0")
		j.On(host, "sh", "-ec", fmt.Sprintf(`ip address flush dev rail1; ip address add 10.77.0.10%d/24 dev rail1
			cd /proc/sys/net/ipv4/conf/all; echo 1 >arp_ignore; echo 2 >arp_announce; echo 2 >rp_filter`, k))
	}
	j.launch(1, "--hosts", "h2", "sh", "-c", catThenExit7)
	j.echoes(func() { j.Do("drop", "h2", "0"); j.Do("drop", "h1", "0") })
	j.finishesWith7()
}

func TestOutageDelaysNoInterrupt(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(2, "--hosts", "h2:2", "rank", "await=2")
	j.Do("drop", "h2", "0")
	j.Process.Signal(syscall.SIGINT)
	if rest, _ := io.ReadAll(j.stdout); string(rest) != strings.Repeat("caught interrupt\n", 2) {
		t.Errorf("the ranks printed %q", rest)
	}
	j.ends(130, "SIGINT")
}

func TestOutageIsBridgedByAnotherHost(t *testing.T) {
	j := newSSHJob(t, 3)
	j.On("h1", "ip", "link", "delete", "rail1")
	j.launch(2, "--hosts", "h2,h3", "sh", "-c", catThenExit7)
	j.echoes(func() { j.Do("drop", "h2", "0") })
	j.echoes(func() { j.Do("mend", "h2", "0"); j.Do("cut", "h3", "0") })
	j.finishesWith7()
}

// Each agent relays for the other, and neither may take that for a living launcher.
func TestOutageBehindAFirewall(t *testing.T) {
	j := newSSHJob(t, 3)
	j.On("h1", "nft", "add table ip f; add chain ip f out { type filter hook output priority 0; }; add rule ip f out tcp dport != 22 drop")
	j.launch(2, "--hosts", "h2,h3", "--rail-timeout", "1h", "sh", "-c", "echo ready; cat; sleep 120")
	j.awaitSpares("h2", 4)
	j.echoes(func() { j.Do("drop", "h2", "0") })
	j.Do("mend", "h2", "0")
	j.Process.Kill()
	j.ends(-1, "")
}

func TestOutageHidesNoDeath(t *testing.T) {
	for victim, want := range map[string]struct {
		code    int
		message string
	}{
		"manyrail":       {-1, ""},
		"manyrail-agent": {1, "lost host h2, which ran rank 0: its agent has ended"},
	} {
		t.Run(victim, func(t *testing.T) {
			j := newSSHJob(t, 2)
			j.launch(1, "--hosts", "h2", "--rail-timeout", "1h", "sh", "-c", catThenExit7)
			j.echoes(func() { j.Do("drop", "h2", "0") })
			j.signalAll(syscall.SIGKILL, victim)
			j.ends(want.code, want.message)
		})
	}
}

func TestOutageOfAllCards(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(2, "--hosts", "h1,h2", "--rail-timeout", "100ms", "rank", "daemon", "print=ready", "hang")
	j.awaitSpares("h2", 2)
	j.Do("drop", "h2", "0")
	j.Do("cut", "h2", "1")
	j.ends(1, "lost host h2, which ran rank 1: for 8.1s it has not answered")
}

func TestOutageOfAllCardsIsExplainedByTheRanks(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(0, "--hosts", "h1,h2", "--rail-timeout", "1s", "manyrail", benchRankName, "soak", "60")
	j.eventually("the ranks are streaming", func() bool { return j.Sent("h1", 0)+j.Sent("h1", 1) > 100<<20 })
	j.rank0ExplainsTheLossOfH2()
}

// Only keepalive finds an idle rail dead, so a rank is at its slowest here.
func TestOutageOfIdleCardsIsExplainedByTheRanks(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(3, "--hosts", "h1,h2", "--rail-timeout", "1s", "manyrail", benchRankName, "latency", strings.Repeat("8,", 200))
	for pid := range processesUsing(j.tmpDir) {
		environment, _ := os.ReadFile(fmt.Sprintf("/proc/%v/environ", pid))
		if slices.Contains(strings.Split(string(environment), "\x00"), "MANYRAIL_RANK=1") {
			syscall.Kill(pid, syscall.SIGSTOP)
		}
	}
	j.eventually("the rails are idle", func() bool {
		before := j.Sent("h1", 0) + j.Sent("h1", 1)
		time.Sleep(100 * time.Millisecond)
		return j.Sent("h1", 0)+j.Sent("h1", 1) == before
	})
	j.rank0ExplainsTheLossOfH2()
}

func (j *sshJob) rank0ExplainsTheLossOfH2() {
	j.t.Helper()
	j.Do("drop", "h2", "0")
	j.Do("cut", "h2", "1")
	j.ends(1, "")
	want := regexp.MustCompile(`rank 0 on h1 failed: .*rank 1 on h2.* rail0 \(10.77.0.2:\d+\): no .* rail1 \(10.77.1.2:\d+\): no .*\n$`)
	if !want.Match(j.standardErrors.Bytes()) {
		j.t.Errorf("standard error held %q", &j.standardErrors)
	}
}

// The rank has exited, and its child is yet to print.
func TestOutageAsTheJobEnds(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(1, "--hosts", "h2", "sh", "-c", `echo ready; cat; (sleep 0.1; echo exited; sleep 0.5; echo late) &`)
	j.awaitSpares("h2", 2)
	j.input.Close()
	j.stdout.ReadString('\n')
	j.Do("drop", "h2", "0")
	j.Do("drop", "h2", "1")
	time.Sleep(7 * time.Second)
	j.Do("mend", "h2", "1")
	if rest, _ := io.ReadAll(j.stdout); string(rest) != "late\n" {
		t.Errorf("the child printed %q", rest)
	}
	j.ends(0, "")
}

func TestOutageWhileTheAgentIsCopied(t *testing.T) {
	j := newSSHJob(t, 2)
	j.Do("rate", "h2", "0", "8mbit")
	j.Env = append(j.Env, "MANYRAIL_START_TIMEOUT=4s")
	j.launch(0, "--hosts", "h2", "true")
	j.eventually("the copy has begun", func() bool {
		copies, _ := filepath.Glob(filepath.Join(j.tmpDir, "*", "manyrail"))
		if len(copies) == 0 {
			return false
		}
		info, err := os.Stat(copies[0])
		return err == nil && info.Size() > 1<<10
	})
	j.Do("drop", "h2", "0")
	j.ends(1, "the login worked and the copying stalled")
}

func TestOutageIsNotAStoppedProcess(t *testing.T) {
	for _, name := range []string{"manyrail", "manyrail-agent"} {
		t.Run(name, func(t *testing.T) {
			j := newSSHJob(t, 2)
			j.launch(1, "--hosts", "h2", "--rail-timeout", "100ms", "sh", "-c", catThenExit7)
			j.awaitSpares("h2", 2)
			j.echoes(func() {
				j.signalAll(syscall.SIGSTOP, name)
				j.signalAll(syscall.SIGKILL, "ssh")
				time.Sleep(9500 * time.Millisecond) // past the timeout and the ranks' head start
				j.signalAll(syscall.SIGCONT, name)
			})
			j.finishesWith7()
		})
	}
}

func TestAgentsObeyPorts(t *testing.T) {
	for _, test := range []struct{ hosts, ports, listeners, warning string }{
		{"h1:2", "5000-5009", `^$`, `^$`},
		{"h2:2,h1", "5000-5002", `^[^\n]*:500[012] [^\n]*\n$`, `^$`},
		{"h2:2,h1", "5000-5001", `^$`, `^manyrail: .* h2, .* one for each rank and one more, so widen --ports\n$`},
	} {
		t.Run(test.ports, func(t *testing.T) {
			j := newSSHJob(t, 2)
			j.launch(0, "--hosts", test.hosts, "--ports", test.ports, "sh", "-c", `[ $MANYRAIL_RANK != 0 ] || ss -Hltn "sport != :22"`)
			listeners, _ := io.ReadAll(j.stdout)
			j.ends(0, "")
			if !regexp.MustCompile(test.listeners).Match(listeners) || !regexp.MustCompile(test.warning).Match(j.standardErrors.Bytes()) {
				t.Errorf("it listened on %q, and said %q", listeners, &j.standardErrors)
			}
		})
	}
}
