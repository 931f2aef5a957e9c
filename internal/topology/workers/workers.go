// Package workers shares numbered tasks among goroutines.
package workers

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Do begins tasks 0 to count-1 in that order, and waits for all. Each goroutine gets its own worker, so most bounds memory.
func Do(count, most int, newWorker func() func(task int)) {
	var taken atomic.Int64
	var goroutines sync.WaitGroup
	for range min(count, most, runtime.GOMAXPROCS(0)) {
		goroutines.Go(func() {
			do := newWorker()
			for task := int(taken.Add(1)) - 1; task < count; task = int(taken.Add(1)) - 1 {
				do(task)
			}
		})
	}
	goroutines.Wait()
}
