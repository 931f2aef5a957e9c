package network

// PieceOf numbers the connected pieces by their first nodes, and returns each node's.
func (n *Network) PieceOf() (piece []int32, count int) {
	return n.components(func(Link) bool { return true })
}

func (n *Network) components(joins func(Link) bool) (component []int32, count int) {
	component = make([]int32, len(n.Nodes))
	seen := make([]bool, len(n.Nodes))
	var stack []int32
	for first := range n.Nodes {
		if seen[first] {
			continue
		}
		seen[first] = true
		for stack = append(stack, int32(first)); len(stack) > 0; {
			node := stack[len(stack)-1]
			stack, component[node] = stack[:len(stack)-1], int32(count)
			for _, arc := range n.Arcs(int(node)) {
				if !seen[arc.To] && joins(n.Links[arc.Link]) {
					seen[arc.To], stack = true, append(stack, arc.To)
				}
			}
		}
		count++
	}
	return component, count
}

// Pieces returns each connected piece as a network, with its nodes and links in the same order. A piece may have no hosts.
func (n *Network) Pieces() []*Network {
	piece, count := n.PieceOf()
	if count == 1 {
		return []*Network{n}
	}
	nodes, links, place := make([][]Node, count), make([][]Link, count), make([]int, len(n.Nodes))
	for i, node := range n.Nodes {
		place[i] = len(nodes[piece[i]])
		nodes[piece[i]] = append(nodes[piece[i]], node)
	}
	for _, link := range n.Links {
		links[piece[link.A]] = append(links[piece[link.A]], Link{place[link.A], place[link.B], link.Cables, link.Gbps})
	}
	pieces := make([]*Network, count)
	for i := range pieces {
		pieces[i] = n.With(nodes[i], links[i])
		pieces[i].meanGbps = n.meanGbps // capacities keep their unit
	}
	return pieces
}
