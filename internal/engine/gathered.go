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
		t := now()
		if e.isNeglected(t) {
			delay, e.attended = 0, true // it polls once, and naps again
		}
		e.endNapIn(t, delay)
	}
}

// isNeglected reports that nobody has driven for a while. A program that only sends must not put the nap's end off for ever.
func (e *Engine) isNeglected(t time.Duration) bool { return t-e.lastCheck > 2*nap }

// Flush is for a wait that needs nothing else of the engine.
func (e *Engine) Flush() {
	e.lock()
	e.sendGathered()
	e.unlock()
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
	if t := now(); !e.isNeglected(t) {
		e.prolongNap(t)
	}
}
