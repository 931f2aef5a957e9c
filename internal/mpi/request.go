package mpi

// A request stands for some of the engine's, its parts. As they complete, their outcomes are moved into it, in order.
// With none left it is complete, which is then seen with no lock. A Wait or a Test reports it and retires it.
//
//	wait.go, waitmany.go   the calls that do so
//	persistent.go          requests that retire to be started again
//	generalized.go         requests that the program completes

import (
	"errors"
	"sync"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/mpi/abi"
)

type requestKind uint8

const (
	spareRequest requestKind = iota
	sendRequest
	// A receiveRequest has the status of its first part.
	receiveRequest
	collectiveRequest
	generalizedRequest
)

// request is what an MPI_Request stands for. It keeps its handle when it is freed, for its next use.
type request struct {
	handle   abi.Request
	kind     requestKind
	isActive bool
	// on is nil for a request of no communicator.
	on *communicator

	parts []engine.Handle
	// taken counts the parts whose outcome is in status and err.
	taken  int
	status engine.Status
	err    error

	then        func()
	persistent  *transfer
	generalized *generalized
}

var (
	requests = handles[abi.Request, request]{null: abi.REQUEST_NULL}

	spareRequests struct {
		sync.Mutex
		list []*request
	}

	// noMessage is the status of a request that has received nothing.
	noMessage = engine.Status{Source: abi.ANY_SOURCE, Tag: abi.ANY_TAG}

	// alreadySent is shared by all sends that were complete as they started. It never changes.
	alreadySent = request{handle: 0x6c000001, kind: sendRequest, isActive: true, status: noMessage}
)

// flushSends does for alreadySent what any wait in the engine does.
func flushSends() {
	if all := world.Load(); all != nil {
		all.Flush()
	}
}

// newRequest returns an active one with no parts.
func newRequest(on *communicator, kind requestKind) (r *request) {
	spareRequests.Lock()
	if last := len(spareRequests.list) - 1; last >= 0 {
		r, spareRequests.list = spareRequests.list[last], spareRequests.list[:last]
	} else {
		r = new(request)
		r.handle = requests.add(r)
	}
	spareRequests.Unlock()
	r.on, r.kind = on, kind
	r.activate()
	return r
}

func (r *request) activate() {
	r.isActive, r.parts, r.taken, r.status, r.err = true, r.parts[:0], 0, noMessage, nil
}

func (r *request) free() {
	if r == &alreadySent {
		return
	}
	r.kind, r.on, r.then, r.persistent, r.generalized = spareRequest, nil, nil, nil, nil
	spareRequests.Lock()
	spareRequests.list = append(spareRequests.list, r)
	spareRequests.Unlock()
}

// compoundRequest is for a non-blocking collective or the like, which is complete when all its parts are.
// It takes a copy of parts. then, unless it is nil, runs once on the thread that finds them all successful.
func compoundRequest(on *communicator, then func(), parts ...engine.Handle) abi.Request {
	r := newRequest(on, collectiveRequest)
	r.then = then
	for _, part := range parts {
		r.add(part)
	}
	return r.handle
}

func (r *request) add(part engine.Handle) {
	if part != (engine.Handle{}) {
		r.parts = append(r.parts, part)
	}
}

// addReceive takes the zero Handle for a receive from MPI_PROC_NULL.
func (r *request) addReceive(part engine.Handle) {
	if r.add(part); len(r.parts) == 0 {
		r.status = fromProcNull
	}
}

// findRequest returns nil for a handle that stands for none.
func findRequest(handle abi.Request) *request {
	if handle == alreadySent.handle {
		return &alreadySent
	}
	if r := requests.get(handle); r != nil && r.kind != spareRequest {
		return r
	}
	return nil
}

// request takes no MPI_REQUEST_NULL. From here on a failure is one of the request's communicator.
func (call *Call) request(handle abi.Request) *request {
	r := findRequest(handle)
	if r == nil {
		call.failForRequest(handle)
	} else {
		call.blame(r.on)
	}
	return r
}

// blame passes over a communicator that has been freed, whose handle may now be another's.
func (call *Call) blame(on *communicator) {
	if on != nil && findComm(on.handle) == on {
		call.On = on.handle
	}
}

func (call *Call) failForRequest(handle abi.Request) {
	if handle == abi.REQUEST_NULL {
		call.fail(abi.ERR_REQUEST, "the request is MPI_REQUEST_NULL, and this call needs a real one")
	} else {
		call.fail(abi.ERR_REQUEST, "%#x is no request: it was never made, or has been completed or freed", uint32(handle))
	}
}

// activeRequest returns nil for one that is null or inactive, and for a handle that fails the call.
func (call *Call) activeRequest(handle abi.Request) *request {
	if handle == abi.REQUEST_NULL {
		return nil
	}
	r := findRequest(handle)
	if r == nil {
		call.failForRequest(handle)
	} else if r.isActive {
		return r
	}
	return nil
}

func (r *request) isComplete() bool { return r.taken == len(r.parts) }

// nextPart returns the zero Handle if none is left.
func (r *request) nextPart() engine.Handle {
	if r.isComplete() {
		return engine.Handle{}
	}
	return r.parts[r.taken]
}

// take notes the outcome of the next part.
func (r *request) take(status engine.Status, err error) {
	if r.taken == 0 && r.kind == receiveRequest && r.status != fromProcNull {
		r.status = status
	}
	if r.taken++; r.err == nil {
		r.err = err
	}
}

func (r *request) wait() {
	if r == &alreadySent {
		flushSends()
	}
	for !r.isComplete() {
		r.take(r.parts[r.taken].Wait())
	}
}

func (r *request) test() (isComplete bool) {
	for !r.isComplete() {
		status, done, err := r.parts[r.taken].Test()
		if !done {
			return false
		}
		r.take(status, err)
	}
	return true
}

// report gives the outcome of a complete request, as often as it is asked.
func (call *Call) report(r *request, status *abi.Status) {
	switch {
	case r.generalized != nil:
		call.queryGeneralized(r.generalized, status)
	case r.err == nil:
		putStatus(status, r.status)
		if then := r.then; then != nil {
			r.then = nil
			then()
		}
	case r.kind != collectiveRequest && errors.Is(r.err, engine.ErrCanceled):
		if putStatus(status, noMessage); status != nil {
			status.SetCanceled(true)
		}
	default:
		putStatus(status, r.status)
		call.blame(r.on)
		call.check(r.err)
	}
}

// retire reports a complete request for the last time.
func (call *Call) retire(r *request, handle *abi.Request, status *abi.Status) {
	call.report(r, status)
	if r.persistent != nil {
		r.isActive = false
		return
	}
	if r.generalized != nil {
		call.freeGeneralized(r.generalized)
	}
	r.free()
	*handle = abi.REQUEST_NULL
}
