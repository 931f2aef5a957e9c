//go:build !amd64

package shm

import "unsafe"

// fencer has nothing to do, as an atomic store is a fence too.
type fencer struct{}

func (fencer) fence() {}

func stamp(c *cell, value uint32) { c.stamp.Store(value) }

const catchLooks = 1000

func awaitStamp(c *cell, value uint32, looks int) bool {
	for range looks {
		if c.stamp.Load() == value {
			return true
		}
	}
	return false
}

func prefetchForWriting(unsafe.Pointer, int) {}

func prefetchForReading(unsafe.Pointer, int) {}

const canBypass = false

func copyPastCaches(to, from *byte, bytes int) {
	copy(unsafe.Slice(to, bytes), unsafe.Slice(from, bytes))
}
