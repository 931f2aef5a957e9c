//go:build linux

// Package agent runs the ranks of one host for the launcher.
//
// One goroutine, in Serve, owns all state, and starts and reaps every process.
// Others only move bytes: from the link, from each rank's socket, and through
// each pipe. None of them can hold it up.
package agent

import (
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/launch/channel"
	"github.com/manyrail/manyrail/internal/launch/keeper"
	"github.com/manyrail/manyrail/internal/launch/wire"
	"github.com/manyrail/manyrail/internal/profile/record"
)

type agent struct {
	link     *channel.Channel
	messages chan wire.Message
	broken   chan error
	scratch  string
	setup    wire.Setup

	programPath string
	libraryEnv  []string // leads the ranks to the MPI library
	wanted      []string // the files that have yet to arrive
	arriving    *os.File // the first of them
	troubled    bool

	bindings []cpus.Binding // beside setup.Ranks
	ranks    []*rank
	running  map[int]*rank // by process id
	requests chan request
	overdue  chan *rank // ranks that called Fail and did not exit

	records *record.Store // nil unless the job is being profiled

	host      cluster.Host
	exchanged int

	input     chan []byte
	outputs   map[wire.Source]*output
	forwarded sync.WaitGroup

	openMPIWatch openMPIWatch

	graceOver <-chan time.Time // set by Stop
}

// Serve does what the launcher asks over link, and returns when no process of
// the job is left and the link has ended. It removes scratch, where it keeps a copy of the program.
func Serve(link *channel.Channel, scratch string) error {
	signals := keeper.OutliveSession()
	keeper.NameProcess("manyrail-agent")
	if err := keeper.AdoptOrphans(); err != nil {
		return err
	}
	a := &agent{
		link: link, scratch: scratch,
		messages: make(chan wire.Message),
		broken:   make(chan error),
		running:  make(map[int]*rank),
		requests: make(chan request),
		overdue:  make(chan *rank),
		input:    make(chan []byte, wire.Window),
		outputs:  make(map[wire.Source]*output),
	}
	defer link.Close()
	go a.receive()
	err := a.serve(signals)
	keeper.KillDescendants()
	keeper.RemoveScratch(scratch)
	a.sendRecords()
	if err != nil {
		// The remote shell may no longer carry standard error.
		link.Send(wire.Trouble{Reason: err.Error(), ExitCode: 1, Leaving: true})
		return err
	}
	for _, output := range a.outputs {
		output.drain()
	}
	a.forwarded.Wait()
	link.Send(wire.Done{})
	a.linger(signals)
	return nil
}

func (a *agent) receive() {
	for {
		m, err := a.link.Receive()
		if err != nil {
			a.broken <- err
			return
		}
		a.messages <- m
	}
}

// linger keeps the link open for what has yet to arrive, and for other hosts that it may relay.
func (a *agent) linger(signals <-chan os.Signal) {
	for {
		select {
		case <-a.messages:
		case <-a.broken:
			return
		case <-signals:
			return
		}
	}
}

func (a *agent) serve(signals <-chan os.Signal) error {
	childEnded := make(chan os.Signal, 1)
	signal.Notify(childEnded, syscall.SIGCHLD)
	for {
		select {
		case m := <-a.messages:
			a.obey(m)
			if _, stop := m.(wire.Stop); stop && !keeper.Reap(a.noteExit) {
				return nil
			}
		case <-childEnded:
			if remain := keeper.Reap(a.noteExit); !remain && a.stopping() {
				return nil
			}
		case request := <-a.requests:
			a.answer(request)
		case rank := <-a.overdue:
			a.report(rank)
		case <-a.openMPIWatch.due:
			a.lookForOpenMPI()
		case <-a.graceOver:
			return nil
		case err := <-a.broken:
			return fmt.Errorf("the agent lost its launcher: %w", err)
		case received := <-signals:
			return fmt.Errorf("the agent was ended by %s", unix.SignalName(received.(syscall.Signal)))
		}
	}
}

func (a *agent) obey(m wire.Message) {
	switch m := m.(type) {
	case wire.Setup:
		a.setup = m
		if m.Remote {
			a.link.Send(a.link.Listen(m))
		}
		a.complain(1, a.prepare())
	case wire.FilePart:
		if !a.troubled {
			a.complain(1, a.storePart(m))
		}
	case wire.Start:
		a.complain(126, a.startRanks()) // as a shell does for a file that it cannot run
		a.dropFiles()
		a.watchForOpenMPI()
	case wire.Directory:
		a.publish(cluster.Directory(m))
	case wire.Describe:
		a.askForDescriptions()
	case wire.Input:
		a.input <- m.Data
	case wire.OutputCredit:
		<-a.outputs[m.Source].unprinted
	case wire.Stop:
		a.stop(m)
	}
}

// complain passes err, if there is one, to the launcher, which will stop the job.
func (a *agent) complain(exitCode int, err error) {
	if err != nil {
		a.troubled = true
		a.link.Send(wire.Trouble{Reason: err.Error(), ExitCode: exitCode})
	}
}

func (a *agent) stopping() bool { return a.graceOver != nil }

func (a *agent) stop(order wire.Stop) {
	keeper.Reap(a.noteExit) // these ended by themselves
	for _, r := range a.running {
		if r.fate.Failure != nil {
			a.report(r) // and this was about to
		}
	}
	a.graceOver = time.After(order.Grace)
	if order.Signal != 0 {
		for pid := range a.running {
			unix.Kill(-pid, order.Signal)
		}
	}
}
