package view

import "unsafe"

// direction says whether bytes go from memory to a piece of the message, or back.
type direction bool

const (
	pack   direction = false
	unpack direction = true
)

// move copies as many bytes as both slices have, and returns the number.
func (way direction) move(memory, piece []byte) int {
	if way == pack {
		return copy(piece, memory)
	}
	return copy(memory, piece)
}

// block is the sizes with loops of their own, where a call to copy would cost
// several times as much as the move. Arrays of bytes need no alignment.
type block interface {
	[1]byte | [2]byte | [4]byte | [8]byte | [12]byte | [16]byte | [24]byte | [32]byte
}

// copyStrided copies count blocks, at least one.
func copyStrided(dst []byte, dstStride int, src []byte, srcStride, count, blockBytes int) {
	// These two checks cover every block.
	_, _ = dst[(count-1)*dstStride+blockBytes-1], src[(count-1)*srcStride+blockBytes-1]
	to, from := unsafe.Pointer(&dst[0]), unsafe.Pointer(&src[0])
	switch blockBytes {
	case 1:
		copyBlocks[[1]byte](to, dstStride, from, srcStride, count)
	case 2:
		copyBlocks[[2]byte](to, dstStride, from, srcStride, count)
	case 4:
		copyBlocks[[4]byte](to, dstStride, from, srcStride, count)
	case 8:
		copyBlocks[[8]byte](to, dstStride, from, srcStride, count)
	case 12:
		copyBlocks[[12]byte](to, dstStride, from, srcStride, count)
	case 16:
		copyBlocks[[16]byte](to, dstStride, from, srcStride, count)
	case 24:
		copyBlocks[[24]byte](to, dstStride, from, srcStride, count)
	case 32:
		copyBlocks[[32]byte](to, dstStride, from, srcStride, count)
	default:
		for i := range count {
			copy(dst[i*dstStride:][:blockBytes], src[i*srcStride:])
		}
	}
}

func copyBlocks[B block](to unsafe.Pointer, toStride int, from unsafe.Pointer, fromStride, count int) {
	for i := range count {
		*(*B)(unsafe.Add(to, i*toStride)) = *(*B)(unsafe.Add(from, i*fromStride))
	}
}

// moveListed moves the blocks at starts, all of which lie within memory.
func moveListed(memory, piece []byte, starts []int, blockBytes int, way direction) {
	piece = piece[:len(starts)*blockBytes]
	switch blockBytes {
	case 1:
		moveBlocks[[1]byte](memory, piece, starts, way)
	case 2:
		moveBlocks[[2]byte](memory, piece, starts, way)
	case 4:
		moveBlocks[[4]byte](memory, piece, starts, way)
	case 8:
		moveBlocks[[8]byte](memory, piece, starts, way)
	case 12:
		moveBlocks[[12]byte](memory, piece, starts, way)
	case 16:
		moveBlocks[[16]byte](memory, piece, starts, way)
	case 24:
		moveBlocks[[24]byte](memory, piece, starts, way)
	case 32:
		moveBlocks[[32]byte](memory, piece, starts, way)
	default:
		for i, start := range starts {
			way.move(memory[start:start+blockBytes], piece[i*blockBytes:])
		}
	}
}

func moveBlocks[B block](memory, piece []byte, starts []int, way direction) {
	base := unsafe.Pointer(unsafe.SliceData(memory))
	blocks := unsafe.Slice((*B)(unsafe.Pointer(unsafe.SliceData(piece))), len(starts))
	if way == pack {
		for i, start := range starts {
			blocks[i] = *(*B)(unsafe.Add(base, start))
		}
		return
	}
	for i, start := range starts {
		*(*B)(unsafe.Add(base, start)) = blocks[i]
	}
}
