package cost

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func read(t *testing.T, text string) (*Measured, error) {
	path := filepath.Join(t.TempDir(), "machine.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadFile(path)
}

func TestBadFilesAreRefused(t *testing.T) {
	const line = `"latency_us": 2, "overhead_us": 1, "us_per_byte": 0.001`
	with := func(runtime string) string { return `{"version": 1,` + "\n" + `"runtime": {` + runtime + `}}` }
	for text, want := range map[string]string{
		"":                              "line 1: it is not a machine file",
		"node1 slots=2\n":               "line 1: it is not a machine file",
		"[1]":                           `which has "version": 1`,
		`{"runtime": {}}`:               `which has "version": 1`,
		`{"version": 2, "runtime": []}`: "it has version 2",
		`{"version": 1, "curves": []}`:  `no costs that a job can use; make one with "manyrail bench`,

		with(""):                                                  "no costs that a job can use",
		with(`"near": {` + line):                                  "line 2: it is not a machine file",
		with(`"near": {"latency_us": NaN}`):                       "line 2: it is not a machine file",
		with(`"near": {"latency_us": 1e999}`):                     "line 2: runtime.near.latency_us cannot be this number",
		with(`"near": {"latency_us": "2"}`):                       "line 2: runtime.near.latency_us cannot be this string",
		with(`"near": {"latency_us": -2}`):                        "runtime.near.latency_us is -2",
		with(`"far": {"latency_us": 1e30}`):                       "runtime.far.latency_us is 1e+30",
		with(`"far": {"latency_us": 2, "overhead_us": 3}`):        "overhead_us is 3, and must be from 0.001 to 2",
		with(`"far": {"latency_us": 2, "overhead_us": 1}`):        "us_per_byte is missing or 0",
		with(`"far": {` + line + `, "eager_bytes": 0}`):           "eager_bytes is missing or 0",
		with(`"far": {` + line + `, "eager_bytes": 8191}`):        "must be from 8192 to 65536",
		with(`"near": {` + line + `, "eager_bytes": 32769}`):      "must be from 8192 to 32768",
		with(`"rails": {"eth0": {}}`):                             `runtime.rails."eth0".latency_us`,
		with(`"near": {` + line + `}, "reduce_us_per_byte": 0.0`): "reduce_us_per_byte is missing or 0",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "machine.json: ") {
			t.Errorf("%s\ngave %v, want %s", text, err, want)
		}
	}
	if (&Path{LatencyMicros: 2, OverheadMicros: 1, MicrosPerByte: math.NaN()}).Check(MostFarEagerBytes) == nil {
		t.Error("NaN has passed")
	}
}

func TestWhatAFileLacksKeepsItsDefault(t *testing.T) {
	measured, err := read(t, "\ufeff"+`{"version": 1, "curves": [{}], "runtime":`+"\r\n"+
		`{"far": {"latency_us": 2, "overhead_us": 1, "us_per_byte": 0.5, "eager_bytes": 9000}}}`)
	if err != nil {
		t.Fatal(err)
	}
	for ranksPerCPU, limit := range map[float64]int{1: 9000, 2: MostFarEagerBytes} {
		m, before := Default(0, ranksPerCPU), Default(0, ranksPerCPU)
		m.Adopt(measured, []string{"eth0"})
		if m.Far != (Link{2e-6, 1e-6, 0.5e-6, 0, limit, true}) || m.Near != before.Near || m.PerReducedByte != before.PerReducedByte || m.RanksPerCPU != ranksPerCPU {
			t.Errorf("with %g ranks for each CPU: %+v", ranksPerCPU, m)
		}
	}
}

func TestCostsFollowTheCardsInUse(t *testing.T) {
	m := Measured{
		Far:   &Path{LatencyMicros: 9, MicrosPerByte: 0.75},
		Rails: map[string]Path{"a": {LatencyMicros: 10, MicrosPerByte: 1}, "b": {LatencyMicros: 20, MicrosPerByte: 2}, "c to d": {LatencyMicros: 30, MicrosPerByte: 2}},
	}
	for cards, want := range map[string]Path{
		"a b c d docker0": *m.Far,
		"b b c":           m.Rails["b"],
		"d c b":           {LatencyMicros: 20, MicrosPerByte: 1},
		"a b":             {LatencyMicros: 10, MicrosPerByte: 0.75},
	} {
		if got := m.Over(strings.Fields(cards)); got == nil || *got != want {
			t.Errorf("over %s: %+v, want %+v", cards, got, want)
		}
	}
	if got := m.Over([]string{"eth0"}); got != nil {
		t.Errorf("over a card that was not measured: %+v", got)
	}
}
