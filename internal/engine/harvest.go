package engine

// What MPI's requests need beyond Wait and Test.

// Harvest frees those of count requests that are complete, and gives their outcomes to take. If none is, it waits
// for one, or only looks once. Both functions run under the engine's lock. After a take, handleAt must give another
// Handle for that index, or the zero one, which is passed over. All are of one engine.
func Harvest(count int, handleAt func(int) Handle, take func(int, Status, error), wait bool) {
	var e *Engine
	for i := 0; e == nil; i++ {
		if i == count {
			return
		}
		if r := handleAt(i).request; r != nil {
			e = r.engine
		}
	}
	e.lock()
	if !e.reap(count, handleAt, take) {
		if wait {
			e.waitForOne(count, handleAt)
		} else {
			e.glance()
		}
		if !e.reap(count, handleAt, take) {
			e.leaveEmptyHanded()
			return
		}
	}
	e.sendGathered()
	e.unlock()
}

func (e *Engine) reap(count int, handleAt func(int) Handle, take func(int, Status, error)) (found bool) {
	for i := range count {
		for h := handleAt(i); h.request != nil; h = handleAt(i) {
			if r := h.request; !h.isUnclaimed() {
				take(i, Status{}, e.Explain("Wait", errWaitedTwice))
			} else if r.state == finished {
				if r.err != nil {
					r.err = e.Explain(r.call, r.err)
				}
				take(i, r.status, r.err)
				e.release(r)
			} else {
				break
			}
			found = true
		}
	}
	return found
}

// Detach lets a transfer go on with nobody to wait for it. A receive then stays posted while the rank leaves.
func (h Handle) Detach() {
	r, _ := h.claim("Detach")
	if r == nil {
		return
	}
	if r.detached = true; r.state == finished {
		r.engine.release(r)
	}
	r.engine.unlock()
}

// Promise returns a request that only Fulfil completes.
func (e *Engine) Promise(call string) Handle {
	e.lock()
	r := e.newRequest(call, Any)
	r.state = promised
	return e.started(r)
}

// Fulfil completes a Promise, once.
func (h Handle) Fulfil() {
	e := h.request.engine
	e.lock()
	defer e.unlock()
	e.complete(h.request)
}
