package engine

// The driver that has tired of spinning.

// sleep blocks until a transport has work, and reports whether the sleeper
// was displaced. r is nil for the background goroutine.
func (e *Engine) sleep(r *request) (displaced bool) {
	if !e.arm() {
		return false
	}
	e.asleep, e.sleeper = true, r
	e.mu.Unlock()
	e.config.Events.Sleep(r != nil)
	e.lock()
	e.passed(false)
	displaced = e.displaced
	e.asleep, e.sleeper, e.interrupted, e.displaced = false, nil, false, false
	e.limitNap()
	if e.failure == nil {
		e.disarm()
		e.config.Events.Dispatch()
		e.passed(true)
	}
	return displaced
}

func (e *Engine) arm() bool {
	e.sendGathered()
	e.armed = true
	for _, t := range e.transports {
		if !t.Arm() {
			e.disarm()
			return false
		}
	}
	// Arming may itself have finished a transfer.
	if e.stop || e.hasChores() || e.failure != nil {
		e.stop = false
		e.disarm()
		return false
	}
	return true
}

func (e *Engine) disarm() {
	if !e.armed {
		return
	}
	e.armed = false
	for _, t := range e.transports {
		t.Disarm()
	}
}

// Wake implements transport.Sink.
func (e *Engine) Wake() {
	if e.asleep && !e.interrupted {
		e.interrupted = true
		e.config.Events.Interrupt()
	}
}
