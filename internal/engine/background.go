package engine

// The background goroutine naps while the program drives, and takes over when
// a nap has passed without it. A driver keeps putting the end of the nap off,
// so that neither starting a request nor waiting for one wakes another thread.

import (
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

const (
	nap = time.Millisecond
	// homeLeeway marks a transfer as light work. Heavier work must be free to use any CPU.
	homeLeeway = 3 * time.Millisecond
	// A message between hosts of smallestHastened bytes is worth a wake-up, after hasteDelay, to get it moving.
	smallestHastened = 256 << 10
	hasteDelay       = 40 * time.Microsecond
	// longestPause is between tries for a lock whose holder may be waiting for a CPU.
	longestPause = 64 * time.Millisecond
)

type background struct {
	// attended is set by the program's waits, and cleared before each nap.
	attended bool
	// napEnds is 0 if the nap has no end, because a waiting goroutine sleeps or yields.
	napEnds time.Duration
	napping bool
	// expecting counts the requests that a goroutine waits for without driving.
	expecting int
	stopped   chan struct{}
	// hastened is the last send that could not wait for a nap to end.
	hastened Handle

	home   Home
	atHome bool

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
		e.sendGathered()
		if e.atHome && (e.asleep || e.attended || e.spinning || e.isExpected()) {
			e.setAtHome(false)
		}
		switch {
		case e.asleep || e.isYielding():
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
		case !e.napThroughTransfers():
			e.sleepInBackground()
		}
	}
	e.setAtHome(false)
	e.tearDown()
	for e.asleep {
		e.takeNap()
	}
	e.config.Events.Close()
	e.mu.Unlock()
}

// napThroughTransfers lets work gather, where that slows no transfer and keeps nobody waiting.
func (e *Engine) napThroughTransfers() (napped bool) {
	if e.failure != nil || e.isExpected() {
		return false
	}
	leeway := transport.NothingUnderWay
	for _, t := range e.transports {
		leeway = min(leeway, t.Leeway())
	}
	if leeway == transport.NothingUnderWay {
		e.setAtHome(false)
	}
	if leeway == 0 || leeway == transport.NothingUnderWay || e.hasChores() || e.failure != nil {
		return false
	}
	if leeway >= homeLeeway {
		e.setAtHome(true)
	}
	e.endNapIn(now(), leeway)
	e.takeNap()
	return true
}

// isExpected reports whether some goroutine needs the background goroutine to be prompt.
func (e *Engine) isExpected() bool { return e.expecting+e.tasks+len(e.parked) > 0 }

// isYielding reports whether the driver may be waiting for its turn on a CPU. If all
// ranks' background goroutines then woke after every nap, they would leave the drivers none.
func (e *Engine) isYielding() bool { return e.crowded && e.spinning && !e.dedicated }

// Home is a CPU that as few other ranks as possible call their own.
type Home interface {
	// Stay binds the background goroutine there, around its naps through transfers, or frees it.
	Stay(atHome bool)
	// Visit moves the caller's thread there, and leaves it free to move on.
	Visit()
}

// SetHome must come before Start.
func (e *Engine) SetHome(home Home) { e.home = home }

func (e *Engine) setAtHome(atHome bool) {
	if e.home != nil && !e.crowded && atHome != e.atHome {
		e.atHome = atHome
		e.home.Stay(atHome)
	}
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
	for pause := nap / 4; !e.mu.TryLock(); {
		e.config.Events.EndNapIn(pause)
		e.config.Events.Nap()
		if e.crowded {
			pause = min(2*pause, longestPause)
		}
	}
	e.napping, e.napEnds = false, 0
}

func (e *Engine) endNapIn(t, delay time.Duration) {
	e.napEnds = t + delay
	e.config.Events.EndNapIn(delay)
}

// prolongNap is called by a driver that has just read the clock.
func (e *Engine) prolongNap(t time.Duration) {
	if e.napEnds == 0 && e.isYielding() {
		return
	}
	if e.napping && e.napEnds-t < nap && e.failure == nil && !e.dedicated {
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

// hastenBackground has it take over soon, unless the program waits by then.
func (e *Engine) hastenBackground(send *request) {
	e.hastened = send.handle()
	if e.spinning || e.asleep || e.dedicated || e.failure != nil {
		return
	}
	e.attended = false
	if t := now(); e.napping && e.napEnds-t > hasteDelay {
		e.endNapIn(t, hasteDelay)
	}
}

func (e *Engine) isHastening() bool {
	r := e.hastened.request
	return r != nil && r.generation == e.hastened.generation && r.state == sending
}

// limitNap gives an endless nap an end, once the sleeper has woken or the driver has stopped yielding.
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
