package hostlist

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for list, want := range map[string][]Host{
		"h1":                      {{"", "h1", 1}},
		"h1:2, h2 ,H1:3":          {{"", "h1", 5}, {"", "h2", 1}},
		"me@corp@10.0.0.1:4":      {{"me@corp", "10.0.0.1", 4}},
		"::1,[::1]:2,[::1]":       {{"", "::1", 4}},
		"fd00::1:4":               {{"", "fd00::1:4", 1}},
		"me@[fe80::1%eth0]:3,a_b": {{"me", "fe80::1%eth0", 3}, {"", "a_b", 1}},
	} {
		if got, err := Parse(list); err != nil || !slices.Equal(got, want) {
			t.Errorf("Parse(%q) = %v, %v; want %v", list, got, err, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for complaint, lists := range map[string][]string{
		"empty entry":     {"", "a,,b", "a,"},
		"slots":           {"a:", "a:0", "a:-1", "a:x", "a:4097", "[::1]:"},
		"not a host name": {"-v", "me@-v", "a b", "a;b", ":2", "me@", "[a]", "[]", "fe80::1%a;b:2", "node[1-2]"},
		"not a user name": {"@a", "-l@a"},
		"two logins":      {"me@a,you@a"},
	} {
		for _, list := range lists {
			if _, err := Parse(list); err == nil || !strings.Contains(err.Error(), complaint) {
				t.Errorf("Parse(%q): %v, want %q", list, err, complaint)
			}
		}
	}
}

func TestPlaceInBlocks(t *testing.T) {
	hosts := []Host{{Name: "a", Slots: 1}, {Name: "b", Slots: 3}}
	for ranks, want := range map[int]string{
		1:    "a[0]",
		3:    "a[0]b[1 2]",
		4:    "a[0]b[1 2 3]",
		5:    "a[0 1]b[2 3 4]",
		8:    "a[0 1]b[2 3 4 5 6 7]",
		0:    "cannot start 0 ranks: ask for 1 to 8192 (at most 4096 on a host)",
		8000: "cannot start 6000 ranks on b: a host takes at most 4096",
	} {
		shares, err := PlaceInBlocks(hosts, ranks)
		got := ""
		for _, share := range shares {
			got += fmt.Sprintf("%s%v", share.Host.Name, share.Ranks)
		}
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%d ranks: %s, want %s", ranks, got, want)
		}
	}
}
