package engine

import "slices"

// Locked runs a function that reads or sets something in a transport.
func (e *Engine) Locked(f func()) {
	e.lock()
	defer e.unlock()
	f()
}

// Awaited says for each rank whether a request may need it. It is for transports, which hold the lock.
func (e *Engine) Awaited() []bool {
	awaited := make([]bool, len(e.peers))
	for _, r := range e.requests {
		switch {
		case r.state == free || r.state == finished || r.state == running || r == e.quiet:
		case r.peer == Any:
			return slices.Repeat([]bool{true}, len(e.peers))
		default:
			awaited[r.peer] = true
		}
	}
	return awaited
}
