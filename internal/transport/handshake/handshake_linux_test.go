package handshake

import (
	"bytes"
	"errors"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport/poller"
)

// door is rank 1 of 3, listening on a Unix socket.
type door struct {
	t        *testing.T
	poller   *poller.Poller
	listener Listener
	address  unix.Sockaddr
	admitted []Greeting
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSocket(t *testing.T) int {
	fd, err := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
	check(t, err)
	return fd
}

func newDoor(t *testing.T) *door {
	p, err := poller.New()
	check(t, err)
	d := &door{t: t, poller: p}
	d.listener = Listener{Poller: p, Secret: &Secret{1}, Rank: 1, Size: 3, Fail: func(err error) { t.Error(err) }}
	d.listener.Admit = func(fd int, g Greeting, _ int) {
		d.admitted = append(d.admitted, g)
		p.Drop(fd)
	}
	fd := newSocket(t)
	check(t, unix.Bind(fd, &unix.SockaddrUnix{})) // the kernel picks a name
	d.address, err = unix.Getsockname(fd)
	check(t, errors.Join(err, d.listener.Serve(fd)))
	t.Cleanup(func() {
		d.listener.Close()
		p.Close()
	})
	return d
}

// settle serves both ends until neither has anything to do. Unix sockets deliver at once.
func (d *door) settle() {
	for d.poller.Check() {
	}
}

func (d *door) connect() int {
	fd := newSocket(d.t)
	check(d.t, unix.Connect(fd, d.address))
	return fd
}

func (d *door) call(secret Secret, g Greeting) error {
	outcome := errors.New("the call never ended")
	_, err := Dial(d.poller, &secret, d.connect(), g, NoFile, func(fd int, err error) {
		if outcome = err; err == nil {
			d.poller.Drop(fd)
		}
	})
	check(d.t, err)
	d.settle()
	return outcome
}

func TestOnlyTheJobsRanksGetIn(t *testing.T) {
	good := Greeting{From: 2, To: 1, Rail: 3, Epoch: 4}
	for name, test := range map[string]struct {
		secret   Secret
		greeting Greeting
		want     error
	}{
		"a rank":           {Secret{1}, good, nil},
		"another job":      {Secret{2}, good, errStranger},
		"for another rank": {Secret{1}, Greeting{From: 2, To: 0}, ErrHungUp},
		"from no rank":     {Secret{1}, Greeting{From: 3, To: 1}, ErrHungUp},
	} {
		d := newDoor(t)
		err := d.call(test.secret, test.greeting)
		if admitted := len(d.admitted) == 1 && d.admitted[0] == good; err != test.want || admitted != (test.want == nil) {
			t.Errorf("%s: the call ended with %v, want %v; admitted %v", name, err, test.want, d.admitted)
		}
	}
}

func TestAWelcomeIsNoProof(t *testing.T) {
	d := newDoor(t)
	fd := d.connect()
	defer unix.Close(fd)
	check(t, write(fd, makeHello(Greeting{From: 2, To: 1}), 5000, NoFile))
	d.settle()
	welcome := expect(welcomeBytes)
	if whole, err := welcome.read(fd); !whole || bytes.Contains(welcome.bytes, d.listener.Secret[:]) {
		t.Fatalf("the welcome is %x (%v)", welcome.bytes, err)
	}
	check(t, write(fd, welcome.message()[nonceBytes:], 0, NoFile))
	d.settle()
	if len(d.admitted) > 0 || len(d.listener.visitors) > 0 {
		t.Fatal("an echo of the welcome was not turned away")
	}
}

func TestSilentVisitorsKeepNobodyOut(t *testing.T) {
	d := newDoor(t)
	for range 3 * spareVisitors {
		defer unix.Close(d.connect())
		d.settle()
	}
	check(t, d.call(Secret{1}, Greeting{From: 0, To: 1}))
	if held := len(d.listener.visitors); len(d.admitted) != 1 || held > 2*spareVisitors {
		t.Fatalf("%d admitted, and %d silent connections held", len(d.admitted), held)
	}
}
