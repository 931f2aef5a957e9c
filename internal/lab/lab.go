// Package lab gives a test a cluster on this machine, by way of scripts/lab.
//
// The hosts are h1, h2 and so on. Host K has the address 10.77.R.K on its
// interface railR. A host's network and /dev/shm last as long as the lab, but
// its name and /etc/hosts are set up afresh for each command: a change of name
// or a mount is seen only by the command that makes it.
package lab

import (
	"context"
	"crypto/rand"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A Lab is a set of hosts joined by rails. Methods that can fail the test must
// be called from the test's goroutine.
type Lab struct {
	t      testing.TB
	script []string        // the words that run the script on this lab
	alive  context.Context // ends just before the lab is taken down
}

// Up builds a lab that lasts until the test ends, with one rail for each rate:
// "1gbit", "250mbit", or "none" for an unshaped one, which is also the default.
// Where no lab can be built it skips the test, or fails it if CI=true.
func Up(t testing.TB, hosts int, rates ...string) *Lab {
	t.Helper()
	requireSupport(t)
	script, err := findScript()
	if err != nil {
		t.Fatal(err)
	}
	if len(rates) == 0 {
		rates = []string{"none"}
	}
	// Lab names are global to the machine, where other packages are being tested too.
	name := "test" + rand.Text()[:10]
	alive, endCommands := context.WithCancel(context.Background())
	l := &Lab{t: t, script: []string{"env", "LAB=" + name, script}, alive: alive}
	t.Cleanup(func() {
		endCommands()
		l.output(l.command(context.Background(), "down"))
	})
	l.Do("up", append([]string{strconv.Itoa(hosts)}, rates...)...)
	return l
}

var plainWord = regexp.MustCompile(`^[\w/.=-]+$`)

// Rsh returns a remote shell that reaches the lab's hosts, for --rsh or a script.
func (l *Lab) Rsh() string {
	var line strings.Builder
	for _, word := range l.script {
		if !plainWord.MatchString(word) {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		line.WriteString(word + " ")
	}
	return line.String() + "ssh"
}

// Command returns a command, not yet started, that runs argv on a host.
// Its Process is argv's own, and is killed if it outlives the test.
func (l *Lab) Command(host string, argv ...string) *exec.Cmd {
	return l.command(l.alive, "on", append([]string{host}, argv...)...)
}

// On runs argv on a host and returns its standard output. An error fails the test.
func (l *Lab) On(host string, argv ...string) string {
	l.t.Helper()
	return l.output(l.Command(host, argv...))
}

// Do changes the lab, as in Do("cut", "h2", "1") or Do("rate", "h1", "0", "250mbit").
// The verbs are cut, drop, mend, plug and rate. An error fails the test.
func (l *Lab) Do(verb string, args ...string) {
	l.t.Helper()
	l.output(l.command(l.alive, verb, args...))
}

// Sent returns how many bytes a host has sent on a rail, headers included.
func (l *Lab) Sent(host string, rail int) int64 {
	l.t.Helper()
	text := l.output(l.command(l.alive, "sent", host, strconv.Itoa(rail)))
	bytes, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil {
		l.t.Fatalf("bytes sent by %s on rail %d: %v", host, rail, err)
	}
	return bytes
}

func (l *Lab) command(ctx context.Context, verb string, args ...string) *exec.Cmd {
	argv := slices.Concat(l.script, []string{verb}, args)
	return exec.CommandContext(ctx, argv[0], argv[1:]...)
}

func (l *Lab) output(cmd *exec.Cmd) string {
	l.t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		l.t.Fatalf("lab %s: %v\n%s%s", strings.Join(cmd.Args[len(l.script):], " "), err, stdout, &stderr)
	}
	return string(stdout)
}
