package transport

import "sync"

// Grain divides every offset at which a transport cuts a message, so that no
// piece splits a number.
const Grain = 64

// Layout stands between a message's bytes and memory that is not one plain
// range, or that the bytes are combined with as they arrive.
type Layout interface {
	// Size is the message's length in bytes.
	Size() int
	// Pack fills piece with the message's bytes from offset on. It may be
	// asked for the same bytes again.
	Pack(piece []byte, offset int)
	// Unpack takes the message's bytes from offset on. Pieces come in any
	// order, and each byte exactly once.
	Unpack(piece []byte, offset int)
}

// Buffer is the memory of one message: its Layout, or else its Bytes.
type Buffer struct {
	Bytes  []byte
	Layout Layout
}

// Size is the message's length in bytes.
func (b *Buffer) Size() int {
	if b.Layout != nil {
		return b.Layout.Size()
	}
	return len(b.Bytes)
}

// Read fills piece with the message's bytes from offset on.
func (b *Buffer) Read(piece []byte, offset int) {
	if b.Layout != nil {
		b.Layout.Pack(piece, offset)
		return
	}
	copyInSlices(piece, b.Bytes[offset:offset+len(piece)])
}

// Write stores piece as the message's bytes from offset on.
func (b *Buffer) Write(piece []byte, offset int) {
	if b.Layout != nil {
		b.Layout.Unpack(piece, offset)
		return
	}
	copyInSlices(b.Bytes[offset:offset+len(piece)], piece)
}

// stage holds a piece between two layouts, and fits in a core's cache.
type stage [32 << 10]byte

var stages = sync.Pool{New: func() any { return new(stage) }}

// CopyFrom moves the first size bytes of another message into b.
func (b *Buffer) CopyFrom(from *Buffer, size int) {
	if size == 0 {
		return
	}
	if from.Layout == nil {
		b.Write(from.Bytes[:size], 0)
		return
	}
	stage := stages.Get().(*stage)
	defer stages.Put(stage)
	for offset := 0; offset < size; offset += len(stage) {
		piece := stage[:min(len(stage), size-offset)]
		from.Read(piece, offset)
		b.Write(piece, offset)
	}
}

// CopyShort is a copy that spares a message of one word the call.
func CopyShort(dst, src []byte) {
	if len(src) == 8 {
		*(*[8]byte)(dst) = [8]byte(src)
	} else {
		copy(dst, src)
	}
}

// MaxStep bounds one copy or raw system call, which Go cannot preempt.
const MaxStep = 1 << 20

func copyInSlices(dst, src []byte) {
	for len(src) > MaxStep {
		copyStep(dst, src[:MaxStep])
		dst, src = dst[MaxStep:], src[MaxStep:]
	}
	copy(dst, src)
}

// copyStep is a real call, because its prologue is where the collector can stop the loop.
//
//go:noinline
func copyStep(dst, src []byte) { copy(dst, src) }
