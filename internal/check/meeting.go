package check

// The earlier of two hosts leads their meeting: it gives orders and keeps the
// time (meter.go). The other follows.

import (
	"context"
	"encoding/binary"
	"errors"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport/rail"
)

const (
	callName     = "check"
	messageBytes = 1 << 20

	// settleLimit exceeds the time that the transport takes to find a rail dead.
	settleLimit = 4 * time.Second
	settleTick  = 5 * time.Millisecond
	// knockLimit lets TCP repeat a lost SYN.
	knockLimit = 1500 * time.Millisecond
)

const (
	dialTag = iota
	greetingTag
	orderTag
	replyTag
	dataTag
)

// An order is what the follower is to do before it replies.
type order struct {
	Verb verb
	// Amount is a rail's index for useRail, and otherwise bytes.
	Amount int64
}

type verb uint8

const (
	echo verb = iota
	useRail
	takeData
	giveData
	adjourn
)

// meeting is one host's side of the work on its rails to another.
type meeting struct {
	*survey
	// ctx ends when the meeting is given up. It must then start nothing new.
	ctx    context.Context
	peer   int // a rank
	buffer []byte
	// adjourning says that the follower may quit. Its last reply can be lost then,
	// and its rails refuse calls, through no fault of theirs.
	adjourning atomic.Bool

	mu   sync.Mutex
	seen view
}

func newMeeting(ctx context.Context, s *survey, there int) *meeting {
	return &meeting{
		survey: s, ctx: ctx, peer: s.rankOf(there), buffer: make([]byte, messageBytes),
		seen: view{From: s.here, To: there, Timings: map[int]timing{}},
	}
}

func (m *meeting) note(change func(*view)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change(&m.seen)
}

func (m *meeting) view() view {
	m.mu.Lock()
	defer m.mu.Unlock()
	seen := m.seen
	seen.Timings = maps.Clone(seen.Timings)
	return seen
}

// greet tells the peer that this host is free, and returns the wait for the same news.
func (m *meeting) greet() (wait func() error) {
	m.world.Isend(callName, nil, m.peer, greetingTag, false)
	return func() error { return m.receive(nil, greetingTag) }
}

func (m *meeting) hold() error {
	barred := knock(m.settledRails())
	m.note(func(v *view) { v.Barred = barred })
	if m.peer < m.member.Rank {
		return m.follow()
	}
	if err := m.timeRails(); err != nil {
		return err
	}
	m.adjourning.Store(true)
	return m.ask(order{Verb: adjourn})
}

func (m *meeting) follow() error {
	encoded := make([]byte, binary.Size(order{}))
	for {
		var o order
		err := m.receive(encoded, orderTag)
		if err == nil {
			_, err = binary.Decode(encoded, binary.LittleEndian, &o)
		}
		if err == nil {
			err = m.obey(o)
		}
		if err == nil {
			err = m.world.Send(callName, nil, m.peer, replyTag)
		}
		if err != nil || o.Verb == adjourn {
			return err
		}
	}
}

func (m *meeting) obey(o order) error {
	switch o.Verb {
	case useRail:
		m.member.PreferRail(m.peer, int(o.Amount))
	case takeData, giveData:
		return m.transfer(o.Amount, o.Verb == giveData)
	case adjourn:
		// After the reply the leader may quit, and its rails would look dead.
		m.settledRails()
	}
	return nil
}

// ask gives an order, does the leader's share of it, and waits for the reply.
func (m *meeting) ask(o order) error {
	encoded, err := binary.Append(nil, binary.LittleEndian, o)
	if err == nil {
		err = m.world.Send(callName, encoded, m.peer, orderTag)
	}
	if err == nil && (o.Verb == takeData || o.Verb == giveData) {
		err = m.transfer(o.Amount, o.Verb == takeData)
	}
	if err != nil {
		return err
	}
	return m.receive(nil, replyTag)
}

func (m *meeting) receive(into []byte, tag int) error {
	if _, err := m.world.Recv(callName, into, 1, m.peer, tag); err != nil {
		return err
	}
	return m.ctx.Err()
}

// transfer starts all its messages at once, so that the rail never idles. They share a buffer.
func (m *meeting) transfer(bytes int64, sending bool) error {
	var requests []engine.Handle
	for ; bytes > 0; bytes -= messageBytes {
		message := m.buffer[:min(bytes, messageBytes)]
		if sending {
			requests = append(requests, m.world.Isend(callName, message, m.peer, dataTag, false))
		} else {
			requests = append(requests, m.world.Irecv(callName, message, 1, m.peer, dataTag))
		}
	}
	for _, request := range requests {
		if _, err := request.Wait(); err != nil {
			return err
		}
	}
	return nil
}

func (m *meeting) rails() []rail.Status { return m.member.Rails(m.peer) }

// lookAtRails notes the rails' states, and returns them.
func (m *meeting) lookAtRails() []rail.Status {
	rails := m.rails()
	m.note(func(v *view) { v.Rails = rails })
	return rails
}

// settledRails waits for every rail to be up or down, and returns those that are up.
func (m *meeting) settledRails() []rail.Status {
	undecided := func(r rail.Status) bool { return r.State != rail.Up && r.State != rail.Down }
	for start := time.Now(); slices.ContainsFunc(m.rails(), undecided) && time.Since(start) < settleLimit; {
		time.Sleep(settleTick)
	}
	return slices.DeleteFunc(slices.Clone(m.lookAtRails()), func(r rail.Status) bool { return r.State != rail.Up })
}

// knock returns why the peer takes no call on any of the rails, or "" if it takes one.
// A rail is up once either end gets through, but in a job it may be this end that must.
func knock(rails []rail.Status) (barred string) {
	for _, r := range rails {
		conn, err := net.DialTimeout("tcp", netip.AddrPortFrom(r.Remote.Address, r.Port).String(), knockLimit)
		if err == nil {
			conn.Close()
			return ""
		}
		barred = "no answer"
		if errno, ok := errors.AsType[syscall.Errno](err); ok {
			barred = errno.Error()
		}
	}
	return barred
}
