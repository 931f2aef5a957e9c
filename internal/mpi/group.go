package mpi

import (
	"slices"
	"sync"

	"github.com/manyrail/manyrail/internal/mpi/abi"
)

// group is what an MPI_Group stands for. It never changes, so handles and communicators share it.
type group struct {
	// members has each rank's process, which is its rank in the job.
	members []int32
	// ranks is the reverse, made when it is first needed.
	ranks     map[int32]int32
	makeRanks sync.Once
}

var (
	groups     = handles[abi.Group, group]{null: abi.GROUP_NULL}
	emptyGroup group
)

// rankOf returns MPI_UNDEFINED for a process that is no member.
func (g *group) rankOf(process int32) int32 {
	if int(process) < len(g.members) && g.members[process] == process {
		return process
	}
	g.makeRanks.Do(func() {
		g.ranks = make(map[int32]int32, len(g.members))
		for rank, member := range g.members {
			g.ranks[member] = int32(rank)
		}
	})
	if rank, isMember := g.ranks[process]; isMember {
		return rank
	}
	return abi.UNDEFINED
}

func (g *group) has(process int32) bool   { return g.rankOf(process) != abi.UNDEFINED }
func (g *group) lacks(process int32) bool { return !g.has(process) }

func (g *group) without(unwanted func(process int32) bool) []int32 {
	return slices.DeleteFunc(slices.Clone(g.members), unwanted)
}

func (g *group) compare(other *group) int32 {
	switch {
	case slices.Equal(g.members, other.members):
		return abi.IDENT
	case len(g.members) == len(other.members) && !slices.ContainsFunc(g.members, other.lacks):
		return abi.SIMILAR
	}
	return abi.UNEQUAL
}

func (c *communicator) group() *group {
	g := c.knownGroup.Load()
	if g == nil {
		g = &group{members: make([]int32, c.Size())}
		for rank := range g.members {
			g.members[rank] = int32(c.JobRank(rank))
		}
		c.knownGroup.Store(g)
	}
	return g
}

func (call *Call) group(handle abi.Group) *group {
	if handle == abi.GROUP_EMPTY {
		return &emptyGroup
	}
	g := groups.get(handle)
	if g == nil {
		call.fail(abi.ERR_GROUP, "%s", groups.whyUnknown(handle, "MPI_GROUP_NULL"))
	}
	return g
}

func newGroup(members []int32) abi.Group {
	if len(members) == 0 {
		return abi.GROUP_EMPTY
	}
	return groups.add(&group{members: members})
}

// CommGroup gives a new handle each time.
func (call *Call) CommGroup(comm abi.Comm, made *abi.Group) {
	if c := call.comm(comm); call.OK() {
		*made = groups.add(c.group())
	}
}

// GroupFree also takes MPI_GROUP_EMPTY, which any constructor may have given.
func (call *Call) GroupFree(handle *abi.Group) {
	if call.group(*handle); call.OK() {
		if *handle != abi.GROUP_EMPTY {
			groups.remove(*handle)
		}
		*handle = abi.GROUP_NULL
	}
}

// GroupSize counts the members.
func (call *Call) GroupSize(handle abi.Group, size *int32) {
	if g := call.group(handle); call.OK() {
		*size = int32(len(g.members))
	}
}

// GroupRank gives the caller's rank, or MPI_UNDEFINED.
func (call *Call) GroupRank(handle abi.Group, rank *int32) {
	if g := call.group(handle); call.OK() {
		*rank = g.rankOf(int32(world.Load().Rank()))
	}
}

// GroupTranslateRanks leaves MPI_PROC_NULL as it is.
func (call *Call) GroupTranslateRanks(first abi.Group, n int32, ranks Array[int32], second abi.Group, translated Array[int32]) {
	from, to := call.group(first), call.group(second)
	in, out := listOf(call, ranks, n), listOf(call, translated, n)
	for i, rank := range in {
		switch {
		case !call.OK():
			return
		case rank == abi.PROC_NULL:
			out[i] = rank
		case call.isRankAmong(len(from.members), ranks.Name, rank):
			out[i] = to.rankOf(from.members[rank])
		}
	}
}

// listOf is Array.slice for groups and topologies, where a negative length is MPI_ERR_ARG.
func listOf[T any](call *Call, list Array[T], length int32) []T {
	if length < 0 {
		call.fail(abi.ERR_ARG, "%s cannot have %d elements", list.Name, length)
	}
	return list.slice(call, int(length))
}

// isRankAmong fails the call if the answer is no.
func (call *Call) isRankAmong(size int, parameter string, rank int32) bool {
	if rank < 0 || int(rank) >= size {
		call.fail(abi.ERR_RANK, "%s has the value %d, but the size is %d, and ranks count from 0", parameter, rank, size)
	}
	return call.OK()
}

// GroupCompare tells how alike two groups are.
func (call *Call) GroupCompare(first, second abi.Group, result *int32) {
	if a, b := call.group(first), call.group(second); call.OK() {
		*result = a.compare(b)
	}
}

// GroupUnion has the first group's members, and then the second's others.
func (call *Call) GroupUnion(first, second abi.Group, made *abi.Group) {
	if a, b := call.group(first), call.group(second); call.OK() {
		*made = newGroup(slices.Concat(a.members, b.without(a.has)))
	}
}

// GroupIntersection keeps the first group's order.
func (call *Call) GroupIntersection(first, second abi.Group, made *abi.Group) {
	if a, b := call.group(first), call.group(second); call.OK() {
		*made = newGroup(a.without(b.lacks))
	}
}

// GroupDifference keeps the first group's order.
func (call *Call) GroupDifference(first, second abi.Group, made *abi.Group) {
	if a, b := call.group(first), call.group(second); call.OK() {
		*made = newGroup(a.without(b.has))
	}
}
