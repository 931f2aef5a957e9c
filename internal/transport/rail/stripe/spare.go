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

// stage holds one packet's payload, in a spare. If lanes kept theirs, each would grow to its longest chunk.
type stage struct {
	// bytes is the beginning of what spare points to.
	bytes []byte
	spare *[]byte
}

// resize keeps the contents unless the stage must grow.
func (s *stage) resize(n int) []byte {
	if n > cap(s.bytes) {
		s.release()
		s.spare = takeStage(n)
		s.bytes = *s.spare
	}
	s.bytes = s.bytes[:n]
	return s.bytes
}

func (s *stage) release() {
	if s.spare != nil {
		giveStage(s.spare)
		*s = stage{}
	}
}

// keptStages are the longest that have been used. The pools alone would allocate whenever a goroutine changes processor.
var keptStages struct {
	sync.Mutex
	spares [2]*[]byte
}

func takeStage(leastBytes int) *[]byte {
	keptStages.Lock()
	defer keptStages.Unlock()
	for i, spare := range keptStages.spares {
		if spare != nil && len(*spare) >= leastBytes {
			keptStages.spares[i] = nil
			return spare
		}
	}
	return takeSpare(leastBytes)
}

func giveStage(spare *[]byte) {
	keptStages.Lock()
	defer keptStages.Unlock()
	for i, kept := range keptStages.spares {
		if spare != nil && (kept == nil || len(*kept) < len(*spare)) {
			keptStages.spares[i], spare = spare, kept
		}
	}
	giveSpare(spare)
}
