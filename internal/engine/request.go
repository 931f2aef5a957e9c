package engine

import (
	"errors"

	"github.com/manyrail/manyrail/internal/transport"
)

// Status describes a received message. Count is in the receive's elements.
type Status struct{ Source, Tag, Count int }

// Handle names one use of a request. The zero Handle is complete.
type Handle struct {
	request    *request
	generation uint64
}

type state uint8

const (
	free      state = iota
	sending         // with a transport
	waiting         // posted, not yet matched
	receiving       // matched, with a transport
	probing
	running // a collective
	finished
)

// request is one operation. The engine owns it, and reuses it after Wait.
type request struct {
	transport.Transfer
	engine     *Engine
	generation uint64
	state      state

	// call is the user's name for the operation.
	call string
	// peer is the other side's rank in the job, or Any.
	peer      int
	elemBytes int
	// order tells which of several matching receives was posted first.
	order  uint64
	status Status
	err    error
	// allocated, if set, is given a buffer that fits the message, once that is known.
	allocated *[]byte

	// parent is the collective that this transfer is a step of.
	parent *request
	run    *run

	waiter
}

func (e *Engine) newRequest(call string, peer int) *request {
	if len(e.freeRequests) == 0 {
		e.growRequests()
	}
	last := len(e.freeRequests) - 1
	r := e.freeRequests[last]
	e.freeRequests = e.freeRequests[:last]
	r.call, r.peer = call, peer
	return r
}

func (e *Engine) growRequests() {
	r := &request{engine: e}
	r.ID = int32(len(e.requests))
	e.requests = append(e.requests, r)
	e.freeRequests = append(e.freeRequests, r)
}

func (e *Engine) release(r *request) {
	r.generation++
	r.state = free
	r.Buffer = transport.Buffer{}
	r.status, r.err, r.allocated = Status{}, nil, nil
	e.freeRequests = append(e.freeRequests, r)
}

func (r *request) handle() Handle { return Handle{r, r.generation} }

// complete ends a request that no transport or queue holds any more.
func (e *Engine) complete(r *request) {
	was := r.state
	r.state = finished
	if r.parent != nil {
		e.stepFinished(r)
	} else if r.awaited {
		e.notify(r)
	}
	if was == receiving || was == running {
		e.endActivity()
	}
}

func (e *Engine) completeWith(r *request, err error) {
	r.err = err
	e.complete(r)
}

// Done implements transport.Sink.
func (e *Engine) Done(t *transport.Transfer) { e.complete(e.requests[t.ID]) }

// Finished returns a request that is complete from the start. Wait passes
// its error through Explain.
func (e *Engine) Finished(call string, status Status, err error) Handle {
	e.lock()
	r := e.newRequest(call, Any)
	r.state, r.status, r.err = finished, status, err
	h := r.handle()
	e.mu.Unlock()
	return h
}

var errWaitedTwice = errors.New("the request was already waited for; a Request is good for one Wait")

// Wait blocks until the request is complete, and frees it.
func (h Handle) Wait() (Status, error) {
	r := h.request
	if r == nil {
		return Status{}, nil
	}
	e := r.engine
	e.lock()
	if r.generation != h.generation || r.awaited {
		e.mu.Unlock()
		return Status{}, e.Explain("Wait", errWaitedTwice)
	}
	return e.collect(r)
}

// collect waits for r, frees it, and leaves the engine.
func (e *Engine) collect(r *request) (Status, error) {
	if r.state != finished {
		e.wait(r)
	}
	call, status, err := r.call, r.status, r.err
	e.release(r)
	e.unlock()
	if err != nil {
		return status, e.Explain(call, err)
	}
	return status, nil
}
