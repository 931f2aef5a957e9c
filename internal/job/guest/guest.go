// Package guest is what a rank needs of a process that belongs to a program in another language.
// The C library supplies it. In a Go program, the functions here do nothing.
package guest

import (
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/manyrail/manyrail/internal/profile"
)

// Program is the owner of the process.
type Program interface {
	// Environment is as os.Environ, but has the program's changes.
	Environment() []string
	// FlushStreams writes out C's buffers, and may block for good.
	FlushStreams()
	// Between Shield and Unshield, neither a broken pipe nor arithmetic raises a signal in the calling thread.
	Shield()
	Unshield()

	// CatchQuit puts off SIGQUIT's default action, if it has that, until DieOfQuit. AwaitQuit returns when one has come.
	CatchQuit()
	AwaitQuit()
	DieOfQuit()

	// MainIsInCall reports whether the process's first thread is in an MPI call.
	MainIsInCall() bool
	// Trail notes the MPI call that the calling thread is in, cheaply, and ReadTrail names both.
	Trail() []uintptr
	ReadTrail(trail []uintptr) (site profile.Site, thread int)
	// Locate names the place of a call. It may take long.
	Locate(returnAddress uintptr) profile.Site
	// BehindWrappers takes the return address of the thread's call. If that is in MPICH's Fortran library, it gives the program's.
	BehindWrappers(returnAddress uintptr) uintptr
}

// Of is nil in a Go program.
var Of Program

// Shield lasts until the result is called, on the same thread.
func Shield() (lower func()) {
	if Of == nil {
		return func() {}
	}
	Of.Shield()
	return Of.Unshield
}

// flushPatience is for a stream that is locked, as by a thread that reads it, or whose reader has stopped.
const flushPatience = 500 * time.Millisecond

// Flush saves what the program has printed. It must come before anyone is told of a failure, who may then kill the process.
func Flush() {
	if Of != nil && !hasFlushedLast.Load() {
		TryFor(flushPatience, Of.FlushStreams)
	}
}

var hasFlushedLast atomic.Bool

// FlushLast is Flush for a thread that never returns to the program. The later steps of ending then need not wait again.
func FlushLast() {
	Flush()
	hasFlushedLast.Store(true)
}

// TryFor is for a step of ending the process that may never return.
func TryFor(limit time.Duration, step func()) {
	done := make(chan struct{})
	go func() {
		step()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(limit):
	}
}

// AdoptEnvironment brings Go's copy of the environment up to date.
func AdoptEnvironment() {
	if Of == nil {
		return
	}
	present := byName(Of.Environment())
	for name := range byName(os.Environ()) {
		if _, isSet := present[name]; !isSet {
			os.Unsetenv(name)
		}
	}
	// Setenv writes to C's environment too, so what is equal is left alone.
	for name, value := range present {
		if old, isSet := os.LookupEnv(name); !isSet || old != value {
			os.Setenv(name, value)
		}
	}
}

// byName keeps a name's first value, as getenv does.
func byName(variables []string) map[string]string {
	values := map[string]string{}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		if _, isKnown := values[name]; !isKnown {
			values[name] = value
		}
	}
	return values
}
