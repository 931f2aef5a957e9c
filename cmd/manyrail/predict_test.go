//go:build linux

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/model/predict"
)

const (
	madeMachine = "testdata/predict/machine.json"
	heatThreads = "../../examples/heat/threads"
)

// The recommended command is run as it stands, and its profile then serves the next prediction.
func TestPredictRunAndPredictAgain(t *testing.T) {
	dir := t.TempDir()
	source, _ := filepath.Abs(heatThreads)
	machine, _ := filepath.Abs(madeMachine)
	file, small := filepath.Join(dir, "prediction.json"), filepath.Join(dir, "small.json")
	manyrail := func(args ...string) string {
		t.Helper()
		got := runForOutcome(t, ".", append([]string{"manyrail"}, args...)...)
		if got.code != 0 {
			t.Fatalf("%v: %s", args, got.stderr)
		}
		return got.stdout
	}
	tables := manyrail("predict", "--machine", machine, "--nodes", "2", "--cores", "1", "-o", file, source, "-n", "20", "-tolerance", "0.01")
	first, err := predict.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{first.Command, "COMMUNICATION", "stop paying", "one more rail", "taken to reach its bound"} {
		if !strings.Contains(tables, want) {
			t.Errorf("%q is not in\n%s", want, tables)
		}
	}
	ran := runForOutcome(t, dir, "env", "HOSTS=localhost", "MANYRAIL_PROFILE="+small, "sh", "-c", first.Command)
	steps, _, _ := strings.Cut(strings.TrimPrefix(ran.stdout, "steps "), ",")
	if ran.code != 0 || steps == "1000" {
		t.Fatalf("%s: %+v", first.Command, ran)
	}

	var second predict.Prediction
	text := manyrail("predict", "--machine", machine, "--nodes", "1024", "--cores", "64", "--profile", small, "--json", source, "-n", "100000", "-tolerance", "0.01")
	if err := json.Unmarshal([]byte(text), &second); err != nil {
		t.Fatal(err)
	}
	if len(second.Splits) != 7 || !strings.Contains(second.Measured[0], " was "+steps+":") {
		t.Errorf("after %s steps, got %d splits and %q", steps, len(second.Splits), second.Measured)
	}
	refused := runForOutcome(t, ".", "manyrail", "predict", "--machine", machine, "--nodes", "1", "--cores", "1", "--profile", small, "../../examples/heat/hybrid")
	if refused.code != 1 || !strings.Contains(refused.stderr, "small.json: this is a profile of") {
		t.Errorf("another program's profile: %+v", refused)
	}
}

func TestPredictPrintsSignature(t *testing.T) {
	if got := runForOutcome(t, ".", "manyrail", "predict", "--signature", heatThreads); got.code != 0 || !strings.Contains(got.stdout, "team.For") {
		t.Errorf("got %+v", got)
	}
}

func TestPredictRefusesBadInput(t *testing.T) {
	file := func(content string) string {
		path := filepath.Join(t.TempDir(), "file.json")
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		return path
	}
	input := file("{}")
	for _, test := range []struct {
		flags []string
		code  int
		words string
	}{
		{[]string{"--machine", ""}, 2, "give --machine"},
		{[]string{"--nodes", "0"}, 2, "--nodes must be"},
		{[]string{"--cores", "-4"}, 2, "--cores must be"},
		{[]string{"--nodes", "60000", "--cores", "4000"}, 2, "at most"},
		{[]string{"--set", "trips=NaN"}, 2, "give a name and a number"},
		{[]string{"--faster-rails", "0"}, 2, "--faster-rails must be"},
		{[]string{"--more-rails", "0"}, 2, "--more-rails must be"},
		{[]string{"--profile", input, "-o", input}, 2, "would overwrite an input"},
		{[]string{"--machine", "none.json"}, 1, "none.json: no such file"},
		{[]string{"--machine", file(`{"version": 1, "cur`)}, 1, "line 1"},
		{[]string{"--machine", file(`{"version": 2}`)}, 1, "version 2"},
		{[]string{"--profile", madeMachine}, 1, "not a profile"},
		{[]string{"--profile", file(`{"kind": "profile", "version": 2}`)}, 1, "version 2"},
	} {
		command := append([]string{"manyrail", "predict", "--machine", madeMachine, "--nodes", "2", "--cores", "2"}, test.flags...)
		if got := runForOutcome(t, ".", append(command, heatThreads)...); got.code != test.code || !strings.Contains(got.stderr, test.words) || got.stdout != "" {
			t.Errorf("%v: got %+v, want code %d and %q", test.flags, got, test.code, test.words)
		}
	}
}
