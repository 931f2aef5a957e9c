package route

import "github.com/manyrail/manyrail/internal/topology/workers"

const (
	mostBatches = 48
	// mostWorkers bounds memory, since each has sums for every link.
	mostWorkers = 12
	// leastBatchArcs is the work that is worth a batch of its own.
	leastBatchArcs = 1 << 17
)

// worker follows the paths from some sources, and keeps sums of its own.
type worker interface {
	follow(source int)
	// handOver adds the worker's sums to the result, and clears them.
	handOver()
}

// followAll cuts the sources into batches that do not depend on the CPUs, and hands over their sums in order, so that
// the rounding is always the same.
func (g *Graph) followAll(sources int, newWorker func() worker) {
	batches := min(sources, mostBatches, 1+sources*len(g.to)/leastBatchArcs)
	turn := make([]chan struct{}, batches+1)
	for i := range turn {
		turn[i] = make(chan struct{})
	}
	close(turn[0])
	workers.Do(batches, mostWorkers, func() func(int) {
		w := newWorker()
		return func(batch int) {
			for source := batch * sources / batches; source < (batch+1)*sources/batches; source++ {
				w.follow(source)
			}
			<-turn[batch]
			w.handOver()
			close(turn[batch+1])
		}
	})
}
