//go:build linux

package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/lab"
)

// startCheck runs a check from h1. Its result waits for the end, verifies the
// exit code and that each pattern matches, and returns the standard output.
func startCheck(t *testing.T, cluster *lab.Lab, args ...string) (expect func(exitCode int, patterns ...string) string) {
	t.Helper()
	command := cluster.Command("h1", append([]string{filepath.Join(binDir, "manyrail"), "check", "--rsh", cluster.Rsh()}, args...)...)
	var stdout, stderr strings.Builder
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	return func(exitCode int, patterns ...string) string {
		t.Helper()
		if err := command.Wait(); command.ProcessState.ExitCode() != exitCode {
			t.Fatalf("ended with %v, want exit code %d:\n%s%s", err, exitCode, &stdout, &stderr)
		}
		for _, pattern := range patterns {
			if !regexp.MustCompile("(?m)" + pattern).MatchString(stdout.String()) {
				t.Errorf("no %s in:\n%s", pattern, &stdout)
			}
		}
		return stdout.String()
	}
}

func TestCheckPassesAHealthyCluster(t *testing.T) {
	t.Parallel()
	cluster := lab.Up(t, 3, "200mbit", "200mbit")
	cluster.On("h2", "sh", "-c", "ip link add docker0 up type bridge && ip address add 172.17.0.1/16 dev docker0")
	output := startCheck(t, cluster, "--hosts", "h1:4,h2,h3", "--json")(0, "card docker0 of h2")
	var report check.Report
	if err := json.Unmarshal([]byte(output), &report); err != nil || len(report.Hosts) != 3 || len(report.Rails) != 6 {
		t.Fatalf("%v:\n%s", err, output)
	}
	for _, r := range report.Rails {
		for _, end := range r.Ends {
			// One rail carries 24 MB/s, and both together twice that.
			if end.SendRate < 10 || end.SendRate > 36 || r.LatencyMicros == 0 {
				t.Errorf("%+v", *r)
			}
		}
	}
}

func TestCheckBlamesADeadCardAndASlowOne(t *testing.T) {
	t.Parallel()
	cluster := lab.Up(t, 3, "200mbit", "200mbit")
	cluster.Do("cut", "h3", "0")
	cluster.Do("rate", "h2", "1", "40mbit")
	startCheck(t, cluster, "--hosts", "h1,h2,h3")(1,
		`^h1 +rail0 +10.77.0.1 +h3 +rail0 +10.77.0.3 +1500 +- +- +- +dead$`,
		`^dead: card rail0 of h3 \(2 rails\): no carrier on h3's rail0`,
		`^slow: card rail1 of h2 \(2 rails\)`,
		`2 ok, 2 dead, 2 slow\.$`)
}

func TestCheckNamesTheMTU(t *testing.T) {
	t.Parallel()
	cluster := lab.Up(t, 2, "200mbit", "200mbit")
	cluster.On("h1", "ip", "link", "set", "rail1", "mtu", "9000")
	cluster.On("h2", "ip", "link", "set", "rail1", "mtu", "9000")
	cluster.On("h2", "ip", "link", "set", "rail0", "mtu", "1400")
	startCheck(t, cluster, "--hosts", "h1,h2")(1,
		`^dead: .*rail1.* MTU .*9000.*\n  Raise the MTU`,
		`^misconfigured: the MTU differs .* 1500 on h1 rail0, but 1400 on h2 rail0`)
}

func TestCheckGoesOnWithoutAHostThatIsCutOff(t *testing.T) {
	t.Parallel()
	cluster := lab.Up(t, 3, "200mbit", "200mbit")
	cluster.Do("drop", "h1", "0")
	cluster.Do("drop", "h1", "1")
	startCheck(t, cluster, "--hosts", "h1,h2,h3")(1, `^dead: host h1 \(4 rails\)`, `h1 port \d+.*--ports`, `2 ok, 4 dead\.$`)
}

func TestCheckOutlivesItsOnlyRail(t *testing.T) {
	t.Parallel()
	cluster := lab.Up(t, 2, "2mbit") // so slow that the timing takes seconds
	expect := startCheck(t, cluster, "--hosts", "h1,h2")
	for start := time.Now(); cluster.Sent("h1", 0) < 64<<10; {
		if time.Since(start) > time.Minute {
			t.Fatal("the timing never began")
		}
	}
	cluster.Do("drop", "h2", "0")
	expect(1, `^dead: .*h1 and h2 cannot reach each other`)
}

func TestCheckNamesAFirewalledPort(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("nft"); err != nil {
		t.Skip("needs nftables")
	}
	cluster := lab.Up(t, 2)
	const firewall = `add table inet f; add chain inet f in { type filter hook input priority 0; };
		add rule inet f in tcp flags == syn reject with tcp reset`
	cluster.On("h2", "nft", firewall)
	startCheck(t, cluster, "--hosts", "h1,h2")(1, `^misconfigured: h2 takes no calls on port \d+ .*\n.*--ports`)
	cluster.On("h1", "nft", firewall)
	startCheck(t, cluster, "--hosts", "h1,h2")(1, `A firewall rejects calls to h1 port \d+ and h2 port \d+: .*--ports`)
}
