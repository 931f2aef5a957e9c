package join

import (
	"fmt"
	"testing"
)

func TestCensus(t *testing.T) {
	rank := func(host, kernel, network string, affinity byte, usable int) introduction {
		return introduction{Version, "v1.0.0", host, kernel, network, cpuSet{0, affinity}, usable}
	}
	for name, c := range map[string]struct {
		ranks []introduction
		// want has each rank's host and the CPUs of its kernel.
		want string
	}{
		"bound to a core each":     {[]introduction{rank("a", "k", "n", 1, 1), rank("a", "k", "n", 2, 1)}, "a:2 a:2 "},
		"bound to the same core":   {[]introduction{rank("a", "k", "n", 1, 1), rank("b", "k", "m", 1, 1)}, "a:1 b:1 "},
		"under one quota":          {[]introduction{rank("a", "k", "n", 255, 3), rank("a", "k", "n", 255, 3)}, "a:3 a:3 "},
		"pods with a quota each":   {[]introduction{rank("a", "k", "n", 255, 3), rank("b", "k", "m", 255, 3)}, "a:6 b:6 "},
		"machines with one name":   {[]introduction{rank("a", "k", "n", 3, 2), rank("a", "l", "n", 7, 3), rank("a", "k", "n", 3, 2)}, "a:2 a#2:3 a:2 "},
		"one network, two names":   {[]introduction{rank("a", "k", "n", 1, 1), rank("b", "k", "n", 1, 1)}, "a:1 a:1 "},
		"only the names are known": {[]introduction{rank("a", "", "", 1, 1), rank("b", "", "", 2, 1), rank("a", "", "", 4, 1)}, "a:2 b:1 a:2 "},
	} {
		census, err := takeCensus(c.ranks)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, r := range census.Ranks {
			got += fmt.Sprintf("%s:%d ", census.Hosts[r.Host].Name, census.Hosts[r.Host].CPUs)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
	if _, err := takeCensus([]introduction{{Version: Version}, {Version: Version + 1}}); err == nil {
		t.Error("ranks of two versions were admitted")
	}
}
