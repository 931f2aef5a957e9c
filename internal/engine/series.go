package engine

// waitsPerTurn bounds how long a Series keeps the lock while it has nothing to wait for.
const waitsPerTurn = 256

// Series waits for many requests, and takes the engine's lock only once. End must follow.
type Series struct {
	engine *Engine
	// waits are those left in this turn.
	waits int
}

// Wait is a Handle's.
func (s *Series) Wait(h Handle) (Status, error) {
	r := h.request
	if r == nil || r.engine != s.engine || s.waits == 0 || !h.isUnclaimed() || r.state != finished || !r.plain || r.err != nil {
		return s.waitAnyhow(h)
	}
	s.waits--
	status := r.status
	s.engine.releasePlain(r)
	return status, nil
}

func (s *Series) waitAnyhow(h Handle) (Status, error) {
	r := h.request
	if r == nil {
		return Status{}, nil
	}
	e := r.engine
	if e != s.engine || s.waits == 0 {
		s.End()
		e.lock()
		s.engine, s.waits = e, waitsPerTurn
	}
	s.waits--
	if !h.isUnclaimed() {
		return Status{}, e.Explain("Wait", errWaitedTwice)
	}
	if r.state != finished {
		e.wait(r)
	}
	status, err := r.status, r.err
	if err != nil {
		err = e.Explain(r.call, err)
	}
	e.release(r)
	return status, err
}

// End leaves the engine.
func (s *Series) End() {
	if e := s.engine; e != nil {
		s.engine = nil
		e.sendGathered()
		e.unlock()
	}
}
