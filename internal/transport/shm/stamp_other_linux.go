//go:build !amd64

package shm

// fencer has nothing to do, as an atomic store is a fence too.
type fencer struct{}

func (fencer) fence() {}

func stamp(c *cell, value uint32) { c.stamp.Store(value) }

func prefetchForWriting(*cell) {}
