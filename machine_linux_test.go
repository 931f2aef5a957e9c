package manyrail_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/cpus"
)

const limitVariable = "MANYRAIL_TEST_EAGER_LIMIT"

func init() {
	special["eager limit"] = hasEagerLimit
	special["fan-out"] = printRootsFanOut
}

// hasEagerLimit deadlocks if a message of the limit waits for its receive, and fails if a longer one does not.
func hasEagerLimit(c comm) error {
	limit, _ := strconv.Atoi(os.Getenv(limitVariable))
	if c.Rank() == 1 {
		err, in := errors.Join(c.Barrier(), c.Barrier()), make([]byte, limit+1)
		for tag := range 2 {
			status, failure := manyrail.Recv(c, in, 0, tag)
			err = errors.Join(err, failure, checkPattern(in[:status.Count], limit+tag, tag))
		}
		return err
	}
	err := errors.Join(c.Barrier(), manyrail.Send(c, pattern(limit, 0), 1, 0))
	longer := manyrail.Isend(c, pattern(limit+1, 1), 1, 1)
	if _, done, _ := longer.Test(); done {
		return fmt.Errorf("%d bytes went before their receive", limit+1)
	}
	return errors.Join(err, c.Barrier(), manyrail.WaitAll(longer))
}

// printRootsFanOut prints to how many ranks the root of a Bcast has sent data.
func printRootsFanOut(c comm) error {
	const size = 1 << 20
	data := pattern(size, c.Rank())
	if err := errors.Join(manyrail.Bcast(c, data, 0), checkPattern(data, size, 0), c.Barrier()); err != nil {
		return err
	}
	if c.Rank() == 0 {
		peers := map[int]bool{}
		for _, rail := range c.Rails() {
			if rail.BytesSent > size/4 {
				peers[rail.Peer] = true
			}
		}
		fmt.Print(len(peers))
	}
	return errors.Join(allreduce(c, 30_000, false), alltoall(c, 3000, false))
}

func machineFile(t *testing.T, runtime string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "machine.json")
	if err := os.WriteFile(path, []byte(`{"version": 1, "runtime": {`+runtime+`}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMachineFileSetsTheEagerLimits(t *testing.T) {
	if cpus.Usable() < 2 {
		t.Skip("ranks that share a CPU keep the default limits")
	}
	const line = `"latency_us": 1, "overhead_us": 0.2, "us_per_byte": 0.001`
	file := machineFile(t, `"near": {`+line+`, "eager_bytes": 9000}, "far": {`+line+`, "eager_bytes": 20000}`)
	start(t, localJob(t, "eager limit", 2, "MANYRAIL_MACHINE="+file, limitVariable+"=9000"))().mustSucceed(t)
	l := upLab(t, 2, "none", "none")
	runInLab(t, l, "eager limit", "h1,h2", "--env", limitVariable+"=20000", "--machine", file).mustSucceed(t)
	runInLab(t, l, "eager limit", "h1,h2", "--env", limitVariable+"=65536").mustSucceed(t)
}

func TestMachineFileChoosesTheAlgorithm(t *testing.T) {
	const (
		distant = `{"latency_us": 1e6, "overhead_us": 1, "us_per_byte": 1e-4}`
		narrow  = `{"latency_us": 1, "overhead_us": 1, "us_per_byte": 1}`
		// The root sends to all at once, or starts a chain.
		flat, chain = "3", "1"
	)
	l := upLab(t, 4, "none", "none")
	file := machineFile(t, `"far": `+distant+`, "rails": {"rail0": `+distant+`, "rail1": `+narrow+`}`)
	for rails, want := range map[string]string{"rail0,rail1": flat, "10.77.1.0/24": chain} {
		if got := runInLab(t, l, "fan-out", "h1,h2,h3,h4", "--machine", file, "--rails", rails).mustSucceed(t).stdout; got != want {
			t.Errorf("on %s the root sent to %s ranks, want %s", rails, got, want)
		}
	}
	foreign := runInLab(t, l, "fan-out", "h1,h2", "--machine", machineFile(t, `"far": `+distant+`, "rails": {"ib0": `+distant+`}`))
	if foreign.exitCode != 0 || strings.Count(foreign.stderr, `measured on the rails ["ib0"], of which this job uses none`) != 1 {
		t.Errorf("with a file from other cards: %+v", foreign)
	}
}
