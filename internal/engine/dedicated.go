package engine

// With a CPU of its own, the background goroutine watches where it would nap,
// and so takes over within microseconds.

import "time"

// watchTime is how long the program may be away before a dedicated engine drives.
const watchTime = 20 * time.Microsecond

// Dedicate makes the background goroutine call pin as it starts. own says that
// nothing else then runs on its CPU. It must come before Start.
func (e *Engine) Dedicate(pin func(), own bool) { e.pin, e.dedicated = pin, own }

func (e *Engine) watchProgram() {
	e.mu.Unlock()
	for {
		for end := now() + watchTime; now() < end; {
		}
		if e.mu.TryLock() {
			return
		}
	}
}

// driveDedicated polls until it has been idle for long, or the program is back.
func (e *Engine) driveDedicated() {
	for worked := now(); !e.attended && !e.spinning && !e.asleep && e.failure == nil; {
		t := now()
		if e.pollAndCheck(t) {
			worked = t
		} else if t-worked > spinYielding {
			e.sleepInBackground()
			return
		}
		// Gosched would pass through a thread on the program's CPUs.
		e.mu.Unlock()
		for e.contenders.Load() > 0 {
			e.config.Events.Yield()
		}
		e.mu.Lock()
	}
}
