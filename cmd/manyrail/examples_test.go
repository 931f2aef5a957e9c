//go:build linux

package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestExamplesRefuseAStrayArgument(t *testing.T) {
	for _, example := range []string{"../../examples/pi", "../../examples/ring"} {
		output, err := exec.Command("manyrail", "run", example, "1000").CombinedOutput()
		if err == nil || !strings.Contains(string(output), `unexpected argument "1000"`) {
			t.Errorf("%s: %v\n%s", example, err, output)
		}
	}
}
