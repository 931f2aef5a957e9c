package mpi

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/manyrail/manyrail/internal/comm"
	"github.com/manyrail/manyrail/internal/job"
	"github.com/manyrail/manyrail/internal/job/join"
	"github.com/manyrail/manyrail/internal/mpi/abi"
	"github.com/manyrail/manyrail/internal/version"
)

// MPI_Init sets these.
var (
	// member is this process's place in the job.
	member      *job.Member
	threadLevel int32
	mainThread  uintptr
)

// Init joins the job.
func (call *Call) Init(Array[int32], abi.Address) { call.initialize(abi.THREAD_SINGLE) }

// InitThread provides the level that is asked for, although all calls are safe on any thread.
func (call *Call) InitThread(_ Array[int32], _ abi.Address, required int32, provided Array[int32]) {
	if required < abi.THREAD_SINGLE || required > abi.THREAD_MULTIPLE {
		call.fail(abi.ERR_ARG, "required is %d, and the thread levels are %d to %d", required, abi.THREAD_SINGLE, abi.THREAD_MULTIPLE)
		return
	}
	// MPICH lets provided be NULL.
	if call.initialize(required); call.OK() && provided.At != 0 {
		copy(provided.slice(call, 1), []int32{required})
	}
}

func (call *Call) initialize(level int32) {
	if !abi.Phase.CompareAndSwap(abi.BeforeInit, abi.Starting) {
		call.fail(abi.ERR_OTHER, "MPI_Init has been called before, and a process may call it only once")
		return
	}
	threadLevel, mainThread = level, abi.Thread()
	// A C thread keeps its goroutine, so that this holds for all its calls.
	debug.SetPanicOnFault(true)
	joined, err := job.Join()
	if member = joined; call.check(err) {
		settleIn(level)
		call.makePredefined(comm.World(member.Engine, comm.Site{Hosts: member.Hosts, Model: member.Model, Switch: member.Switch, Strict: member.Strict}))
	}
	if call.OK() {
		abi.Phase.Store(abi.Running)
	}
}

// Finalize leaves the job.
func (call *Call) Finalize() {
	call.deletePredefinedAttributes()
	// The others wait for this rank, even if a callback has failed.
	call.check(member.Leave())
	if call.OK() {
		abi.Phase.Store(abi.Finalized)
	}
}

func (call *Call) failOutOfPhase() {
	if abi.Phase.Load() == abi.Finalized {
		call.fail(abi.ERR_OTHER, "it was called after MPI_Finalize")
	} else {
		call.fail(abi.ERR_OTHER, "it was called before MPI_Init")
	}
}

// QueryThread gives the level that MPI_Init_thread provided.
func (call *Call) QueryThread(provided *int32) { *provided = threadLevel }

// IsThreadMain tells whether this thread called MPI_Init.
func (call *Call) IsThreadMain(flag *int32) { *flag = truth(abi.Thread() == mainThread) }

// GetVersion gives that of the standard.
func (call *Call) GetVersion(version, subversion *int32) {
	*version, *subversion = abi.VERSION, abi.SUBVERSION
}

// AbiGetVersion says that this is not the standard ABI of MPI 5. Bindings that take any library ask first.
func (call *Call) AbiGetVersion(major, minor *int32) { *major, *minor = -1, -1 }

// GetLibraryVersion says which library has answered.
func (call *Call) GetLibraryVersion(into Array[byte], length *int32) {
	text := fmt.Sprintf("manyrail, MPI %d.%d with MPICH's binary interface, release %s, built with %s", abi.VERSION, abi.SUBVERSION, version.String(), runtime.Version())
	*length = call.putText(into, abi.MAX_LIBRARY_VERSION_STRING, text)
}

// GetProcessorName gives the host's name.
func (call *Call) GetProcessorName(name Array[byte], length *int32) {
	*length = call.putText(name, abi.MAX_PROCESSOR_NAME, hostName())
}

// hostName is the one that messages and profiles have.
func hostName() string {
	if abi.Phase.Load() < abi.Running {
		return join.HostName()
	}
	return member.Engine.Host()
}
