package manyrail

import (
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
	status, err := r.handle.Wait()
	return Status(status), err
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

// waitAll goes backwards: requests tend to finish in order, so one wait serves them all.
func waitAll(statuses []Status, requests []Request) (first error) {
	for i := len(requests) - 1; i >= 0; i-- {
		status, err := requests[i].handle.Wait()
		if i < len(statuses) {
			statuses[i] = Status(status)
		}
		if err != nil {
			first = err
		}
	}
	return first
}
