package stripe

import (
	"math/bits"
	"sync"
)

// keptStreamBytes is the largest buffer that an empty inStream holds on to. It
// shares larger ones with those of other peers, or each would keep its peak.
const keptStreamBytes = 16 << 10

// spares holds buffers by the logarithm of their length.
var spares [bits.UintSize]sync.Pool

func takeSpare(leastBytes int) *[]byte {
	class := bits.Len(uint(leastBytes - 1))
	if spare, ok := spares[class].Get().(*[]byte); ok {
		return spare
	}
	spare := make([]byte, 1<<class)
	return &spare
}

func giveSpare(spare *[]byte) {
	if spare != nil {
		spares[bits.Len(uint(len(*spare)-1))].Put(spare)
	}
}
