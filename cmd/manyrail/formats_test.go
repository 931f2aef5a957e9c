//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/lab"
)

// samples has a file of each format from the first release; see the README beside it.
const samples = "testdata/formats/v1.0"

func readSample(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(samples, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// amongSamples runs manyrail in their directory. In line, a + stands for a blank within a word.
func amongSamples(t *testing.T, line string) outcome {
	t.Helper()
	argv := []string{"manyrail"}
	for word := range strings.FieldsSeq(line) {
		argv = append(argv, strings.ReplaceAll(word, "+", " "))
	}
	return runForOutcome(t, samples, argv...)
}

const predictSolver = " --nodes 2 --cores 2 --json ./solver -n 1000000"

// readings are the commands that read each sample, which is FILE, and what they must find in it.
var readings = []struct{ sample, command, want string }{
	{"machine.json", "fit FILE --only pingpong+async+shared --size 8", `shared memory +8 B +1\d\d us`},
	{"machine.json", "report FILE", `pingpong, async, all rails`},
	{"machine.json", "bench --env MANYRAIL_EXPLAIN=1 --machine FILE barrier", `measured latency 115.6 us`},
	{"machine.json", "predict --machine FILE" + predictSolver, `"ranks": 4,\s+"threads": 1,`},
	{"latency.json", "fit FILE", `shared memory +155 us at 8 B, 178 us at 1 KiB, 194 us at 64 KiB`},
	{"latency.txt", "fit FILE", `pingpong +155 us at 8 B, 178 us at 1 KiB, 194 us at 64 KiB`},
	{"profile.json", "report FILE", `3 ranks × 2 threads\n34.5 ms on 2 hosts`},
	{"profile.json", "map --network complete:3 --slots 1 --json FILE", `"hop_bytes_after": 6285,`},
	{"profile.json", "topo ring:3 --traffic FILE", `3 ranks, which send 6.14 KiB`},
	{"profile.json", "predict --machine machine.json --profile FILE" + predictSolver, `remote was 147`},
	{"prediction.json", "report FILE", `Run 2 ranks × 2 threads: about 33.3 ms`},
	{"check.json", "topo FILE", `h1 -- net-rail1, with 0.241 Gbit/s`},
	{"check.json", "report FILE", `h1 -- net-rail1`},
	{"check.json", "map --network FILE --slots 2 --json traffic.csv", `"gbps": 1.16056,`},
	{"topo.json", "report FILE", `ring:4\n4 hosts · 4 cables(?s).*Losing cable 0 -- 1 cuts off no host`},
	{"topo-parted.json", "report FILE", `h1 and h3`},
	{"traffic.csv", "map --network complete:4 --json FILE", `"hop_bytes_after": 4010,`},
	{"ranks", "run --dry-run --rankfile FILE", `0 +h2 .*\n1 +h1 .*\n2 +h2 .*\n3 +h1 .*\n$`},
	{"ranks", "map --network check.json --slots 2 --before FILE --json traffic.csv", `"hop_bytes_before": 20,`},
	{"hosts", "run --dry-run --hostfile FILE", `0 +h1 .*\n1 +h1 .*\n2 +h2 .*\n$`},
}

var firstVersion = regexp.MustCompile(`"version": ?1,`)

// A later release may add a field to a file, or give it a new version.
func TestSamplesAreReadAndLaterVersionsRefused(t *testing.T) {
	t.Parallel()
	for _, r := range readings {
		t.Run(r.sample+" by "+strings.Fields(r.command)[0], func(t *testing.T) {
			sample := readSample(t, r.sample)
			read := func(content string) outcome {
				path := filepath.Join(t.TempDir(), r.sample)
				if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
					t.Fatal(err)
				}
				return amongSamples(t, strings.Replace(r.command, "FILE", path, 1))
			}
			finds := func(got outcome) bool {
				return got.code == 0 && regexp.MustCompile(r.want).MatchString(got.stderr+got.stdout)
			}
			if got := read(sample); !finds(got) {
				t.Errorf("want %s, got %+v", r.want, got)
			}
			if filepath.Ext(r.sample) != ".json" {
				return
			}
			if got := read(firstVersion.ReplaceAllString(sample, `$0 "later": {"field": [1]},`)); !finds(got) {
				t.Errorf("with a new field, want %s, got %+v", r.want, got)
			}
			got := read(firstVersion.ReplaceAllString(sample, `"version": 99,`))
			if got.code == 0 || !strings.Contains(got.stderr, r.sample) || !strings.Contains(got.stderr, "has version 99, and this manyrail reads version 1") {
				t.Errorf("a later version is not refused clearly: %+v", got)
			}
		})
	}
}

// addFields gathers the path and the type of each value in a JSON document.
func addFields(fields map[string]bool, path string, value any) {
	fields[fmt.Sprintf("%s (%T)", path, value)] = true
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			addFields(fields, path+"."+name, member)
		}
	case []any:
		for _, element := range value {
			addFields(fields, path+"[]", element)
		}
	}
}

