package aggregator

import "sync"

// budgetBytes bounds the aggregator's buffers, in a job of up to 256 hosts.
const budgetBytes = 64 << 20

// budget lends buffers for chunks. It makes them only when none is spare.
type budget struct {
	// taking keeps two takers from each holding a part of what they need.
	taking sync.Mutex
	unmade int
	spare  chan []byte
}

func newBudget(hosts int) *budget {
	buffers := max(budgetBytes/chunkBytes, 2*hosts)
	return &budget{unmade: buffers, spare: make(chan []byte, buffers)}
}

// take waits for count buffers of this length.
func (b *budget) take(count, bytes int) [][]byte {
	b.taking.Lock()
	defer b.taking.Unlock()
	buffers := make([][]byte, count)
	for i := range buffers {
		if len(b.spare) == 0 && b.unmade > 0 {
			b.unmade--
			b.put(make([]byte, chunkBytes))
		}
		buffers[i] = (<-b.spare)[:bytes]
	}
	return buffers
}

func (b *budget) put(buffer []byte) { b.spare <- buffer }
