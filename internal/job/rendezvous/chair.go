package rendezvous

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"github.com/manyrail/manyrail/internal/job/meeting"
	"github.com/manyrail/manyrail/internal/phrase"
)

// LatecomerTime is how long a meeting that has failed stays open, to tell the ranks that are between two calls.
const LatecomerTime = 2 * longestPause

// chair is rank 0.
type chair struct {
	guest
	// open lasts until Close, which ends every goroutine and connection.
	open   context.Context
	cancel context.CancelFunc
	door   *door
	news   chan news
	seats  []*seat // by rank
	// wasReached says that the address leads here: some rank has called, if only this one.
	wasReached atomic.Bool
}

type seat struct {
	caller
	line *line
}

// news is a frame from a caller that has proved itself, or the end of its line.
type news struct {
	frame
	line *line
	err  error
}

func newChair(g guest) *chair {
	c := &chair{guest: g, news: make(chan news), seats: make([]*seat, g.Size)}
	c.open, c.cancel = context.WithCancel(context.Background())
	c.seats[0] = &seat{caller: g.self}
	return c
}

func (c *chair) Round(part []byte, combine meeting.Combine) (result []byte, err error) {
	parts, err := c.gather(part)
	if err == nil {
		result, err = combine(parts)
	}
	if err != nil {
		c.refuseAll(err)
		return nil, err
	}
	c.tellAll(frame{Payload: result})
	return result, nil
}

func (c *chair) gather(own []byte) ([][]byte, error) {
	round, cancel := context.WithTimeout(c.open, c.Timeout)
	defer cancel()
	rival := make(chan error, 1)
	if c.door == nil {
		c.door = openDoor(c.open, c.Address, c.Size, c.key, c.serve)
		go c.lookForRival(round, rival)
	}
	parts := make([][]byte, c.Size)
	parts[0] = own
	for missing := c.Size - 1; missing > 0; missing-- {
		select {
		case <-round.Done():
			return nil, c.explainAbsence(parts)
		case err := <-rival:
			return nil, err
		case n := <-c.news:
			if err := c.admit(n); err != nil {
				return nil, err
			}
			parts[n.Caller.Rank] = n.Payload
		}
	}
	// The port is free for the next job.
	c.door.close()
	return parts, nil
}

// lookForRival calls the address too. If another process is rank 0 there, that names the two.
func (c *chair) lookForRival(ctx context.Context, found chan<- error) {
	l, err := c.call(ctx)
	if err != nil {
		return
	}
	defer l.Close()
	_, err = c.ask(l, nil)
	if refusal, ok := errors.AsType[Refusal](err); ok {
		found <- refusal
	}
}

// serve reads one caller's frames.
func (c *chair) serve(l *line) {
	defer context.AfterFunc(c.open, func() { l.Close() })()
	defer l.Close()
	c.wasReached.Store(true)
	f, err := l.receive(time.Now().Add(c.Timeout))
	if err != nil || f.Caller == c.self {
		return
	}
	for from := f.Caller; ; f, err = l.receive(time.Time{}) {
		f.Caller = from
		select {
		case c.news <- news{f, l, err}:
		case <-c.open.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

func (c *chair) admit(n news) (err error) {
	who := n.Caller
	switch {
	case n.err != nil:
		return fmt.Errorf("rank %d on %s was lost during start-up (%w); see its output", who.Rank, who.Host, n.err)
	case who.Size != c.Size || who.Rank < 0 || who.Rank >= c.Size:
		err = fmt.Errorf("rank %d on %s counts %s in the job, and rank 0 on %s counts %d; give all the same size", who.Rank, who.Host, phrase.Count(who.Size, "rank"), c.Host, c.Size)
	case c.seats[who.Rank] == nil:
		c.seats[who.Rank] = &seat{who, n.line}
	case c.seats[who.Rank].line != n.line:
		err = fmt.Errorf("two processes, on %s and %s, are both rank %d; give each its own rank, and each job its own %s",
			c.seats[who.Rank].Host, who.Host, who.Rank, SecretVariable)
	}
	if err != nil {
		n.line.send(frame{Refusal: err.Error()})
	}
	return err
}

func (c *chair) explainAbsence(parts [][]byte) error {
	listening, hint := c.door.state()
	if !listening {
		_, port, _ := net.SplitHostPort(c.Address)
		return fmt.Errorf("rank 0 could not listen on port %s in %v: %s; name a free one in %s", port, c.Timeout, hint, AddressVariable)
	}
	if hint == "" && !c.wasReached.Load() {
		hint = fmt.Sprintf("not even rank 0 finds itself at %s, which must lead to its host", c.Address)
	}
	var absent []int
	for rank, part := range parts {
		if part == nil {
			absent = append(absent, rank)
		}
	}
	return &meeting.Absence{Ranks: absent, Waited: c.Timeout, Hint: hint}
}

func (c *chair) tellAll(f frame) {
	for _, s := range c.seats[1:] {
		if s != nil {
			s.line.send(f) // if that fails, the next round or the control tree finds the rank gone
		}
	}
}

func (c *chair) refuseAll(cause error) {
	refusal := frame{Refusal: cause.Error()}
	c.tellAll(refusal)
	for over := time.After(LatecomerTime); ; {
		select {
		case n := <-c.news:
			n.line.send(refusal)
		case <-over:
			return
		}
	}
}

func (c *chair) Close() { c.cancel() }
