package engine

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/manyrail/manyrail/internal/transport"
)

// leaveGrace is how long the end of a job may take to reach all ranks, once one has left.
const leaveGrace = 3 * time.Second

var (
	errClosing = fmt.Errorf("%w: this rank began to leave the job before a message came", ErrCanceled)
	errClosed  = fmt.Errorf("%w: this rank has left the job, by Close or by returning from its function", ErrCanceled)
)

type shutdown struct {
	// failure ends the engine. Every pending and later call returns it.
	failure  error
	tornDown bool
	leaving  bool
	// troubled says that the engine has failed, is leaving or has lost a peer.
	troubled bool
	// activities counts the matched receives, the open collectives and the tasks that Close waits for.
	activities int
	// quiet completes when the last activity ends.
	quiet *request
}

// Fail implements transport.Sink. It only marks the failure, since a transport
// may be in mid-call; whoever holds the lock goes on to tearDown.
func (e *Engine) Fail(cause error) {
	if e.failure != nil {
		return
	}
	e.failure, e.stop, e.troubled = cause, true, true
	if e.recorder != nil {
		e.recorder.Stop()
	}
	for i := range e.peers {
		e.peers[i].disconnect()
	}
	e.passFailureTo(e.config.OnFailure)
	if e.ticker != nil {
		e.ticker.Stop()
	}
	e.Wake()
	e.endNapIn(now(), 0)
}

func (e *Engine) passFailureTo(hook func(cause error)) {
	// A panic is better told by its own message.
	if hook != nil && e.failure != errClosed && e.failure != errAbandoned {
		hook(e.failure)
	}
}

// Lost implements transport.Sink. No rank leaves before all have begun to, so
// until then a lost peer means that the job has failed.
func (e *Engine) Lost(rank int, cause error) {
	err := fmt.Errorf("%w: %s: %w", transport.ErrPeerLost, e.nameOf(rank), cause)
	switch {
	case rank == e.config.Switch && rank != 0:
	case !e.leaving || e.quiet != nil:
		e.Fail(err)
		return
	case cause != transport.ErrEnded:
		// If the peer has not simply left, it may wait for this rank's message for ever.
		time.AfterFunc(leaveGrace, func() {
			e.lock()
			e.Fail(err)
			e.unlock()
		})
	}
	e.peers[rank].disconnect()
	e.peers[rank].lost, e.troubled = err, true
	for _, r := range e.requests {
		if r.peer == rank && r.needsPeer() {
			e.withdraw(r, err)
		}
	}
}

// withdraw ends a request that no transport holds.
func (e *Engine) withdraw(r *request, err error) {
	switch r.state {
	case waiting:
		e.posted.remove(r)
	case probing:
		e.probes = slices.DeleteFunc(e.probes, func(probe *request) bool { return probe == r })
	}
	e.completeWith(r, err)
}

// tearDown takes all buffers back from the transports, and then fails every request.
func (e *Engine) tearDown() {
	if e.tornDown {
		return
	}
	e.tornDown, e.armed = true, false
	e.passFailureTo(e.config.OnTearDown)
	for _, t := range e.transports {
		t.Close()
	}
	for _, r := range e.requests {
		if r.needsPeer() {
			e.withdraw(r, e.failure)
		}
	}
	for e.runnable.Len() > 0 {
		e.runnable.Pop()
	}
	for e.notes.Len() > 0 {
		e.notes.Pop()
	}
	for _, r := range e.requests {
		if r.state == running {
			e.endRun(r, e.failure)
		}
	}
}

func (e *Engine) endActivity() {
	e.activities--
	if quiet := e.quiet; e.activities == 0 && quiet != nil && e.failure == nil {
		e.quiet = nil
		e.complete(quiet)
	}
}

// BeginLeave cancels the program's unmatched receives, and waits for its
// matched ones and its collectives. Its sends stay on offer.
func (e *Engine) BeginLeave() error {
	e.lock()
	if e.leaving {
		e.mu.Unlock()
		return e.Explain("Close", errors.New("it was already called"))
	}
	e.leaving, e.troubled = true, true
	for _, r := range e.requests {
		if (r.state == waiting || r.state == probing) && r.isProgramsReceive() {
			e.withdraw(r, errClosing)
		}
	}
	e.checkStrays()
	r := e.newRequest("Close", Any)
	if e.activities == 0 || e.failure != nil {
		r.state, r.err = finished, e.failure
	} else {
		r.state, e.quiet = probing, r
	}
	if _, err := e.collect(r); err != nil {
		return err
	}
	// The calls that were still open have now shown which messages they leave.
	e.lock()
	e.checkStrays()
	err := e.failure
	e.unlock()
	if err != nil {
		return e.Explain("Close", err)
	}
	return nil
}

// Stop ends the engine. Its peers lose it, and its pending requests fail.
// Once it returns, nothing touches their buffers.
func (e *Engine) Stop() {
	e.lock()
	e.Fail(errClosed)
	e.unlock()
	<-e.stopped
	e.lock()
	defer e.mu.Unlock()
	for e.tasks > 0 {
		e.tasksEnded.Wait()
	}
}
