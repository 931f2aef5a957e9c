package collective

// maxDepth covers 2³² ranks; beyond that, a list of rounds moves to the heap.
const maxDepth = 32

// branch is an edge of the tree: the rank at its far end, and the ranks from
// lo up to hi that hang below it.
type branch struct{ peer, lo, hi int }

// treeHops adds up the ranks' distances from the root, exactly for a power of two.
func treeHops(ranks int) int { return ranks * lg(ranks) / 2 }

// tree places the rank in a binomial tree, made by halving the range of ranks:
// the leader of a range adopts the first rank of the half that it is not in.
// Every subtree is thus a run of consecutive ranks, wherever the root is, which
// keeps reductions in rank order and scattered data contiguous.
//
// The children are appended to storage, largest subtree first. The root's
// parent means nothing.
func (c *Call) tree(root int, storage []branch) (parent branch, children []branch) {
	children = storage
	for leader, lo, hi := root, 0, c.Size; hi-lo > 1; {
		mid := (lo + hi) / 2
		adopted := branch{peer: mid, lo: mid, hi: hi}
		if leader >= mid {
			adopted = branch{peer: lo, lo: lo, hi: mid}
		}
		switch c.Rank {
		case leader:
			children = append(children, adopted)
		case adopted.peer:
			parent = branch{peer: leader, lo: adopted.lo, hi: adopted.hi}
		}
		if (c.Rank < mid) != (leader < mid) {
			leader = adopted.peer
		}
		if c.Rank < mid {
			hi = mid
		} else {
			lo = mid
		}
	}
	return parent, children
}
