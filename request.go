package manyrail

import (
	"context"
	"fmt"

	"github.com/manyrail/manyrail/internal/engine"
)

// Status describes a received message. It is zero for any other request.
type Status struct {
	// Source and Tag are the message's own, also where the receive used a wildcard.
	Source, Tag int
	// Count is the number of elements received.
	Count int
}

// Request is an operation that has been started, and goes on while the program
// does other things. It is a small value, good for one Wait, which also reports
// any bad argument of the starting call. The zero Request is complete.
type Request struct{ handle engine.Handle }

// Wait blocks until the operation is complete. A second Wait is an error.
func (r Request) Wait() (Status, error) {
	if recorder := r.handle.Recorder(); recorder != nil {
		defer recorder.Call(0, 0).End()
	}
	status, err := r.handle.Wait()
	return Status(status), err
}

// Test is a [Request.Wait] if the operation is complete, which it then reports
// even with an error. Otherwise it returns at once, and the request stays pending.
// An operation needs no Test to make progress.
func (r Request) Test() (status Status, done bool, err error) {
	if recorder := r.handle.Recorder(); recorder != nil {
		defer recorder.Call(0, 0).End()
	}
	tested, done, err := r.handle.Test()
	return Status(tested), done, err
}

// WaitContext is a [Request.Wait] that gives up when ctx ends, with an error that
// wraps ctx.Err(). The request then stays pending, and still has its buffer:
// wait for it again, after [Request.Cancel] if it is a receive that is no longer wanted.
func (r Request) WaitContext(ctx context.Context) (Status, error) {
	if recorder := r.handle.Recorder(); recorder != nil {
		defer recorder.Call(0, 0).End()
	}
	status, err := r.handle.WaitContext(ctx)
	return Status(status), err
}

// Done returns a channel for a select, which is closed when the operation is
// complete. A Wait must follow, and does not block.
func (r Request) Done() <-chan struct{} { return r.handle.Done() }

// Cancel withdraws a receive that has not yet matched a message, and reports
// whether it did. Its Wait, which must still follow or be in progress, then
// returns [ErrCanceled]. Any other request goes on as if Cancel had not been called.
func (r Request) Cancel() bool { return r.handle.Cancel() }

// WaitAny waits for one of the requests, and returns its index, status and error.
// It replaces that request with the zero Request, which it passes over, so a loop
// on one slice sees each once. When all are zero, the index is −1. Its time
// grows with their number: for thousands, receive from [AnySource] or use WaitAll.
func WaitAny(requests ...Request) (index int, status Status, err error) {
	if recorder := recorderOf(requests); recorder != nil {
		defer recorder.Call(0, 0).End()
	}
	index, waited, err := engine.WaitAny(len(requests), func(i int) engine.Handle { return requests[i].handle })
	if index >= 0 {
		requests[index] = Request{}
	}
	return index, Status(waited), err
}

// WaitAll waits for every request, even after one has failed, and returns the first error.
func WaitAll(requests ...Request) error { return waitAll(nil, requests) }

// WaitAllStatus is a [WaitAll] that also stores each request's status at the same index.
func WaitAllStatus(statuses []Status, requests ...Request) error {
	err := waitAll(statuses, requests)
	if err == nil && len(statuses) < len(requests) {
		return fmt.Errorf("manyrail: WaitAllStatus has room for %d statuses, but was given %d requests", len(statuses), len(requests))
	}
	return err
}

func waitAll(statuses []Status, requests []Request) error {
	if recorder := recorderOf(requests); recorder != nil {
		defer recorder.Call(0, 0).End()
	}
	// Each is the engine's type by another name. Converting them one by one would slow short messages.
	return engine.WaitAll(elementsOf[engine.Handle](memoryOf(requests)), elementsOf[engine.Status](memoryOf(statuses)))
}
