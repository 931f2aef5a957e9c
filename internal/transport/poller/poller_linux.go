package poller

import (
	"cmp"
	"fmt"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Interest says what a descriptor is watched for.
type Interest uint32

const (
	// Readable also covers the end of the stream, and errors.
	Readable Interest = unix.EPOLLIN
	// Writable also covers the end of a connect.
	Writable Interest = unix.EPOLLOUT
)

// Handler serves a descriptor. It must not block, and may be called when
// nothing is ready, since a descriptor's number can be reused after an event.
type Handler func(ready Interest)

const maxEvents = 64

// Poller implements transport.Events.
type Poller struct {
	epoll, interrupt, napTimer int
	handlers                   []Handler // by descriptor
	// Check and Sleep can run at once, so each has its own events.
	checked, slept [maxEvents]unix.EpollEvent
	sleptCount     int
}

// New returns an empty set.
func New() (*Poller, error) {
	epoll, epollErr := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	interrupt, interruptErr := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	napTimer, timerErr := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC)
	p := &Poller{epoll: epoll, interrupt: interrupt, napTimer: napTimer}
	err := cmp.Or(epollErr, interruptErr, timerErr)
	if err == nil {
		// It has no handler: Check must leave an interrupt for the sleeper to see.
		err = p.Watch(interrupt, Readable, nil)
	}
	if err != nil {
		p.Close()
		return nil, fmt.Errorf("setting up epoll: %w", err)
	}
	return p, nil
}

// Watch sets or changes what a descriptor is watched for, and by whom.
func (p *Poller) Watch(fd int, interest Interest, handler Handler) error {
	for fd >= len(p.handlers) {
		p.handlers = append(p.handlers, nil)
	}
	op := unix.EPOLL_CTL_MOD
	if p.handlers[fd] == nil {
		op = unix.EPOLL_CTL_ADD
	}
	if err := unix.EpollCtl(p.epoll, op, fd, &unix.EpollEvent{Events: uint32(interest), Fd: int32(fd)}); err != nil {
		return fmt.Errorf("epoll_ctl: %w", err)
	}
	p.handlers[fd] = handler
	return nil
}

// Drop stops watching a descriptor, if it was watched, and closes it.
func (p *Poller) Drop(fd int) {
	if fd < len(p.handlers) && p.handlers[fd] != nil {
		// Closing is not enough while a child between fork and exec holds a copy.
		_ = unix.EpollCtl(p.epoll, unix.EPOLL_CTL_DEL, fd, nil)
		p.handlers[fd] = nil
	}
	unix.Close(fd)
}

// Check implements transport.Events.
func (p *Poller) Check() bool {
	n, _, errno := unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, uintptr(p.epoll), uintptr(unsafe.Pointer(&p.checked)), maxEvents, 0, 0, 0)
	return errno == 0 && p.handle(p.checked[:n])
}

// Sleep implements transport.Events. A signal may end it early.
func (p *Poller) Sleep() {
	n, _ := unix.EpollWait(p.epoll, p.slept[:], -1)
	p.sleptCount = max(n, 0)
	for _, event := range p.slept[:p.sleptCount] {
		if int(event.Fd) == p.interrupt {
			var count [8]byte
			_, _ = unix.Read(p.interrupt, count[:])
		}
	}
}

// Dispatch implements transport.Events.
func (p *Poller) Dispatch() { p.handle(p.slept[:p.sleptCount]) }

func (p *Poller) handle(events []unix.EpollEvent) (handled bool) {
	for _, event := range events {
		ready := Interest(event.Events)
		if event.Events&(unix.EPOLLERR|unix.EPOLLHUP) != 0 {
			ready = Readable | Writable
		}
		if handler := p.handlers[event.Fd]; handler != nil {
			handler(ready)
			handled = true
		}
	}
	return handled
}

// Interrupt implements transport.Events.
func (p *Poller) Interrupt() {
	one := uint64(1)
	_, _, _ = unix.RawSyscall(unix.SYS_WRITE, uintptr(p.interrupt), uintptr(unsafe.Pointer(&one)), 8)
}

// Nap implements transport.Events. A Go timer would wake several threads each time.
func (p *Poller) Nap() {
	var count [8]byte
	for {
		if _, err := unix.Read(p.napTimer, count[:]); err != unix.EINTR {
			return
		}
	}
}

// EndNapIn implements transport.Events.
func (p *Poller) EndNapIn(delay time.Duration) { setTimer(p.napTimer, delay) }

// Yield implements transport.Events.
func (*Poller) Yield() { _, _, _ = unix.RawSyscall(unix.SYS_SCHED_YIELD, 0, 0, 0) }

// Close implements transport.Events.
func (p *Poller) Close() {
	unix.Close(p.napTimer)
	unix.Close(p.interrupt)
	unix.Close(p.epoll)
}
