package engine

// What the search for a deadlock needs to know of an engine. A job has nothing
// on its way if every envelope that has left has arrived, no payload is moving,
// and every unfinished send is an offer that waits for its receive.

import "slices"

// counts cover the program's messages only.
type counts struct {
	departed, arrived, waitsBegun int64
	// offersHeld counts the unexpected messages whose payload is still with the sender.
	offersHeld int64
}

func isPrograms(context uint32) bool { return context >= recallContext }

func (e *Engine) countDeparture(to int, context uint32, bytes int) {
	if isPrograms(context) {
		e.departed++
		if e.recorder != nil {
			e.recordDeparture(to, bytes)
		}
	}
}

func (e *Engine) countArrival(context uint32) {
	if isPrograms(context) {
		e.arrived++
	}
}

func (e *Engine) countOffer(context uint32, change int64) {
	if isPrograms(context) {
		e.offersHeld += change
	}
}

// Standstill describes an engine that waits and has nothing to do. Those of several ranks add up.
type Standstill struct {
	// Activity grows with every message and every wait.
	Activity int64
	// Envelopes and Offers add up to 0 over a job that has nothing on its way.
	Envelopes, Offers int64
}

// Activity is that of a Standstill, and quicker to learn.
func (e *Engine) Activity() int64 {
	e.lock()
	defer e.mu.Unlock()
	return e.activity()
}

func (e *Engine) activity() int64 { return e.departed + e.arrived + e.waitsBegun }

// Standstill reports false unless some goroutine waits, and only other ranks can end that.
func (e *Engine) Standstill() (s Standstill, still bool) {
	e.lock()
	defer e.mu.Unlock()
	if e.failure != nil || e.runnable.Len() > 0 {
		return s, false
	}
	s = Standstill{Activity: e.activity(), Envelopes: e.departed - e.arrived, Offers: -e.offersHeld}
	for _, r := range e.requests {
		still = still || r.awaited || r.done != nil
		switch {
		case r.awaited && r.ready(), r.state == receiving, r.state == promised:
			return s, false
		case r.needsPeer() && r.peer == e.config.Switch && r.peer != 0:
			return s, false // all ranks have entered a call that goes there
		case r.state == sending && isPrograms(r.Envelope.Context):
			s.Offers++
		}
	}
	return s, still
}

// HasLimitedWait reports whether a context may end a wait.
func (e *Engine) HasLimitedWait() bool {
	e.lock()
	defer e.mu.Unlock()
	return slices.ContainsFunc(e.requests, func(r *request) bool { return r.limited })
}

// Stopped is closed when the engine has ended.
func (e *Engine) Stopped() <-chan struct{} { return e.stopped }
