package engine

import "slices"

// Locked runs a function that reads or sets something in a transport.
func (e *Engine) Locked(f func()) {
	e.lock()
	defer e.unlock()
	f()
}

// Awaits reports whether a request may need a peer. It is for transports, which hold the lock.
func (e *Engine) Awaits(rank int) bool {
	return slices.ContainsFunc(e.requests, func(r *request) bool {
		switch r.state {
		case sending, receiving, waiting, probing:
			return r.peer == rank || r.peer == Any && r != e.quiet
		}
		return false
	})
}
