package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/manyrail/manyrail/internal/lab"
)

func TestAShortSoak(t *testing.T) {
	if testing.Short() {
		t.Skip("a lab takes long")
	}
	// The script builds its own lab under this one's name, so that it goes with the test in any case.
	name := strings.TrimSpace(lab.Up(t, 1).On("h1", "printenv", "LAB"))
	lab.Need(t, "nft", "ss")
	soak := exec.Command("../../soak", "5s")
	soak.Env = append(os.Environ(), "LAB="+name, "PAUSE=100ms")
	output, err := soak.CombinedOutput()
	if err != nil || strings.Count(string(output), "| met |") != len(limits) {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Logf("%s", output)
}
