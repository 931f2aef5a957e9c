package mpi

import "github.com/manyrail/manyrail/internal/mpi/abi"

// putEmptyStatus is for a request that is null or inactive.
func putEmptyStatus(status *abi.Status) {
	if status != nil {
		*status = abi.Status{Source: abi.ANY_SOURCE, Tag: abi.ANY_TAG}
	}
}

// Wait blocks until a request is complete.
func (call *Call) Wait(request *abi.Request, status *abi.Status) {
	if r := call.activeRequest(*request); r != nil {
		r.wait()
		call.retire(r, request, status)
	} else {
		putEmptyStatus(status)
	}
}

// Test is a Wait that does not block.
func (call *Call) Test(request *abi.Request, flag *int32, status *abi.Status) {
	if r := call.testRequest(*request, flag, status); r != nil {
		call.retire(r, request, status)
	}
}

// RequestGetStatus is a Test that keeps the request.
func (call *Call) RequestGetStatus(request abi.Request, flag *int32, status *abi.Status) {
	if r := call.testRequest(request, flag, status); r != nil {
		call.report(r, status)
	}
}

// testRequest returns the request if it is active and complete.
func (call *Call) testRequest(handle abi.Request, flag *int32, status *abi.Status) *request {
	r := call.activeRequest(handle)
	if r != nil && !r.test() {
		*flag = 0
		return nil
	}
	if *flag = 1; r == nil {
		putEmptyStatus(status)
	}
	return r
}

// RequestFree lets the request's message go on, with nobody to hear of its outcome.
func (call *Call) RequestFree(request *abi.Request) {
	switch r := call.request(*request); {
	case r == nil:
		return
	case r.kind == collectiveRequest:
		call.fail(abi.ERR_REQUEST, "the request of a collective cannot be freed; complete it with MPI_Wait or MPI_Test")
		return
	case r.kind == generalizedRequest:
		call.abandonGeneralized(r)
	default:
		for _, part := range r.parts[r.taken:] {
			part.Detach()
		}
		r.free()
	}
	*request = abi.REQUEST_NULL
}

// Cancel withdraws a send or a receive that has found no match. Either way a Wait then returns.
func (call *Call) Cancel(request *abi.Request) {
	switch r := call.request(*request); {
	case r == nil:
	case r.kind == collectiveRequest:
		call.fail(abi.ERR_REQUEST, "a collective cannot be cancelled; complete it with MPI_Wait or MPI_Test")
	case r.kind == generalizedRequest:
		call.cancelGeneralized(r.generalized)
	default:
		// Another thread may be waiting, and counting what it has taken. Those parts are out of date, and ignore this.
		for _, part := range r.parts {
			if !part.Cancel() {
				part.Recall()
			}
		}
	}
}
