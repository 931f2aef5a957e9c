package stripe

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// plantedBug replaces the one occurrence of some text in a source file.
type plantedBug struct{ name, file, right, wrong string }

var plantedBugs = []plantedBug{
	{"no requeue when a lane goes down", "failover.go", "s.requeueInFlight(l)\n\tif l.writing {", "l.inFlight = lane{}.inFlight\n\tif l.writing {"},
	{"no detach", "failover.go", "s.detach(l)", ""},
	{"a detached packet reads the user's buffer", "failover.go", "copy(l.outStage.resize(len(body)), body)", "l.outStage.bytes = body"},
	{"stale doubts are accepted", "failover.go", "int32(d.version-s.peerDoubts.version) > 0", "d != s.peerDoubts"},
	{"the version of the doubts cannot wrap", "failover.go", "int32(d.version-s.peerDoubts.version) > 0", "d.version > s.peerDoubts.version"},
	{"acknowledgements in a stalled lane are not repeated", "failover.go", "news && l.up {", "news && l.up && !l.pulls {"},
	{"a duplicate is unpacked twice", "input.go", "gap := r.have.firstGap(position, end);", "gap := (span{position, end});"},
	{"stale credit is accepted", "input.go", "h.credit-s.creditReturned <= s.creditSpent-s.creditReturned", "true"},
	{"a buffer is returned while a lane reads it", "session.go", "record.received && record.readers == 0", "record.received"},
	{"waiting work goes before rescued work", "output.go", "if queue.Len() == 0 {", "if s.granted.Len() > 0 {"},
}

var failingSeed = regexp.MustCompile(`seed \d+: .*`)

// TestPlantedBugsAreFound builds this package's tests with one bug at a time, laid over the source.
func TestPlantedBugsAreFound(t *testing.T) {
	if testing.Short() || raceDetector {
		t.Skip("it compiles the package once for each bug")
	}
	for _, bug := range plantedBugs {
		t.Run(bug.name, func(t *testing.T) {
			t.Parallel()
			tests := bug.build(t)
			found := mustFail(t, tests, "-test.run", "TestSimulation")
			failure := failingSeed.FindString(found)
			_, command, _ := strings.Cut(found, replayPrefix)
			if failure == "" || command == "" {
				t.Fatalf("the simulation names no seed to replay:\n%s", found)
			}
			t.Logf("%s: %s", bug.name, failure)

			// The go command would add this prefix to its own flag.
			command, _, _ = strings.Cut(strings.Replace(command, "-run", "-test.run", 1), "\n")
			if replayed := failingSeed.FindString(mustFail(t, tests, strings.Fields(command)...)); replayed != failure {
				t.Errorf("the replay gives %q", replayed)
			}
		})
	}
}

// build returns the path of a test binary that has the bug.
func (bug plantedBug) build(t *testing.T) string {
	source, err := os.ReadFile(bug.file)
	if err != nil {
		t.Fatal(err)
	}
	if n := strings.Count(string(source), bug.right); n != 1 {
		t.Fatalf("%s has %q %d times; plant this bug anew", bug.file, bug.right, n)
	}
	dir := t.TempDir()
	write := func(name string, content []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	changed := write(bug.file, []byte(strings.Replace(string(source), bug.right, bug.wrong, 1)))
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{bug.file: changed}})
	if err != nil {
		t.Fatal(err)
	}
	// Windows needs the suffix, and no other system minds it.
	tests := filepath.Join(dir, "tests.exe")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-ldflags=-s -w", "-overlay", write("overlay.json", overlay), "-o", tests)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", build, err, output)
	}
	return tests
}

func mustFail(t *testing.T, tests string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), tests, append(args, "-test.timeout", "2m")...).CombinedOutput()
	if err == nil {
		t.Fatalf("%v passes with the bug", args)
	}
	return string(output)
}
