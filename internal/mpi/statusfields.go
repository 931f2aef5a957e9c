package mpi

import "github.com/manyrail/manyrail/internal/mpi/abi"

// hasStatus is false for MPI_STATUS_IGNORE.
func (call *Call) hasStatus(status *abi.Status) bool {
	if status == nil {
		call.fail(abi.ERR_ARG, "the status is MPI_STATUS_IGNORE, and this call needs a real one")
	}
	return call.OK()
}

// StatusGetSource reads MPI_SOURCE.
func (call *Call) StatusGetSource(status *abi.Status, value *int32) {
	if call.hasStatus(status) {
		*value = status.Source
	}
}

// StatusSetSource writes it.
func (call *Call) StatusSetSource(status *abi.Status, value int32) {
	if call.hasStatus(status) {
		status.Source = value
	}
}

// StatusGetTag reads MPI_TAG.
func (call *Call) StatusGetTag(status *abi.Status, value *int32) {
	if call.hasStatus(status) {
		*value = status.Tag
	}
}

// StatusSetTag writes it.
func (call *Call) StatusSetTag(status *abi.Status, value int32) {
	if call.hasStatus(status) {
		status.Tag = value
	}
}

// StatusGetError reads MPI_ERROR.
func (call *Call) StatusGetError(status *abi.Status, value *int32) {
	if call.hasStatus(status) {
		*value = status.Error
	}
}

// StatusSetError writes it.
func (call *Call) StatusSetError(status *abi.Status, value int32) {
	if call.hasStatus(status) {
		status.Error = value
	}
}

// TestCancelled says whether a Cancel succeeded.
func (call *Call) TestCancelled(status *abi.Status, flag *int32) {
	if call.hasStatus(status) {
		*flag = truth(status.IsCanceled())
	}
}

// StatusSetCancelled is for the query function of a generalized request.
func (call *Call) StatusSetCancelled(status *abi.Status, flag int32) {
	if call.hasStatus(status) {
		status.SetCanceled(flag != 0)
	}
}
