//go:build linux

package launch

import (
	"slices"
	"testing"
)

func TestSplitWords(t *testing.T) {
	for line, want := range map[string][]string{
		" ssh\t-p 22 ":      {"ssh", "-p", "22"},
		`a\ b 'c "d\' ""`:   {"a b", `c "d\`, ""},
		`-o"x \"y\" \n"'z'`: {`-ox "y" \nz`},
		`ssh 'open`:         nil,
	} {
		if got, err := splitWords(line); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("splitWords(%q) = %q, %v; want %q", line, got, err, want)
		}
	}
}
