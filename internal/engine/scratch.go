package engine

import (
	"sync"

	"github.com/manyrail/manyrail/internal/transport"
)

// keptScratchBytes is the most that stays with a run's record. More goes to a
// pool, which the collector empties once such calls have stopped.
const keptScratchBytes = 64 << 10

var spareScratch sync.Pool

// scratch is a run's working memory.
type scratch struct {
	bytes []byte
	// pooled holds bytes, if they are long.
	pooled *[]byte
}

func (s *scratch) reserve(need int) {
	if need <= len(s.bytes) {
		return
	}
	need = (need + transport.Grain - 1) &^ (transport.Grain - 1)
	if need <= keptScratchBytes {
		s.bytes = make([]byte, need)
		return
	}
	if s.pooled, _ = spareScratch.Get().(*[]byte); s.pooled == nil || len(*s.pooled) < need {
		s.pooled = new(make([]byte, need))
	}
	s.bytes = *s.pooled
}

func (s *scratch) trim() {
	if s.pooled != nil {
		spareScratch.Put(s.pooled)
		*s = scratch{}
	}
}
