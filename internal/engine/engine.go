// Package engine matches one rank's messages with its receives, runs its
// collectives' schedules, and drives its transports.
//
//	send.go, receive.go, probe.go   start requests, and take what transports bring
//	posted.go, unexpected.go        the two sides of matching, on queues.go and index.go
//	waitall.go, gathered.go         what a burst of messages shares: the lock, and writes
//	catch.go                        the short cut around both
//	payload.go                      the copies of unexpected messages
//	announce.go                     messages whose content travels apart
//	collective.go, strand.go        run schedules
//	group.go, disagreement.go       number collectives, and compare them between ranks
//	inquiry.go, note.go             ask peers why a collective waits
//	bulletin.go                     messages between the ranks' runtimes
//	request.go                      a request's life, from start to Wait
//	watch.go, glance.go             the other ways to wait, and to look
//	harvest.go, recall.go           what MPI's requests need besides
//	task.go                         requests that a goroutine serves
//	progress.go, sleep.go, park.go  how waiting goroutines drive the transports
//	company.go                      what they do when two ranks meet on one CPU
//	background.go, dedicated.go     and who does when none waits
//	standstill.go, describe.go      what the search for a deadlock asks
//	stall.go                        what a profile asks
//	shutdown.go                     failure and orderly leave
//
// One lock guards the engine and its transports. Exported methods take it,
// except those of transport.Sink, which run under it.
package engine

import (
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/fifo"
	"github.com/manyrail/manyrail/internal/profile/record"
	"github.com/manyrail/manyrail/internal/transport"
)

// Any, as a pattern's source or tag, matches all.
const Any = -2

// Config describes the job to an engine. Ranks are those of the whole job.
type Config struct {
	Rank, Size int
	// HostOf names a rank's host, for errors.
	HostOf func(rank int) string
	Events transport.Events
	// Switch is the aggregator's rank, or 0. Its loss fails only the requests that need it.
	Switch int
	// OnFailure, if set, is told under the engine's lock why the rank cannot go on.
	OnFailure func(cause error)
	// OnTearDown is told the same a little later, when it may call TellLast.
	OnTearDown func(cause error)
}

type peer struct {
	link transport.Link
	// near is the link's transport, if that can be polled without system calls.
	near    transport.Transport
	catcher transport.Catcher
	lost    error
	// probed says that an Iprobe has found nothing since Awaited last looked.
	probed bool
}

func (p *peer) disconnect() { p.link, p.catcher = nil, nil }

// Engine serves one rank.
type Engine struct {
	mu sync.Mutex
	// contenders counts the goroutines that wait for mu, which a driver lets in.
	contenders atomic.Int32

	config     Config
	transports []transport.Transport
	peers      []peer

	requests       []*request // by ID
	freeRequests   *request
	posted         posted
	unexpected     unexpected
	payloads       payloadStore
	self           selfLink
	probes         []*request
	recalled       map[recalledSend]*Claim
	probedAny      bool
	runnable       fifo.Queue[*strand]
	notes          fifo.Queue[note]
	streams        atomic.Uint32
	tasks          int
	tasksEnded     sync.Cond
	freeRuns       []*run
	runs           int // in progress
	freeReductions []*reduction

	progress
	glances
	background
	agreement
	bulletins
	counts
	rollCall
	shutdown

	// recorder is nil unless the rank is being profiled.
	recorder *record.Recorder
	stall    stall

	// stage holds a short message that is being packed.
	stage [4 << 10]byte
}

// New returns an engine that does nothing until Start.
func New(config Config) *Engine {
	e := &Engine{config: config, peers: make([]peer, config.Size), recalled: map[recalledSend]*Claim{}}
	e.unexpected.init()
	e.nextContext, e.histories = FirstContext+2, map[uint32]*history{FirstContext + 1: {}}
	e.self.e, e.tasksEnded.L = e, &e.mu
	e.peers[config.Rank].link = &e.self
	e.stopped = make(chan struct{})
	return e
}

// Start gives the engine its transports, the preferred first, and starts its
// background goroutine. crowded says that ranks outnumber CPUs, so that a wait
// must not spin.
func (e *Engine) Start(crowded bool, transports ...transport.Transport) {
	e.crowded, e.transports = crowded, transports
	go e.runBackground()
}

func (e *Engine) lock() {
	if !e.mu.TryLock() {
		e.contend()
	}
}

func (e *Engine) contend() {
	e.contenders.Add(1)
	e.mu.Lock()
	e.contenders.Add(-1)
}

// unlock leaves the engine from a call that may have made work for others.
func (e *Engine) unlock() {
	if e.hasChores() {
		e.Wake()
	}
	if e.failure != nil {
		e.tearDown()
	}
	e.mu.Unlock()
}

// hasChores reports whether there is work that the Sink's methods could not do.
func (e *Engine) hasChores() bool { return e.runnable.Len()|e.notes.Len() != 0 }

func (e *Engine) doChores() {
	e.sendNotes()
	for range e.runnable.Len() {
		s := e.runnable.Pop()
		s.queued = false
		e.advance(s)
	}
}

// reach returns a peer that has a link, or the reason why there can be none.
func (e *Engine) reach(rank int) (*peer, error) {
	p := &e.peers[rank]
	if p.link == nil {
		e.connect(rank)
	}
	if e.failure != nil {
		return nil, e.failure
	}
	return p, p.lost
}

func (e *Engine) connect(rank int) {
	p := &e.peers[rank]
	if e.failure != nil || p.lost != nil {
		return
	}
	for _, t := range e.transports {
		link, err := t.Link(rank)
		if err != nil {
			e.Fail(fmt.Errorf("connecting to %s: %w", e.nameOf(rank), err))
			return
		}
		if link != nil {
			p.link = link
			if t.InMemory() {
				p.near = t
			}
			if !e.crowded {
				p.catcher, _ = link.(transport.Catcher)
			}
			return
		}
	}
	e.Lost(rank, transport.ErrEnded)
}
