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
	free        state = iota
	sending           // with a transport
	waiting           // posted, not yet matched
	receiving         // matched, with a transport
	overhearing       // as receiving, but a message to the engine itself
	probing
	running   // a collective
	delegated // to a task's goroutine
	promised  // to be completed by the program
	watching  // other requests
	finished
)

// needsPeer reports whether r is a transfer or a probe in progress.
func (r *request) needsPeer() bool { return sending <= r.state && r.state <= probing }

// request is one operation. The engine owns it, and reuses it after Wait.
type request struct {
	transport.Transfer
	engine     *Engine
	generation uint64
	state      state
	// plain says that it moves plain memory for the program, and uses none of the fields that release must clear besides.
	plain bool

	// call is the user's name for the operation.
	call string
	// peer is the other side's rank in the job, or Any.
	peer      int
	elemBytes int
	// order tells which of several matching receives was posted first.
	order uint64
	// behind is the next receive in line, or the next free request.
	behind *request
	status Status
	err    error
	// allocated, if set, is given a buffer that fits the message, once that is known.
	allocated    *[]byte
	announcement *Announcement
	// claim, if set, is where a probe puts its message.
	claim *Claim

	// parent is the strand that this transfer is a step of.
	parent *strand
	run    *run
	// first is the transfer that a task begins with.
	first    Handle
	detached bool

	watcher *request
	done    chan struct{}

	waiter
}

func (e *Engine) newRequest(call string, peer int) *request {
	r := e.freeRequests
	if r == nil {
		r = &request{engine: e, Transfer: transport.Transfer{ID: int32(len(e.requests))}}
		e.requests = append(e.requests, r)
	}
	e.freeRequests, r.call, r.peer = r.behind, call, peer
	return r
}

func (e *Engine) release(r *request) {
	if layout, ok := r.Buffer.Layout.(*reduction); ok {
		*layout = reduction{}
		e.freeReductions = append(e.freeReductions, layout)
	}
	r.Buffer.Layout, r.err, r.allocated, r.announcement = nil, nil, nil, nil
	r.parent, r.first, r.detached, r.claim, r.Blocking, r.Fresh = nil, Handle{}, false, nil, false, false
	e.releasePlain(r)
}

// releasePlain is for a plain request that has succeeded.
func (e *Engine) releasePlain(r *request) {
	r.plain = false
	r.generation++
	r.state = free
	r.Buffer.Bytes, r.Size, r.status = nil, 0, Status{}
	r.behind, e.freeRequests = e.freeRequests, r
}

func (r *request) handle() Handle { return Handle{r, r.generation} }

// started leaves the engine from a call that does not wait for its request.
func (e *Engine) started(r *request) Handle {
	h := r.handle()
	e.unlock()
	return h
}

// complete ends a request that no transport or queue holds any more.
func (e *Engine) complete(r *request) {
	was := r.state
	r.state = finished
	if r.done != nil {
		close(r.done)
		r.done, e.roused = nil, true
		e.expecting--
	}
	switch {
	case r.parent != nil:
		e.stepFinished(r)
	case r.watcher != nil:
		e.alert(r.watcher)
	case r.awaited:
		e.notify(r)
	case r.detached:
		if was == overhearing && r.err == nil {
			e.handBulletin(r.peer, r.Envelope, r.Buffer.Bytes)
		}
		e.release(r)
	}
	if was == receiving {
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
	r, err := h.claim("Wait")
	if r == nil {
		return Status{}, err
	}
	return r.engine.collect(r)
}

// claim enters the engine and returns the request, unless there is none to wait for.
func (h Handle) claim(call string) (*request, error) {
	r := h.request
	if r == nil {
		return nil, nil
	}
	e := r.engine
	e.lock()
	if !h.isUnclaimed() {
		e.mu.Unlock()
		return nil, e.Explain(call, errWaitedTwice)
	}
	return r, nil
}

func (h Handle) isUnclaimed() bool { return h.request.generation == h.generation && !h.request.awaited }

// collect waits for r, frees it, and leaves the engine.
func (e *Engine) collect(r *request) (Status, error) {
	if r.state != finished {
		e.wait(r)
	}
	call, status, err := r.call, r.status, r.err
	e.release(r)
	e.sendGathered()
	e.unlock()
	if err != nil {
		return status, e.Explain(call, err)
	}
	return status, nil
}
