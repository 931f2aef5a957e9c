package shm

// A short message's time is mostly that of moving cache lines between two cores.
// Each is asked for before it is needed, so that it moves during other work.

import "unsafe"

const (
	// A writer looks so far ahead that a reader who has caught up does not take the lines back.
	prefetchCells = 6
	prefetchBytes = 512
	// Above these sizes, the processor's own prefetching does better.
	largestPrefetched = 4 << 10
	largestWatched    = 256
)

func (w *writer) prefetchCell(ahead uint64) {
	prefetchForWriting(unsafe.Pointer(&w.segment.cells[(w.cells+ahead)%cellCount]), 1)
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
	w.prefetchCell(0)
	if isWatched(size) {
		prefetchForWriting(w.dataAt(w.bytes), size)
	}
}

func isWatched(size int) bool { return inlineBytes < size && size <= largestWatched }
