package explain

import (
	"fmt"
	"os"

	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/outfile"
)

// CheckOutput refuses a path that is an input, or that holds measurements, as after "-o *.json".
func CheckOutput(path string, files []string) error {
	old, err := os.Stat(path)
	if err != nil || !old.Mode().IsRegular() {
		return nil
	}
	for _, file := range files {
		if info, err := os.Stat(file); err == nil && os.SameFile(old, info) {
			return fmt.Errorf("-o %s would overwrite the input %s: write to another file, such as report.html", fileName(path), fileName(file))
		}
	}
	if outfile.Standard(path) != nil {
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
