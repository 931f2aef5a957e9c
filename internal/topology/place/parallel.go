package place

import "github.com/manyrail/manyrail/internal/topology/workers"

// mostWorkers bounds memory, since each has room for a search of its own.
const mostWorkers = 16

// collect returns the results of tasks that need no worker, in their order.
func collect[T any](count int, do func(task int) T) []T {
	results := make([]T, count)
	workers.Do(count, mostWorkers, func() func(int) { return func(task int) { results[task] = do(task) } })
	return results
}

// fromEach gives each task a search to use.
func (r *roads) fromEach(count int, do func(s *search, task int)) {
	workers.Do(count, mostWorkers, func() func(int) {
		s := r.newSearch()
		return func(task int) { do(s, task) }
	})
}
