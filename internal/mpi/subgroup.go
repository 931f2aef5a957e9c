package mpi

import "github.com/manyrail/manyrail/internal/mpi/abi"

// selection is the members of a group that a call names, each once.
type selection struct {
	from     *group
	members  []int32
	isChosen map[int32]bool
}

// choose reports false if the process was chosen before.
func (s *selection) choose(rank int32) bool {
	process := s.from.members[rank]
	if s.isChosen[process] {
		return false
	}
	s.members, s.isChosen[process] = append(s.members, process), true
	return true
}

func (s *selection) others() []int32 {
	return s.from.without(func(process int32) bool { return s.isChosen[process] })
}

func (call *Call) selectRanks(handle abi.Group, n int32, ranks Array[int32]) *selection {
	s := &selection{from: call.group(handle), isChosen: map[int32]bool{}}
	for _, rank := range listOf(call, ranks, n) {
		if call.isRankAmong(len(s.from.members), ranks.Name, rank) && !s.choose(rank) {
			call.fail(abi.ERR_RANK, "ranks has the value %d twice", rank)
		}
	}
	return s
}

func (call *Call) selectRanges(handle abi.Group, n int32, ranges Array[[3]int32]) *selection {
	s := &selection{from: call.group(handle), isChosen: map[int32]bool{}}
	for i, triplet := range listOf(call, ranges, n) {
		first, last, stride := int(triplet[0]), int(triplet[1]), int(triplet[2])
		if stride == 0 || (last-first)*stride < 0 {
			call.fail(abi.ERR_ARG, "range %d cannot get from %d to %d by a stride of %d", i, first, last, stride)
			break
		}
		for rank := first; (last-rank)*stride >= 0 && call.OK(); rank += stride {
			if rank < 0 || rank >= len(s.from.members) {
				call.fail(abi.ERR_ARG, "range %d names rank %d, but the size is %d, and ranks count from 0", i, rank, len(s.from.members))
			} else if !s.choose(int32(rank)) {
				call.fail(abi.ERR_ARG, "range %d names rank %d, which an earlier one has", i, rank)
			}
		}
	}
	return s
}

// GroupIncl has the given ranks, in that order.
func (call *Call) GroupIncl(handle abi.Group, n int32, ranks Array[int32], made *abi.Group) {
	if s := call.selectRanks(handle, n, ranks); call.OK() {
		*made = newGroup(s.members)
	}
}

// GroupExcl has all but the given ranks.
func (call *Call) GroupExcl(handle abi.Group, n int32, ranks Array[int32], made *abi.Group) {
	if s := call.selectRanks(handle, n, ranks); call.OK() {
		*made = newGroup(s.others())
	}
}

// GroupRangeIncl takes each range as a first rank, a last and a stride.
func (call *Call) GroupRangeIncl(handle abi.Group, n int32, ranges Array[[3]int32], made *abi.Group) {
	if s := call.selectRanges(handle, n, ranges); call.OK() {
		*made = newGroup(s.members)
	}
}

// GroupRangeExcl has the ranks that GroupRangeIncl would leave.
func (call *Call) GroupRangeExcl(handle abi.Group, n int32, ranges Array[[3]int32], made *abi.Group) {
	if s := call.selectRanges(handle, n, ranges); call.OK() {
		*made = newGroup(s.others())
	}
}
