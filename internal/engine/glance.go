package engine

// Calls that look and do not wait: Test and Iprobe.

import "time"

// tightLoop is the time between glances below which the program does little else.
const tightLoop = 20 * time.Microsecond

type glances struct {
	lastGlance time.Duration
	// polling says that the last glance came in a tight loop.
	polling bool
}

// glance polls once. A program that glances in a tight loop is the driver.
// So is one that glances often and leaves nothing under way. Any other leaves that to the background goroutine.
func (e *Engine) glance() {
	t := now()
	gap := t - e.lastGlance
	if e.polling = gap < tightLoop; e.polling {
		e.attend(t)
	}
	if e.pollAndCheck(t) {
		t = now()
	}
	if !e.polling && gap < nap/2 && !e.needsDriving() {
		e.attend(t)
	}
	e.lastGlance = t
	if e.failure != nil {
		e.tearDown()
	}
}

// needsDriving reports whether anything would suffer from being left until the next glance.
func (e *Engine) needsDriving() bool {
	return e.runs > 0 || e.hasChores() || e.isExpected() || e.isHastening() || e.isMoving()
}

// attend keeps the background goroutine out of a glancing program's way.
func (e *Engine) attend(t time.Duration) {
	if e.asleep && e.sleeper != nil {
		return
	}
	e.attended = true
	e.prolongNap(t)
	if e.asleep {
		e.Wake()
		e.disarm()
	}
}

// leaveEmptyHanded leaves the engine after a glance that found nothing.
func (e *Engine) leaveEmptyHanded() {
	e.recordVainGlance()
	yield := e.polling && (e.crowded || e.roused || e.contenders.Load() > 0)
	if yield {
		e.roused = false
	}
	e.unlock()
	if yield {
		e.config.Events.Yield()
	}
}
