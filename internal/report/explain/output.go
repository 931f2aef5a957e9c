package explain

import (
	"fmt"
	"os"

	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/outfile"
)

// CheckOutput refuses a path that holds measurements, as after "-o *.json".
func CheckOutput(path string) error {
	if old, err := os.Stat(path); err != nil || !old.Mode().IsRegular() || outfile.Standard(path) != nil {
		return nil
	}
	kind, _ := kindOf(path)
	if kind == "" {
		if _, _, err := results.ReadFile(path, results.Options{}); err != nil {
			return nil
		}
		kind = "benchmark"
	}
	return fmt.Errorf("-o %s would overwrite a %s: write to another file, such as report.html", fileName(path), name(kind))
}
