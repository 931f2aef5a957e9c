package mpi

// The Waits and Tests of several requests. Each takes the engine's lock once for a look at all, and what it finds
// complete stays known, so that the next call need not ask the engine again.

import (
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/mpi/abi"
)

// completion says what a call does about requests.
type completion uint8

const (
	waitAndRetire completion = iota
	testAndRetire
	testAndKeep
)

func (call *Call) conclude(how completion, r *request, handle *abi.Request, status *abi.Status) {
	if how == testAndKeep {
		call.report(r, status)
	} else {
		call.retire(r, handle, status)
	}
}

// requestList is the program's array.
type requestList []abi.Request

// survey is what is known of a list's active requests.
type survey struct{ complete, pending int }

// survey checks the handles too.
func (call *Call) survey(list requestList) (s survey) {
	for _, handle := range list {
		if r := call.activeRequest(handle); r != nil && r.isComplete() {
			s.complete++
		} else if r != nil {
			s.pending++
		}
	}
	return s
}

// harvest takes the outcomes of the parts that are complete. If there are none, it waits for one or looks once.
func (list requestList) harvest(wait bool) {
	engine.Harvest(len(list), func(i int) engine.Handle {
		if r := findRequest(list[i]); r != nil {
			return r.nextPart()
		}
		return engine.Handle{}
	}, func(i int, status engine.Status, err error) { findRequest(list[i]).take(status, err) }, wait)
}

// Waitany blocks until one request is complete.
func (call *Call) Waitany(count int32, requests Array[abi.Request], index *int32, status *abi.Status) {
	call.concludeAny(requests.slice(call, int(count)), waitAndRetire, index, status)
}

// Testany is a Waitany that does not block.
func (call *Call) Testany(count int32, requests Array[abi.Request], index, flag *int32, status *abi.Status) {
	*flag = truth(call.concludeAny(requests.slice(call, int(count)), testAndRetire, index, status))
}

// RequestGetStatusAny is a Testany that keeps the request.
func (call *Call) RequestGetStatusAny(count int32, requests Array[abi.Request], index, flag *int32, status *abi.Status) {
	*flag = truth(call.concludeAny(requests.slice(call, int(count)), testAndKeep, index, status))
}

func (call *Call) concludeAny(list requestList, how completion, index *int32, status *abi.Status) (done bool) {
	wait := how == waitAndRetire
	*index = abi.UNDEFINED
	for hasLooked := false; ; hasLooked = true {
		someActive := false
		for i, handle := range list {
			r := call.activeRequest(handle)
			if r != nil && r.isComplete() && call.OK() {
				*index = int32(i)
				call.conclude(how, r, &list[i], status)
				return true
			}
			someActive = someActive || r != nil
		}
		if !call.OK() || someActive && hasLooked && !wait {
			return false
		}
		if !someActive {
			putEmptyStatus(status)
			return true
		}
		list.harvest(wait)
	}
}

// Waitall blocks until all requests are complete.
func (call *Call) Waitall(count int32, requests Array[abi.Request], statuses Array[abi.Status]) {
	list, out := requestList(requests.slice(call, int(count))), call.statusList(statuses, count)
	if call.survey(list); !call.OK() {
		return
	}
	flushed := false
	for _, handle := range list {
		// One wait for alreadySent serves all the sends that share it.
		if r := findRequest(handle); r != nil && !(r == &alreadySent && flushed) {
			r.wait()
			flushed = flushed || r == &alreadySent
		}
	}
	call.concludeAll(list, waitAndRetire, &out)
}

// Testall retires all requests or none.
func (call *Call) Testall(count int32, requests Array[abi.Request], flag *int32, statuses Array[abi.Status]) {
	call.testAll(count, requests, testAndRetire, flag, statuses)
}

// RequestGetStatusAll is a Testall that keeps the requests.
func (call *Call) RequestGetStatusAll(count int32, requests Array[abi.Request], flag *int32, statuses Array[abi.Status]) {
	call.testAll(count, requests, testAndKeep, flag, statuses)
}

