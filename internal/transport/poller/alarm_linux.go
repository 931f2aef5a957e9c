package poller

import (
	"fmt"
	"time"

	"golang.org/x/sys/unix"
)

// Alarm calls a function after a delay, as one of a Poller's events. Setting
// it therefore needs no word to a goroutine that is already asleep.
type Alarm struct {
	poller *Poller
	fd     int
	// due is zero while the alarm is not set.
	due time.Time
}

// NewAlarm returns an alarm that is not set.
func (p *Poller) NewAlarm(ring func()) (*Alarm, error) {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC|unix.TFD_NONBLOCK)
	if err != nil {
		return nil, fmt.Errorf("timerfd_create: %w", err)
	}
	a := &Alarm{poller: p, fd: fd}
	err = p.Watch(fd, Readable, func(Interest) {
		var count [8]byte
		if n, _ := unix.Read(fd, count[:]); n > 0 {
			a.due = time.Time{}
			ring()
		}
	})
	if err != nil {
		unix.Close(fd)
		return nil, err
	}
	return a, nil
}

// Within makes the alarm ring after delay, unless it is set to ring sooner.
func (a *Alarm) Within(delay time.Duration) {
	due := time.Now().Add(delay)
	if !a.due.IsZero() && a.due.Before(due) {
		return
	}
	a.due = due
	setTimer(a.fd, delay)
}

func setTimer(fd int, delay time.Duration) {
	// It can only fail for a bad descriptor or time. Zero would stop the timer.
	_ = unix.TimerfdSettime(fd, 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(int64(max(delay, 1)))}, nil)
}

// Close stops the alarm for good. It does nothing to a nil one.
func (a *Alarm) Close() {
	if a != nil {
		a.poller.Drop(a.fd)
	}
}
