package engine

// Locked runs a function that reads or sets something in a transport.
func (e *Engine) Locked(f func()) {
	e.lock()
	defer e.unlock()
	f()
}

// Awaited says for each rank whether a request may need it, or an Iprobe has
// since the last call. It is for transports, which hold the lock.
func (e *Engine) Awaited() []bool {
	awaited := make([]bool, len(e.peers))
	all := e.probedAny
	e.probedAny = false
	for _, r := range e.requests {
		switch {
		case !r.needsPeer() || r.detached || r == e.quiet:
		case r.peer == Any:
			all = true
		default:
			awaited[r.peer] = true
		}
	}
	for rank := range e.peers {
		awaited[rank] = awaited[rank] || all || e.peers[rank].probed
		e.peers[rank].probed = false
	}
	return awaited
}
