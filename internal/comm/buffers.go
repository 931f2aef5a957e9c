package comm

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/manyrail/manyrail/internal/collective"
)

var errOverlap = errors.New("dst and src overlap in part; pass the same slice for both, or separate ones")

// checkBuffers checks a collective's root and lengths, and sets the shape's Count and InPlace.
func (c *Comm) checkBuffers(call *Collective, shape *collective.Call) error {
	if !c.has(call.Root) {
		return c.badRank("root", call.Root)
	}
	ranks := len(c.members)
	dst, src := len(call.Dst)/shape.ElemBytes, len(call.Src)/shape.ElemBytes
	shape.Count = src
	// home is the part of dst that src is when the call is in place.
	home := call.Dst
	switch {
	case call.Kind == collective.Barrier || call.Kind == collective.Bcast:
		shape.Count = dst
		return nil
	case call.Kind == collective.Reduce && c.rank != call.Root:
		return nil
	case call.Kind == collective.Allgather:
		if dst != src*ranks {
			return fmt.Errorf("dst has %d elements, but needs %d: %d from each of %d ranks", dst, src*ranks, src, ranks)
		}
		home = call.Dst[c.rank*len(call.Src):]
	case dst != src:
		return fmt.Errorf("dst has %d elements and src has %d; they must be equally long", dst, src)
	case call.Kind == collective.Alltoall:
		if shape.Count = src / ranks; src%ranks != 0 {
			return fmt.Errorf("src has %d elements, which do not divide among %d ranks", src, ranks)
		}
	}
	if shape.InPlace = overlap(call.Dst, call.Src); shape.InPlace && &home[0] != &call.Src[0] {
		if call.Kind == collective.Allgather {
			return errors.New("src overlaps dst, but is not this rank's block of it")
		}
		return errOverlap
	}
	return nil
}

func overlap(a, b []byte) bool {
	return len(a) > 0 && len(b) > 0 &&
		uintptr(unsafe.Pointer(&a[0])) <= uintptr(unsafe.Pointer(&b[len(b)-1])) &&
		uintptr(unsafe.Pointer(&b[0])) <= uintptr(unsafe.Pointer(&a[len(a)-1]))
}
