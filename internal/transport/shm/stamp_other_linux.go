//go:build !amd64

package shm

// stamper writes a cell's stamp, followed by a full fence.
type stamper struct{}

func (stamper) stamp(c *cell, value uint32) { c.stamp.Store(value) }

func prefetchForWriting(*cell) {}
