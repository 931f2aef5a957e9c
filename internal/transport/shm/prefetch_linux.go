package shm

// A short message's time is mostly that of moving cache lines between two cores.
// Each is asked for before it is needed, so that it moves during other work.

import "unsafe"

const (
	// After longestExchange cells in a row, a writer keeps from leastOwned to mostOwned of the next in its cache.
	longestExchange, leastOwned, mostOwned = 4, 16, 64
	// A reader who is behind asks for the cell that is readAhead on.
	readAhead = 3
	// A writer looks so far ahead that a reader who has caught up does not take the lines back.
	prefetchBytes = 512
	// Above these sizes, the processor's own prefetching does better.
	largestPrefetched = 4 << 10
	largestWatched    = 256
)

// ownCells writes to free cells, so that one fence waits for all their lines and the next fences for none.
// A prefetch does not do that on processors that are content with the shared copy from the last turn.
func (w *writer) ownCells() {
	from := max(w.owned, w.cells+2)
	if w.owned = w.cells + mostOwned; w.owned > w.cellLimit {
		w.refresh()
	}
	for position := from; position < min(w.owned, w.cellLimit); position++ {
		w.cellAt(position).length = 0
	}
}

func (r *reader) prefetchCells() {
	for r.fetched = max(r.fetched, r.cells); r.fetched < r.cells+readAhead; {
		r.fetched++
		prefetchForReading(unsafe.Pointer(r.cellAt(r.fetched)), 1)
	}
}

func (e *end) dataAt(position uint64) unsafe.Pointer {
	return unsafe.Pointer(&e.data[position&(e.circle-1)])
}

// watchData spins for a cell, and keeps the lines of its payload coming meanwhile, so that the two arrive together.
func (r *reader) watchData(size int) bool {
	start, _ := r.placeData(size)
	for range catchLooks {
		prefetchForReading(r.dataAt(start), size)
		if awaitStamp(r.cell(), uint32(r.cells+1), 1) {
			return true
		}
	}
	return false
}

// expectReply takes the lines of the next message from the peer, who spins on them.
// They travel while the peer's own message returns to the program.
func (w *writer) expectReply(size int) {
	if w.segment == nil {
		return
	}
	w.unanswered = 0
	prefetchForWriting(unsafe.Pointer(w.cell()), 1)
	if isWatched(size) {
		prefetchForWriting(w.dataAt(w.bytes), size)
	}
}

func isWatched(size int) bool { return inlineBytes < size && size <= largestWatched }
