//go:build linux

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/lab"
)

func TestRanksRunOnTheirHosts(t *testing.T) {
	t.Parallel()
	cluster := lab.Up(t, 3)
	output := cluster.On("h1", filepath.Join(binDir, "manyrail"), "run", "--rsh", cluster.Rsh(), "--hosts", "h2:2,h1,10.77.0.3",
		"sh", "-c", `echo "$MANYRAIL_RANK=$(hostname)"`)
	if got := slices.Sorted(strings.FieldsSeq(output)); !slices.Equal(got, []string{"0=h2", "1=h2", "2=h1", "3=h3"}) {
		t.Errorf("ranks ran as %q", got)
	}
}

// The host's own /tmp hides our programs and working directory. It is mounted
// noexec, and /var/tmp is too small.
func TestHostWithNothingShared(t *testing.T) {
	t.Parallel()
	cluster := lab.Up(t, 1)
	j := newJob(t, "")
	if !strings.HasPrefix(j.work, "/tmp/") {
		t.Skip("the test's files are not under /tmp")
	}
	rsh := filepath.Join(j.work, "rsh")
	script := "#!/bin/sh\nexec " + cluster.Rsh() + ` "$1" "mount -t tmpfs -o noexec none /tmp &&
		mount -t tmpfs -o size=1m none /var/tmp && HOME=/usr $2"`
	program := filepath.Join(j.work, "where")
	for path, content := range map[string]string{rsh: script, program: "#!/bin/sh\necho $0 in $(pwd)\n"} {
		if err := os.WriteFile(path, []byte(content), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	j.Args = append(j.Args, "--rsh", rsh, "--hosts", "h1", program)
	output, err := j.CombinedOutput()
	if err != nil || !regexp.MustCompile(`^/dev/shm/\S+/where in /usr\n$`).Match(output) {
		t.Errorf("%v: %s", err, output)
	}
	if left := cluster.On("h1", "ls", "/dev/shm"); left != "" {
		t.Errorf("left behind: %s", left)
	}
}
