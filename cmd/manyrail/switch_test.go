//go:build linux

package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

// With a rail timeout of an hour, the launcher has not given the host up by the end.
func TestSwitchHostOutOfReachHoldsUpNoJob(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(1, "--hosts", "h1", "--switch", "h2", "--rail-timeout", "1h", "sh", "-c", "echo ready; cat")
	j.awaitSpares("h2", 2)
	j.echoes(func() { j.Do("drop", "h2", "0"); j.Do("drop", "h2", "1") })
	j.input.Close()
	if err := j.Wait(); err != nil || j.standardErrors.Len() > 0 {
		t.Errorf("%v: %s", err, &j.standardErrors)
	}
	j.Do("mend", "h2", "0")
	j.Do("mend", "h2", "1")
	j.ends(0, "")
}

func TestSwitchHostThatIsGivenUpCostsOneWarning(t *testing.T) {
	j := newSSHJob(t, 2)
	j.launch(1, "--hosts", "h1", "--switch", "h2", "--rail-timeout", "100ms", "sh", "-c", "echo ready; cat")
	j.awaitSpares("h2", 2)
	j.Do("drop", "h2", "0")
	j.Do("cut", "h2", "1")
	j.eventually("the launcher has hung up", func() bool { return !slices.Contains(slices.Collect(maps.Values(processesUsing(j.tmpDir))), "ssh") })
	j.echoes(func() { time.Sleep(time.Second) })
	j.input.Close()
	j.ends(0, "manyrail: the job goes on without its switch on h2: for ")
	if strings.Count(j.standardErrors.String(), "\n") != 1 {
		t.Errorf("standard error held %q", &j.standardErrors)
	}
}
