package bench

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	maxBytes       = 1 << 30
	maxSoakSeconds = 1 << 30
)

// aliases are what other suites call the same tests.
var aliases = map[string]string{
	"pingpong":    "latency",
	"lat":         "latency",
	"bw":          "bandwidth",
	"messagerate": "rate",
	"msgrate":     "rate",
	"broadcast":   "bcast",
}

var bytesPerUnit = map[string]uint64{
	"": 1, "b": 1,
	"k": 1 << 10, "kb": 1 << 10, "kib": 1 << 10,
	"m": 1 << 20, "mb": 1 << 20, "mib": 1 << 20,
	"g": 1 << 30, "gb": 1 << 30, "gib": 1 << 30,
}

// Parse reads a test's name and then any number of sizes, as separate words or
// joined by commas. A size is in bytes, or has a suffix such as K, KB or KiB, all
// of which count in 1024s. Case does not matter. With no size, the test's default is used.
// A soak takes whole seconds in place of sizes, as in 10, 10s or 2m.
func Parse(args []string) (Plan, error) {
	if len(args) == 0 {
		return Plan{}, fmt.Errorf("no test named: choose from %s", strings.Join(Names(), ", "))
	}
	name := strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(args[0]))
	words := strings.Fields(strings.ReplaceAll(strings.Join(args[1:], " "), ",", " "))
	if name == soakName {
		return planSoak(words)
	}
	for _, t := range tests {
		if t.name == name || t.name == aliases[name] {
			return planTest(t, words)
		}
	}
	return Plan{}, fmt.Errorf("unknown test %q: choose from %s", args[0], strings.Join(Names(), ", "))
}

func planTest(t test, words []string) (Plan, error) {
	plan := Plan{test: t, sizeUnit: "bytes", BatchSeconds: defaultBatchSeconds}
	for _, word := range words {
		bytes, err := parseSize(word)
		if err != nil {
			return Plan{}, fmt.Errorf("bad size %q: %w", word, err)
		}
		if bytes%t.elementBytes != 0 {
			return Plan{}, fmt.Errorf("bad size %q: %s needs a multiple of %d bytes", word, t.name, t.elementBytes)
		}
		plan.sizes = append(plan.sizes, bytes)
	}
	if len(plan.sizes) == 0 {
		plan.sizes = []int{t.defaultBytes}
	}
	return plan, nil
}

func planSoak(words []string) (Plan, error) {
	plan := Plan{test: test{name: soakName}, sizeUnit: "seconds"}
	for _, word := range words {
		seconds, ok := parseSeconds(word)
		if !ok {
			return Plan{}, fmt.Errorf("bad duration %q: give a whole number of seconds, as in 10, 10s or 2m", word)
		}
		plan.sizes = append(plan.sizes, seconds)
	}
	if len(plan.sizes) == 0 {
		plan.sizes = []int{defaultSoakSeconds}
	}
	return plan, nil
}

func parseSeconds(word string) (seconds int, ok bool) {
	duration, err := time.ParseDuration(word)
	if strings.Trim(word, "0123456789") == "" {
		duration, err = time.ParseDuration(word + "s")
	}
	ok = err == nil && duration >= 0 && duration%time.Second == 0 && duration <= maxSoakSeconds*time.Second
	return int(duration / time.Second), ok
}

func parseSize(word string) (bytes int, err error) {
	unit := strings.TrimLeft(word, "0123456789")
	scale, known := bytesPerUnit[strings.ToLower(unit)]
	if !known || unit == word {
		return 0, errors.New("give a whole number of bytes, or of K, M or G, as in 8, 64K or 4M")
	}
	count, err := strconv.ParseUint(strings.TrimSuffix(word, unit), 10, 64)
	if err != nil || count > maxBytes/scale {
		return 0, errors.New("the largest is 1G")
	}
	return int(count * scale), nil
}
