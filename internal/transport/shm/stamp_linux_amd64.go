package shm

import (
	"sync/atomic"
	"unsafe"
)

// fencer keeps later reads behind a stamp.
type fencer struct{ word atomic.Uint32 }

func (f *fencer) fence() { f.word.Store(0) }

// stamp uses a plain store, which this processor and Go's compiler keep behind
// the earlier ones. It leaves with them in one burst. An atomic store would
// wait for them first, and meanwhile lose the line to the spinning reader.
func stamp(c *cell, value uint32) { *(*uint32)(unsafe.Pointer(&c.stamp)) = value }

// catchLooks makes a catch last some two microseconds.
const catchLooks = 100

// awaitStamp pauses after each look. A reader who looks without a pause takes the line back
// from the writer before that has written, and a message then takes a quarter longer.
//
//go:noescape
func awaitStamp(c *cell, value uint32, looks int) bool

//go:noescape
func prefetchForWriting(start unsafe.Pointer, bytes int)

//go:noescape
func prefetchForReading(start unsafe.Pointer, bytes int)

const canBypass = true

// copyPastCaches copies a positive multiple of 64 bytes to the start of a line, ahead of any later store.
//
//go:noescape
func copyPastCaches(to, from *byte, bytes int)