func (call *Call) testAll(count int32, requests Array[abi.Request], how completion, flag *int32, statuses Array[abi.Status]) {
	list, out := requestList(requests.slice(call, int(count))), call.statusList(statuses, count)
	s := call.survey(list)
	if s.pending > 0 && call.OK() {
		list.harvest(false)
		s = call.survey(list)
	}
	if *flag = truth(s.pending == 0 && call.OK()); *flag != 0 {
		call.concludeAll(list, how, &out)
	}
}

func (call *Call) concludeAll(list requestList, how completion, out *statusList) {
	for i := range list {
		call.concludeInto(out, how, list, i)
	}
}

// Waitsome blocks until a request is complete, and retires all that are.
func (call *Call) Waitsome(count int32, requests Array[abi.Request], outcount *int32, indices Array[int32], statuses Array[abi.Status]) {
	call.concludeSome(count, requests, waitAndRetire, outcount, indices, statuses)
}

// Testsome is a Waitsome that does not block.
func (call *Call) Testsome(count int32, requests Array[abi.Request], outcount *int32, indices Array[int32], statuses Array[abi.Status]) {
	call.concludeSome(count, requests, testAndRetire, outcount, indices, statuses)
}

// RequestGetStatusSome is a Testsome that keeps the requests.
func (call *Call) RequestGetStatusSome(count int32, requests Array[abi.Request], outcount *int32, indices Array[int32], statuses Array[abi.Status]) {
	call.concludeSome(count, requests, testAndKeep, outcount, indices, statuses)
}

func (call *Call) concludeSome(count int32, requests Array[abi.Request], how completion, outcount *int32, indices Array[int32], statuses Array[abi.Status]) {
	list, places, out := requestList(requests.slice(call, int(count))), indices.slice(call, int(count)), call.statusList(statuses, count)
	s := call.survey(list)
	if *outcount = abi.UNDEFINED; !call.OK() || s == (survey{}) {
		return
	}
	wait := how == waitAndRetire
	// A request that is known to be complete must not keep the others from being seen.
	list.harvest(wait && s.complete == 0)
	for {
		for i, handle := range list {
			if r := findRequest(handle); r != nil && r.isActive && r.isComplete() {
				places[out.filled] = int32(i)
				call.concludeInto(&out, how, list, i)
			}
		}
		if *outcount = int32(out.filled); out.filled > 0 || !wait {
			return
		}
		list.harvest(true)
	}
}

// statusList is the program's array, which is filled in order.
type statusList struct {
	// all is nil for MPI_STATUSES_IGNORE.
	all    []abi.Status
	filled int
}

func (call *Call) statusList(statuses Array[abi.Status], count int32) statusList {
	if statuses.At == abi.STATUS_IGNORE {
		return statusList{}
	}
	return statusList{all: statuses.slice(call, int(count))}
}

// concludeInto fills the next status. Once a request has failed, so has the call, and every status gets its MPI_ERROR.
func (call *Call) concludeInto(out *statusList, how completion, list requestList, i int) {
	var status *abi.Status
	if out.all != nil {
		status = &out.all[out.filled]
	}
	own := Call{Name: call.Name, On: call.On}
	if r := own.activeRequest(list[i]); r != nil {
		own.conclude(how, r, &list[i], status)
	} else {
		putEmptyStatus(status)
	}
	if !own.OK() && call.OK() {
		call.On = own.On
		call.fail(abi.ERR_IN_STATUS, "request %d has failed: %w", i, own.failure.cause)
		for earlier := range min(out.filled, len(out.all)) {
			out.all[earlier].Error = abi.SUCCESS
		}
	}
	if out.filled++; status != nil && !call.OK() {
		if status.Error = abi.SUCCESS; !own.OK() {
			status.Error = own.failure.code()
		}
	}
}
