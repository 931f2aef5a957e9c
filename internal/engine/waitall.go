package engine

// waitsPerTurn bounds how long WaitAll keeps the lock while it has nothing to wait for.
const waitsPerTurn = 256

// WaitAll waits for every request, stores as many statuses as there is room for, and returns the first error.
// It goes backwards: requests tend to finish in order, so one wait serves them all.
func WaitAll(handles []Handle, statuses []Status) (first error) {
	for last := len(handles) - 1; last >= 0; {
		if r := handles[last].request; r != nil {
			last = r.engine.waitForSome(handles[:last+1], statuses, &first)
			continue
		}
		if last < len(statuses) {
			statuses[last] = Status{}
		}
		last--
	}
	return first
}

// waitForSome takes the lock once for the last handles, and returns the index of the next.
func (e *Engine) waitForSome(handles []Handle, statuses []Status, first *error) (i int) {
	e.lock()
	for i = len(handles) - 1; i >= max(0, len(handles)-waitsPerTurn); i-- {
		h := handles[i]
		r := h.request
		if r == nil || r.engine != e {
			break
		}
		var status Status
		switch {
		case !h.isUnclaimed():
			*first = e.Explain("Wait", errWaitedTwice)
		case r.state == finished && r.plain && r.err == nil:
			status = r.status
			e.releasePlain(r)
		default:
			if r.state != finished {
				e.wait(r)
			}
			if status = r.status; r.err != nil {
				*first = e.Explain(r.call, r.err)
			}
			e.release(r)
		}
		if i < len(statuses) {
			statuses[i] = status
		}
	}
	e.sendGathered()
	e.unlock()
	return i
}
