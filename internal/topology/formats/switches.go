package formats

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/hostlist"
	"github.com/manyrail/manyrail/internal/topology/network"
)

// mostWildcards bounds the patterns, each of which is tried on every node.
const mostWildcards = 256

// markSwitches returns the network with more of its nodes as switches.
func markSwitches(n *network.Network, list string) (*network.Network, error) {
	names, err := hostlist.Expand(list)
	if err != nil {
		return nil, err
	}
	nodes, wildcards := slices.Clone(n.Nodes), 0
	for _, name := range names {
		node, isFound := n.Find(name)
		if isFound {
			nodes[node].IsSwitch = true
		} else if strings.ContainsAny(name, "*?") {
			if wildcards++; wildcards > mostWildcards {
				return nil, fmt.Errorf("more than %d names have * or ?, which is the limit", mostWildcards)
			}
			pattern, err := regexp.Compile("^" + strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(name)) + "$")
			if err != nil {
				return nil, fmt.Errorf("%s is not text in UTF-8", quote(name))
			}
			for i := range nodes {
				if pattern.MatchString(nodes[i].Name) {
					nodes[i].IsSwitch, isFound = true, true
				}
			}
		}
		if !isFound {
			return nil, fmt.Errorf("no node is called %s; the first is %s", quote(name), quote(nodes[0].Name))
		}
	}
	return n.WithSwitches(nodes)
}

var switchName = regexp.MustCompile(`(?i)^(sw|switch|leaf|spine|tor|router)([^a-z]|$)`)

// hintAtSwitches warns if there are no switches, but names that sound like them.
func hintAtSwitches(n *network.Network) (warnings []string) {
	if n.Switches() > 0 {
		return nil
	}
	for _, node := range n.Nodes {
		if match := switchName.FindStringSubmatch(node.Name); match != nil {
			return []string{fmt.Sprintf("%s: every node counts as a host, even %s; name the switches, as in --switches '%s*'", n.Name, quote(node.Name), match[1])}
		}
	}
	return nil
}
