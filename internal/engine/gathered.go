package engine

// A transport may gather the messages of a burst, to send them together. They
// leave when the program waits or polls, or else by the background goroutine.

import "time"

// FlushWithin implements transport.Sink.
func (e *Engine) FlushWithin(delay time.Duration) {
	e.gathered = true
	if e.asleep {
		e.Wake()
	}
	if e.napping && e.failure == nil {
		e.endNapIn(now(), delay)
	}
}

func (e *Engine) sendGathered() {
	if e.gathered {
		e.flush()
	}
}

func (e *Engine) flush() {
	e.gathered = false
	if e.failure != nil {
		return
	}
	for _, t := range e.transports {
		t.Flush()
	}
	e.prolongNap(now())
}
