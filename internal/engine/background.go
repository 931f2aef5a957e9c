package engine

import "time"

// nap is how long the background goroutine stays away while the program
// drives. Looking in now and then is what spares each call a wake-up.
const nap = time.Millisecond

// runBackground drives whenever the program does not, until the engine ends.
func (e *Engine) runBackground() {
	defer close(e.stopped)
	timer := time.NewTimer(nap)
	e.lock()
	for e.failure == nil {
		switch {
		case e.asleep:
			e.dormant = true
			e.mu.Unlock()
			<-e.resume
			e.lock()
		case e.attended || e.spinning:
			e.attended = false
			e.mu.Unlock()
			timer.Reset(nap)
			select {
			case <-timer.C:
			case <-e.resume:
			}
			e.lock()
			if !e.asleep {
				e.pollAndCheck(now())
			}
		case e.poll():
			e.admitOthers()
			e.pollAndCheck(now())
		default:
			if e.sleep(nil) {
				e.handOver(false)
			}
		}
	}
	e.tearDown()
	for e.asleep {
		e.dormant = true
		e.mu.Unlock()
		<-e.resume
		e.lock()
	}
	e.config.Events.Close()
	e.mu.Unlock()
}

func (e *Engine) resumeBackground() {
	if e.dormant {
		e.dormant, e.attended = false, true
		e.signalBackground()
	}
}

func (e *Engine) signalBackground() {
	select {
	case e.resume <- struct{}{}:
	default:
	}
}
