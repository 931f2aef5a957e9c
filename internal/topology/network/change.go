package network

import "slices"

// With returns a network like n that has other nodes and links, whose ends index those nodes. A link with no cables is
// left out. Hosts forward only if they did, so two of one piece may no longer reach each other.
func (n *Network) With(nodes []Node, links []Link) *Network {
	kept := make([]Link, 0, len(links))
	for _, link := range links {
		if link.Cables > 0 {
			kept = append(kept, link)
		}
	}
	return assemble(*n, nodes, kept)
}

// WithSwitches takes n's nodes, with more of them as switches.
func (n *Network) WithSwitches(nodes []Node) (*Network, error) {
	return settled(n.With(nodes, n.Links))
}

// WithHostNames takes a new name for each of Hosts.
func (n *Network) WithHostNames(names []string) *Network {
	nodes := slices.Clone(n.Nodes)
	for i, host := range n.Hosts {
		nodes[host].Name = names[i]
	}
	named := n.With(nodes, n.Links)
	named.Shape, named.Parted = n.Shape, nil
	for _, pair := range n.PartedHosts() {
		named.Parted = append(named.Parted, [2]string{nodes[pair[0]].Name, nodes[pair[1]].Name})
	}
	return named
}
