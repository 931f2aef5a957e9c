package diagram

import (
	"strings"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/report"
)

// label names nodes if that is short, and else counts them.
func label(p Picture, nodes []int) string {
	if len(nodes) == 1 {
		return report.Plain(p.Network.Nodes[nodes[0]].Name, mostLabel)
	}
	if list := names(p, nodes); len(list) <= mostLabel {
		return list
	}
	return census(p, nodes)
}

func names(p Picture, nodes []int) string {
	return strings.Join(hostlist.Compress(p.Network.Names(nodes)), ", ")
}

func census(p Picture, nodes []int) string {
	switch hosts := countHosts(p, nodes); hosts {
	case len(nodes):
		return report.Counted(hosts, "host")
	case 0:
		return report.Counted(len(nodes), "switch")
	default:
		return report.Counted(hosts, "host") + " and " + report.Counted(len(nodes)-hosts, "switch")
	}
}
