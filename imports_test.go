package manyrail_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestProgramsLinkNothingHeavy(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a process")
	}
	output, err := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", ".").Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("go list printed %q: %v", output, err)
	}
	for module := range strings.FieldsSeq(string(output)) {
		if module != "github.com/manyrail/manyrail" && module != "golang.org/x/sys" {
			t.Errorf("every user's program links %s", module)
		}
	}
}
