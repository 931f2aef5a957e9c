package collective

import "slices"

// The tree barrier: arrivals flow up a binomial tree, and the release flows
// down. It takes twice the rounds of dissemination, but only 2(p-1) messages.
//
// Cost: 2 lg p α.
var barrierTree = algorithm{
	name: "tree",
	cost: func(q problem) effort {
		return effort{rounds: 2 * lg(q.ranks), messages: 2 * (q.ranks - 1)}
	},
	build: func(b builder) {
		const root = 0
		parent, children := b.tree(root, make([]branch, 0, maxDepth))
		for _, child := range slices.Backward(children) {
			b.recv(child.peer, nothing)
		}
		b.fence()
		if b.Rank != root {
			b.send(parent.peer, nothing)
			b.recv(parent.peer, nothing)
			b.fence()
		}
		for _, child := range children {
			b.send(child.peer, nothing)
		}
	},
}
