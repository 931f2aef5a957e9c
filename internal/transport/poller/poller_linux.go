package poller

import (
	"cmp"
	"fmt"
	"runtime"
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

const (
	maxEvents = 64
	// briefMillis is how long a brief sleep keeps its processor.
	briefMillis = 8
)

// Poller implements transport.Events.
type Poller struct {
	epoll, interrupt, napTimer int
	handlers                   []Handler // by descriptor
	// Check and Sleep can run at once, so each has its own events.
	checked, slept [maxEvents]unix.EpollEvent
	sleptCount     int
	naps           uint64
	spareProcessor bool
}

// New returns an empty set.
func New() (*Poller, error) {
	epoll, epollErr := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	interrupt, interruptErr := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	napTimer, timerErr := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC)
	p := &Poller{epoll: epoll, interrupt: interrupt, napTimer: napTimer, spareProcessor: runtime.GOMAXPROCS(0) > 1}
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
func (p *Poller) Sleep(brief bool) {
	const forever = ^uintptr(0)
	epoll, events := uintptr(p.epoll), uintptr(unsafe.Pointer(&p.slept))
	var n uintptr
	var errno unix.Errno
	if brief && p.spareProcessor {
		// To Go's scheduler this is more spinning, which a signal can preempt.
		n, _, errno = unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, epoll, events, maxEvents, briefMillis, 0, 0)
	}
	if n == 0 || errno != 0 {
		n, errno = blockingCall(unix.SYS_EPOLL_PWAIT, epoll, events, maxEvents, forever)
	}
	p.sleptCount = 0
	if errno == 0 {
		p.sleptCount = int(n)
	}
	for _, event := range p.slept[:p.sleptCount] {
		if int(event.Fd) == p.interrupt {
			var count uint64
			_, _, _ = unix.RawSyscall(unix.SYS_READ, uintptr(p.interrupt), uintptr(unsafe.Pointer(&count)), 8)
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
	for {
		if _, errno := blockingCall(unix.SYS_READ, uintptr(p.napTimer), uintptr(unsafe.Pointer(&p.naps)), 8, 0); errno != unix.EINTR {
			return
		}
	}
}

// EndNapIn implements transport.Events.
func (p *Poller) EndNapIn(delay time.Duration) { setTimer(p.napTimer, delay) }

// Yield implements transport.Events.
func (p *Poller) Yield() {
	if !p.spareProcessor {
		runtime.Gosched()
	}
	_, _, _ = unix.RawSyscall(unix.SYS_SCHED_YIELD, 0, 0, 0)
}

// Close implements transport.Events.
func (p *Poller) Close() {
	unix.Close(p.napTimer)
	unix.Close(p.interrupt)
	unix.Close(p.epoll)
}
