package mpi

import (
	"github.com/manyrail/manyrail/internal/mpi/abi"
	"github.com/manyrail/manyrail/internal/phrase"
)

// firstPage is where no variable lies.
const firstPage = 4096

// Pointer returns the variable that a parameter points to.
func Pointer[T any](call *Call, name string, address uintptr) *T {
	if address < firstPage {
		call.fail(abi.ERR_ARG, "%s is NULL", name)
		return nil
	}
	return abi.At[T](abi.Address(address))
}

// Status returns nil for MPI_STATUS_IGNORE.
// Inlined in the glue, it would move every Call that has a status to the heap.
//
//go:noinline
func (call *Call) Status(address uintptr) *abi.Status {
	if abi.Address(address) == abi.STATUS_IGNORE {
		return nil
	}
	return Pointer[abi.Status](call, "status", address)
}

// Text copies a string.
func (call *Call) Text(name string, address uintptr) string {
	if Pointer[byte](call, name, address) == nil {
		return ""
	}
	return abi.Address(address).Text()
}

// Array is a parameter whose length the other arguments give. Where it has no meaning, it may be anything.
type Array[T any] struct {
	Name string
	At   abi.Address
	// IsWide says that the program has 64-bit elements for the int32 of T, as in a large-count form. They are only read.
	IsWide bool
}

// slice returns the program's own memory, or nil if the call has failed.
func (a Array[T]) slice(call *Call, length int) []T {
	switch {
	case length < 0:
		call.fail(abi.ERR_COUNT, "%s cannot have %d elements", a.Name, length)
	case length > 0 && a.At < firstPage:
		call.fail(abi.ERR_ARG, "%s is NULL, and must have %s", a.Name, phrase.Count(length, "element"))
	}
	if !call.OK() {
		return nil
	}
	if a.IsWide {
		narrow := make([]int32, length)
		for i, value := range abi.SliceAt[int64](a.At, length) {
			narrow[i] = call.Narrow(a.Name, value)
		}
		if !call.OK() {
			return nil
		}
		return any(narrow).([]T)
	}
	return abi.SliceAt[T](a.At, length)
}

// Narrow is for an argument of a large-count form whose method takes an int32.
func (call *Call) Narrow(name string, value int64) int32 {
	if value != int64(int32(value)) {
		call.fail(abi.ERR_COUNT, "%s has the value %d, and in this function manyrail takes only what fits in an int; use a larger datatype", name, value)
	}
	return int32(value)
}

// putText writes as much of a text as fits in room bytes with its final zero, and returns that length.
func (call *Call) putText(to Array[byte], room int, text string) int32 {
	text = text[:min(len(text), room-1)]
	copy(to.slice(call, len(text)+1), text+"\x00")
	return int32(len(text))
}

// truth is a flag as C has it.
func truth(is bool) int32 {
	if is {
		return 1
	}
	return 0
}
