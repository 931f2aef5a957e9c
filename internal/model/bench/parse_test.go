package bench

import (
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for _, test := range []struct {
		args, name string
		sizes      []int
	}{
		{"latency", "latency", []int{8}},
		{"bandwidth", "bandwidth", []int{4 << 20}},
		{"barrier", "barrier", []int{0}},
		{"latency 0 010 1K 4M", "latency", []int{0, 10, 1 << 10, 4 << 20}},
		{"BW 8B 64k 1MiB 2kb 1G", "bandwidth", []int{8, 64 << 10, 1 << 20, 2 << 10, 1 << 30}},
		{"all-to-all 1,2, 3", "alltoall", []int{1, 2, 3}},
		{"overlap", "overlap", []int{16 << 20}},
		{"soak", "soak", []int{10}},
		{"Soak 0 3 10s 2m 1h30m", "soak", []int{0, 3, 10, 120, 5400}},
	} {
		plan, err := Parse(strings.Fields(test.args))
		if err != nil || plan.name != test.name || !slices.Equal(plan.sizes, test.sizes) {
			t.Errorf("%s: got %s %v, %v; want %s %v", test.args, plan.name, plan.sizes, err, test.name, test.sizes)
		}
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"":                             "no test named: choose from latency, bandwidth,",
		"latncy 8":                     `unknown test "latncy": choose from latency, bandwidth,`,
		"latency 8 4X":                 `bad size "4X": give a whole number`,
		"latency K":                    `bad size "K": give a whole number`,
		"latency -1":                   `bad size "-1": give a whole number`,
		"latency 1.5M":                 `bad size "1.5M": give a whole number`,
		"latency 1025M":                `bad size "1025M": the largest is 1G`,
		"latency 18014398509481984K":   "the largest is 1G",
		"latency 99999999999999999999": "the largest is 1G",
		"allreduce 12":                 `bad size "12": allreduce needs a multiple of 8 bytes`,
		"ioverlap 12":                  `bad size "12": ioverlap needs a multiple of 8 bytes`,
		"soak 1K":                      `bad duration "1K": give a whole number of seconds`,
		"soak 4M":                      `bad duration "4M"`,
		"soak 1.5":                     `bad duration "1.5"`,
		"soak 500ms":                   `bad duration "500ms"`,
		"soak -1s":                     `bad duration "-1s"`,
		"soak 99999999999":             `bad duration "99999999999"`,
	} {
		if _, err := Parse(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
}
