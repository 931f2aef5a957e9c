package aggregator

// A long wait for a result may be for another rank that is late. What tells
// that from an aggregator that is stopped or cut off is whether it answers.

import (
	"fmt"
	"sync"
	"time"

	"github.com/manyrail/manyrail/internal/engine"
)

const (
	watchTick = 250 * time.Millisecond
	// Patience is how long either side of the switch waits for the other to show life.
	Patience = 4 * time.Second
)

var errSilent = fmt.Errorf("it has not answered for %v", Patience)

type watchdog struct {
	mu       sync.Mutex
	lastTick time.Time
	// silentTicks are counted in place of time, during which this rank may itself have been stopped.
	silentTicks      time.Duration
	question, answer engine.Handle
}

func (c *Client) await(transfer engine.Handle) error {
	for {
		select {
		case <-transfer.Done():
			_, err := transfer.Await()
			return err
		case <-time.After(watchTick):
			if !c.isAlive() {
				c.giveUp(errSilent)
			}
		}
	}
}

// isAlive keeps one question on its way, however many goroutines wait.
func (c *Client) isAlive() bool {
	w := &c.watchdog
	w.mu.Lock()
	defer w.mu.Unlock()
	if time.Since(w.lastTick) < watchTick {
		return true
	}
	w.lastTick = time.Now()
	if w.silentTicks++; collect(&w.question) && collect(&w.answer) {
		w.silentTicks = 0
		w.question, w.answer = c.send(c.aggregator, requestTag, nil), c.receive(c.aggregator, aliveTag, nil)
	}
	return w.silentTicks*watchTick < Patience
}

// collect frees a request if it is complete. If it failed, so have the transfers.
func collect(h *engine.Handle) (done bool) {
	if _, done, _ = h.Test(); done {
		*h = engine.Handle{}
	}
	return done
}
