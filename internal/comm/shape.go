package comm

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/manyrail/manyrail/internal/collective"
)

// shape is what a call's plan depends on, apart from its blocks.
type shape struct {
	count, elemBytes, root int
	// reduction is a Reduction's Name.
	reduction                            uint32
	kind                                 collective.Kind
	purpose                              Purpose
	inPlace, usersFunction, takesShorter bool
}

// uneven reports whether the call has blocks.
func (s *shape) uneven() bool {
	switch s.kind {
	case collective.Gatherv, collective.Scatterv, collective.Allgatherv, collective.Alltoallv, collective.ReduceScatter:
		return true
	}
	return false
}

func (s *shape) hasRoot() bool {
	switch s.kind {
	case collective.Bcast, collective.Reduce, collective.Gather, collective.Gatherv, collective.Scatter, collective.Scatterv:
		return true
	}
	return false
}

var errOverlap = errors.New("dst and src overlap in part; pass the same slice for both, or separate ones")

// measure checks a call's root and buffers, and sets its shape and, if it has
// any, its blocks. It returns the memory that the schedule knows as Dst.
func (seat *seat) measure(call *Collective, s *shape, blocks *blockLists) (dst []byte, err error) {
	if !seat.has(call.Root) {
		return nil, seat.badRank("root", call.Root)
	}
	*s = shape{
		elemBytes: max(call.ElemBytes, 1), root: call.Root, reduction: call.Reduction.Name,
		kind: call.Kind, usersFunction: call.Reduction.isUsers(), purpose: call.Purpose, takesShorter: call.TakesShorter,
	}
	if s.uneven() {
		return seat.measureUneven(call, s, blocks)
	}
	dst, src, isRoot := call.Dst, call.Src, seat.rank == call.Root
	switch call.Kind {
	case collective.Barrier, collective.Bcast:
		s.count = len(dst) / s.elemBytes
	case collective.Gather, collective.Allgather:
		if s.count = len(src) / s.elemBytes; isRoot || call.Kind == collective.Allgather {
			s.inPlace, err = seat.checkEqualShares("dst", dst, "src", src, s.elemBytes)
		}
	case collective.Scatter:
		if s.count = len(dst) / s.elemBytes; isRoot {
			s.inPlace, err = seat.checkEqualShares("src", src, "dst", dst, s.elemBytes)
		}
	default:
		if s.count = len(src) / s.elemBytes; call.Kind == collective.Reduce && !isRoot {
			break
		}
		if len(dst) != len(src) {
			return nil, fmt.Errorf("dst has %d elements and src has %d; they must be equally long", len(dst)/s.elemBytes, s.count)
		}
		if s.inPlace = Overlap(dst, src); s.inPlace && &dst[0] != &src[0] {
			return nil, errOverlap
		}
		if call.Kind == collective.Alltoall {
			if s.count%seat.size != 0 {
				return nil, fmt.Errorf("src has %d elements, which do not divide among %d ranks", s.count, seat.size)
			}
			s.count /= seat.size
		}
	}
	return dst, err
}

// checkEqualShares checks that one buffer has a share as long as another for each rank.
func (seat *seat) checkEqualShares(allName string, all []byte, ownName string, own []byte, elemBytes int) (inPlace bool, err error) {
	if each := len(own) / elemBytes; len(all) != len(own)*seat.size {
		return false, fmt.Errorf("%s has %d elements, but needs %d: %d for each of %d ranks", allName, len(all)/elemBytes, each*seat.size, each, seat.size)
	}
	return checkHome(allName, all, ownName, own, seat.rank*len(own))
}

// checkHome reports whether own lies within all, which it may do only at one offset.
func checkHome(allName string, all []byte, ownName string, own []byte, offset int) (inPlace bool, err error) {
	if inPlace = Overlap(all, own); inPlace && &all[offset] != &own[0] {
		return false, fmt.Errorf("%s overlaps %s, but is not this rank's block of it", ownName, allName)
	}
	return inPlace, nil
}

// Overlap reports whether two slices share a byte.
func Overlap(a, b []byte) bool {
	return len(a) > 0 && len(b) > 0 && address(a) < address(b)+uintptr(len(b)) && address(b) < address(a)+uintptr(len(a))
}

func address(b []byte) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(b))) }
