package join

import (
	"sync"

	"github.com/manyrail/manyrail/internal/cluster"
)

// outbox holds notices on their way to the launcher, so that posting one never blocks.
type outbox struct {
	delivering sync.Mutex // keeps the order among flushes

	mu      sync.Mutex
	waiting []cluster.Notice
}

func (o *outbox) post(notice cluster.Notice, to launcher) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.waiting = append(o.waiting, notice); len(o.waiting) == 1 {
		go o.flush(to)
	}
}

// flush returns once all that was posted before it has been delivered.
func (o *outbox) flush(to launcher) {
	o.delivering.Lock()
	defer o.delivering.Unlock()
	o.mu.Lock()
	batch := o.waiting
	o.waiting = nil
	o.mu.Unlock()
	for _, notice := range batch {
		to.notify(notice)
	}
}