func keepsFields(t *testing.T, sample, today string) {
	t.Helper()
	fieldsOf := func(text string) map[string]bool {
		var document any
		if err := json.Unmarshal([]byte(text), &document); err != nil {
			t.Fatalf("%s: %v", sample, err)
		}
		fields := map[string]bool{}
		addFields(fields, "", document)
		return fields
	}
	written := fieldsOf(today)
	for field := range fieldsOf(readSample(t, sample)) {
		if !written[field] {
			t.Errorf("%s has %s, which is no longer written", sample, field)
		}
	}
}

func TestOutputKeepsTheSamplesFields(t *testing.T) {
	t.Parallel()
	const mapTraffic = "map --network check.json --hosts h1:2,h2:2 traffic.csv"
	for sample, command := range map[string]string{
		"machine.json":     "fit machine.json --json",
		"cost.json":        "fit machine.json --only pingpong+async+shared --size 8 --json",
		"latency.json":     "bench latency 8 1K 64K --json",
		"prediction.json":  "predict --machine machine.json --profile profile.json" + predictSolver,
		"topo.json":        "topo ring:4 --traffic traffic.csv --lose 0--1 --json",
		"topo-parted.json": "topo check-parted.json --json",
		"map.json":         mapTraffic + " --json -o " + filepath.Join(t.TempDir(), "ranks"),
	} {
		got := amongSamples(t, command)
		if got.code != 0 {
			t.Fatalf("%s: %+v", command, got)
		}
		keepsFields(t, sample, got.stdout)
	}
	// Either host may get either pair of ranks.
	anyHost := strings.NewReplacer("h1", "HOST", "h2", "HOST")
	if got := amongSamples(t, mapTraffic+" -o -"); anyHost.Replace(got.stdout) != anyHost.Replace(readSample(t, "ranks")) {
		t.Errorf("the rank file has changed: %+v", got)
	}
}

func TestTheCompiledSampleRunsAndJobsKeepTheSamplesFields(t *testing.T) {
	t.Parallel()
	readSample(t, "compiled/main.go") // so that a change to it discards cached results
	cluster, dir := lab.Up(t, 2, "1gbit", "50mbit"), t.TempDir()
	from, _ := filepath.Abs(samples)
	printed := cluster.On("h1", "env", "-C", from, "manyrail", "run", "--rsh", cluster.Rsh(), "--hostfile", "hosts", "--threads", "2",
		"--profile", filepath.Join(dir, "profile.json"), "--trace", filepath.Join(dir, "timeline.json"), "./compiled")
	if printed != "the sum is 3496.5\n" {
		t.Errorf("the compiled program printed %q", printed)
	}
	startCheck(t, cluster, "--hosts", "h1,h2", "-o", filepath.Join(dir, "check.json"))(1, "^slow: ")
	for _, name := range []string{"profile.json", "timeline.json", "check.json"} {
		today, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		keepsFields(t, name, string(today))
	}
}
