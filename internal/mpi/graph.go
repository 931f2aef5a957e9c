package mpi

import (
	"slices"

	"github.com/manyrail/manyrail/internal/mpi/abi"
	"github.com/manyrail/manyrail/internal/phrase"
)

// graph lists the neighbours of all its nodes end to end.
type graph struct {
	// ends has, for each node, where its edges end.
	ends, edges []int32
}

func (g *graph) neighboursOf(node int) []int32 {
	if node == 0 {
		return g.edges[:g.ends[0]]
	}
	return g.edges[g.ends[node-1]:g.ends[node]]
}

// graphWithin checks a graph on c's first ranks, and copies it.
func (call *Call) graphWithin(c *communicator, nodes int32, index, edges Array[int32]) graph {
	if call.OK() && int(nodes) > c.Size() {
		call.fail(abi.ERR_ARG, "the graph has %d nodes, but the communicator only %s", nodes, phrase.Count(c.Size(), "rank"))
	}
	ends, end := listOf(call, index, nodes), int32(0)
	for node, next := range ends {
		if next < end {
			call.fail(abi.ERR_ARG, "index[%d] is %d, and must be at least %d: it counts the edges so far", node, next, end)
		}
		end = next
	}
	g := graph{slices.Clone(ends), slices.Clone(listOf(call, edges, end))}
	for i, node := range g.edges {
		if node < 0 || node >= nodes {
			call.fail(abi.ERR_ARG, "edges[%d] is %d, but the nodes are 0 to %d", i, node, nodes-1)
		}
	}
	return g
}

// GraphCreate gives MPI_COMM_NULL to the ranks beyond the graph.
func (call *Call) GraphCreate(comm abi.Comm, nodes int32, index, edges Array[int32], _ int32, made *abi.Comm) {
	c := call.intracomm(comm)
	if g := call.graphWithin(c, nodes, index, edges); call.OK() {
		*made = call.shapeFirst(c, int(nodes), func(rank int) *topology {
			neighbours := widened(g.neighboursOf(rank))
			return &topology{kind: abi.GRAPH, graph: g, sources: neighbours, destinations: neighbours}
		})
	}
}

// GraphMap gives the rank that GraphCreate would.
func (call *Call) GraphMap(comm abi.Comm, nodes int32, index, edges Array[int32], rank *int32) {
	c := call.intracomm(comm)
	if call.graphWithin(c, nodes, index, edges); call.OK() {
		*rank = c.rankAmongFirst(int(nodes))
	}
}

// GraphdimsGet gives the lengths of GraphGet's lists.
func (call *Call) GraphdimsGet(comm abi.Comm, nodes, edges *int32) {
	if c := call.commWith(abi.GRAPH, comm); call.OK() {
		*nodes, *edges = int32(len(c.topology.graph.ends)), int32(len(c.topology.graph.edges))
	}
}

// GraphGet gives back what GraphCreate was given.
func (call *Call) GraphGet(comm abi.Comm, indexRoom, edgesRoom int32, index, edges Array[int32]) {
	c := call.commWith(abi.GRAPH, comm)
	if !call.OK() {
		return
	}
	g := &c.topology.graph
	if int(indexRoom) < len(g.ends) || int(edgesRoom) < len(g.edges) {
		call.fail(abi.ERR_ARG, "maxindex is %d and maxedges %d, but the graph has %s and %s", indexRoom, edgesRoom, phrase.Count(len(g.ends), "node"), phrase.Count(len(g.edges), "edge"))
	}
	putList(call, index, indexRoom, g.ends)
	putList(call, edges, edgesRoom, g.edges)
}

func (call *Call) graphNeighbours(comm abi.Comm, rank int32) []int32 {
	if c := call.commWith(abi.GRAPH, comm); call.OK() && call.isRankAmong(c.Size(), "rank", rank) {
		return c.topology.graph.neighboursOf(int(rank))
	}
	return nil
}

// GraphNeighborsCount counts any rank's neighbours.
func (call *Call) GraphNeighborsCount(comm abi.Comm, rank int32, count *int32) {
	*count = int32(len(call.graphNeighbours(comm, rank)))
}

// GraphNeighbors lists any rank's neighbours.
func (call *Call) GraphNeighbors(comm abi.Comm, rank, room int32, neighbours Array[int32]) {
	putList(call, neighbours, room, call.graphNeighbours(comm, rank))
}
