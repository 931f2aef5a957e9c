package bench

import (
	"regexp"
	"strings"
	"testing"

	"github.com/manyrail/manyrail"
)

func run(t *testing.T, ranks int, args string) (string, error) {
	t.Helper()
	plan, err := Parse(strings.Fields(args))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = manyrail.Local(ranks, func(c *manyrail.Comm) error { return plan.Run(c, &out) })
	return out.String(), err
}

func TestRunPrintsALineForEachSize(t *testing.T) {
	figure := regexp.MustCompile(`\d+\.\d{3} `)
	for args, want := range map[string]string{
		"latency 0 1K": "latency 0 X us\nlatency 1024 X us\n",
		"bw 1K":        "bandwidth 1024 X MB/s\n",
		"rate":         "rate 8 X million/s\n",
		"allreduce":    "allreduce 8 X us\n",
		"overlap 64K":  "overlap 65536 X %\n",
		"ioverlap 0":   "ioverlap 0 X %\n",
		"soak 0 0s":    strings.Repeat("soak 0 X MB/s\nsoak-gap 0 X ms\n", 2),
	} {
		got, err := run(t, 3, args)
		if err != nil || figure.ReplaceAllString(got, "X ") != want {
			t.Errorf("%s printed %q, %v; want %q", args, got, err, want)
		}
	}
}

func TestRunRefusesOneRank(t *testing.T) {
	const want = "latency needs at least 2 ranks"
	if _, err := run(t, 1, "latency"); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
