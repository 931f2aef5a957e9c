package shm

import (
	"sync/atomic"
	"unsafe"
)

// stamper writes a cell's stamp, followed by a full fence.
type stamper struct{ fence atomic.Uint32 }

// stamp uses a plain store, which this processor and Go's compiler keep behind
// the earlier ones. It leaves with them in one burst. An atomic store would
// wait for them first, and meanwhile lose the line to the spinning reader.
func (s *stamper) stamp(c *cell, value uint32) {
	*(*uint32)(unsafe.Pointer(&c.stamp)) = value
	s.fence.Store(0)
}

//go:noescape
func prefetchForWriting(c *cell)
