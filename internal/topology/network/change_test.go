package network

import (
	"slices"
	"testing"
)

func TestRenamedHostsStayParted(t *testing.T) {
	var b Builder
	for _, host := range []string{"0", "1", "2"} {
		b.AddCables(b.Node(host), b.Switch("s"), 1, 0)
	}
	n, err := b.Build("star")
	if err != nil {
		t.Fatal(err)
	}
	n.Parted = [][2]string{{"0", "2"}, {"1", "lost"}}
	if got := n.WithHostNames([]string{"a", "b", "c"}).Parted; !slices.Equal(got, [][2]string{{"a", "c"}}) {
		t.Errorf("%v are parted", got)
	}
}
