package mpi

import (
	"fmt"
	"os"
	"time"

	"github.com/manyrail/manyrail/internal/job"
	"github.com/manyrail/manyrail/internal/job/guest"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/mpi/abi"
)

// patience bounds a step of ending the process that may need a lock which its holder will never release.
const patience = 3 * time.Second

// Abort ends the whole job, whatever the communicator.
func (call *Call) Abort(_ abi.Comm, code int32) {
	guest.FlushLast()
	if abi.Phase.Load() == abi.Running {
		member.Abort(call.Name, int(code))
	}
	exitAlone(job.Aborted(call.Name, int(code)), max(int(code&0xff), 1))
}

// endJob is what MPI_ERRORS_ARE_FATAL does.
func endJob(cause error) {
	guest.FlushLast()
	if abi.Phase.Load() != abi.Finalized && member.Report(cause) {
		os.Exit(1)
	}
	exitAlone(cause, 1)
}

// exitAlone is for a process that cannot tell the job why it ends.
func exitAlone(cause error, status int) {
	if member != nil {
		join.Say(join.Blame(member.Rank, hostName(), cause.Error()))
	} else {
		join.Say(fmt.Sprintf("a process on %s failed: %v", hostName(), cause))
	}
	os.Exit(status)
}

// recovered deals with a panic. Unless it is a failure that was thrown, the engine may be locked or halfway through a
// change, so the job ends whatever the error handler is.
func (call *Call) recovered(value any) {
	var cause error
	switch value := value.(type) {
	case *failure:
		call.failure = value
		return
	case interface{ Addr() uintptr }:
		cause = fmt.Errorf("%s: MPI_ERR_BUFFER: the memory at %#x cannot be accessed; check the pointers, counts and datatypes", call.Name, value.Addr())
	default:
		cause = fmt.Errorf("%s: MPI_ERR_INTERN: a fault in manyrail, or a pointer near NULL: %v", call.Name, value)
	}
	guest.TryFor(patience, func() { endJob(cause) })
	exitAlone(cause, 1)
}

// Exited is for the end of the process, when none of the program's code is left to run. It fails a job that the rank has not left.
func Exited(status int) {
	if abi.Phase.Load() == abi.Running {
		guest.FlushLast()
		member.Desert(status)
	}
}
