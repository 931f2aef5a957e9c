package engine

// The background goroutine naps while the program drives, and takes over when
// a nap has passed without it. A driver keeps putting the end of the nap off,
// so that neither starting a request nor waiting for one wakes another thread.

import "time"

const nap = time.Millisecond

type background struct {
	// attended is set by the program's waits, and cleared before each nap.
	attended bool
	// napEnds is 0 if the nap has no end, because a waiting goroutine sleeps.
	napEnds time.Duration
	napping bool
	stopped chan struct{}

	pin       func()
	dedicated bool
}

// runBackground drives whenever the program does not, until the engine ends.
func (e *Engine) runBackground() {
	defer close(e.stopped)
	if e.pin != nil {
		e.pin()
	}
	e.lock()
	for e.failure == nil {
		switch {
		case e.asleep:
			e.takeNap()
		case e.dedicated && (e.attended || e.spinning):
			e.attended = false
			e.watchProgram()
		case e.dedicated:
			e.driveDedicated()
		case e.attended || e.spinning:
			e.attended = false
			e.endNapIn(now(), nap)
			e.takeNap()
			if !e.asleep {
				e.pollAndCheck(now())
			}
		case e.pollAndCheck(now()):
			e.admitOthers()
		default:
			e.sleepInBackground()
		}
	}
	e.tearDown()
	for e.asleep {
		e.takeNap()
	}
	e.config.Events.Close()
	e.mu.Unlock()
}

func (e *Engine) sleepInBackground() {
	if e.failure == nil && e.sleep(nil) {
		e.handOver(false)
	}
}

func (e *Engine) takeNap() {
	e.napping = true
	e.mu.Unlock()
	e.config.Events.Nap()
	// Whoever holds the lock is using the engine, and should not be disturbed.
	for !e.mu.TryLock() {
		e.config.Events.EndNapIn(nap / 4)
		e.config.Events.Nap()
	}
	e.napping, e.napEnds = false, 0
}

func (e *Engine) endNapIn(t, delay time.Duration) {
	e.napEnds = t + delay
	e.config.Events.EndNapIn(delay)
}

// prolongNap is called by a driver that has just read the clock.
func (e *Engine) prolongNap(t time.Duration) {
	if e.napping && e.napEnds-t < nap/2 && e.failure == nil && !e.dedicated {
		e.endNapIn(t, nap+nap/2)
	}
}

// summonBackground ends the nap, for a goroutine that is about to wait without driving.
func (e *Engine) summonBackground() {
	if !e.spinning && !e.asleep && e.failure == nil {
		e.attended = false
		if e.napping {
			e.endNapIn(now(), 0)
		}
	}
}

// limitNap gives an endless nap an end, once the sleeper has woken.
func (e *Engine) limitNap() {
	if e.napping && e.napEnds == 0 {
		e.attended = true
		if e.dedicated {
			e.endNapIn(now(), watchTime)
		} else {
			e.endNapIn(now(), nap)
		}
	}
}
