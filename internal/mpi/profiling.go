package mpi

import (
	"github.com/manyrail/manyrail/internal/job/guest"
	"github.com/manyrail/manyrail/internal/mpi/abi"
	"github.com/manyrail/manyrail/internal/profile"
	"github.com/manyrail/manyrail/internal/profile/record"
)

// recorder is nil unless the rank is being profiled.
var recorder *record.Recorder

// settleIn follows the joining of the job.
func settleIn(level int32) {
	guest.OneCallAtATime.Store(level < abi.THREAD_MULTIPLE)
	recorder = member.Recorder
}

// Record puts a call that communicates into the profile, until End.
func (call *Call) Record() {
	if recorder != nil {
		call.beginSpan()
	}
}

func (call *Call) beginSpan() {
	call.span = recorder.CallFrom(call.Name, guest.Of.BehindWrappers(call.Caller), locateCaller)
}

// recordBytes counts a transfer that the call starts.
func (call *Call) recordBytes(t *transfer) {
	if call.span.Records() {
		call.addBytes(t)
	}
}

func (call *Call) addBytes(t *transfer) {
	switch {
	case t.peer == abi.PROC_NULL:
	case t.mode == receiving:
		call.span.Add(0, t.buffer.Size())
	default:
		call.span.Add(t.buffer.Size(), 0)
	}
}

func locateCaller(returnAddress uintptr) profile.Site { return guest.Of.Locate(returnAddress) }
