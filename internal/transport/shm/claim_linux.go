package shm

import "sync/atomic"

// claim shares the pieces of one direct copy between two ranks. The receiver
// takes them from the front and the sender from the back, so that an absent
// side delays nothing, and each tends to keep to its own half of the buffer.
type claim struct {
	// open holds a generation, and the range of pieces that nobody has taken.
	open atomic.Uint64
	// helped counts the pieces that the sender has finished, plus helpFailed for each that it could not copy.
	helped atomic.Uint64
}

const (
	pieceBits = 24
	pieceMask = 1<<pieceBits - 1
	// A request for help is read before the ring has gone round, long before a generation comes again.
	generationMask = 1<<(64-2*pieceBits) - 1
	helpFailed     = 1 << 32
)

func (c *claim) reset(pieces int) (generation uint32) {
	generation = uint32(c.open.Load()>>(2*pieceBits)+1) & generationMask
	c.helped.Store(0)
	c.open.Store(uint64(generation)<<(2*pieceBits) | uint64(pieces))
	return generation
}

func openRange(word uint64) (front, back int) {
	return int(word >> pieceBits & pieceMask), int(word & pieceMask)
}

// takeFront returns the first of at most count pieces, and how many it took.
func (c *claim) takeFront(count int) (first, taken int) {
	for {
		word := c.open.Load()
		front, back := openRange(word)
		taken = min(count, back-front)
		if taken == 0 || c.open.CompareAndSwap(word, word+uint64(taken)<<pieceBits) {
			return front, taken
		}
	}
}

func (c *claim) takeBack(generation uint32) (piece int, ok bool) {
	for {
		word := c.open.Load()
		front, back := openRange(word)
		if uint32(word>>(2*pieceBits)) != generation || front == back {
			return 0, false
		}
		if c.open.CompareAndSwap(word, word-1) {
			return back - 1, true
		}
	}
}

// settled reports, once no piece is open, whether the sender has finished all that it took.
func (c *claim) settled(pieces int) (settled, failed bool) {
	_, back := openRange(c.open.Load())
	helped := c.helped.Load()
	return int(uint32(helped)) == pieces-back, helped >= helpFailed
}
