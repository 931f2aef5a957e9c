// Package compat is for the tests that hold manyrail to the records in api/, of what its releases have promised.
// An addition passes, and a removal fails. docs/compatibility.md says how to renew the records.
package compat

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

var renew = flag.Bool("renew", false, "add what is new to the records in api/")

// Check fails the test for each line of the named record that today's lines lack.
func Check(t *testing.T, name string, today []string) {
	t.Helper()
	for _, line := range missing(read(t, name), today) {
		t.Errorf("api/%s promises %q, which is gone or has changed", name, line)
	}
	lines := slices.Compact(slices.Sorted(slices.Values(today)))
	renewIfAsked(t, name, []byte(strings.Join(lines, "\n")+"\n"))
}

func missing(record []byte, today []string) (lines []string) {
	for line := range strings.Lines(string(record)) {
		if line = strings.TrimSpace(line); !slices.Contains(today, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	record, err := os.ReadFile(filepath.Join(root(), "api", name))
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// renewIfAsked does nothing after a failure, so that renewing cannot hide a break.
func renewIfAsked(t *testing.T, name string, today []byte) {
	t.Helper()
	if *renew && !t.Failed() {
		if err := os.WriteFile(filepath.Join(root(), "api", name), today, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// root returns the module's directory.
func root() string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(thisFile, "..", "..", "..")
}
