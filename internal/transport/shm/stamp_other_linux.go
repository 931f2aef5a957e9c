//go:build !amd64

package shm

import "unsafe"

// fencer has nothing to do, as an atomic store is a fence too.
type fencer struct{}

func (fencer) fence() {}

func stamp(c *cell, value uint32) { c.stamp.Store(value) }

func prefetchForWriting(unsafe.Pointer, int) {}

func prefetchForReading(unsafe.Pointer, int) {}
