package handshake

import (
	"crypto/hmac"
	"fmt"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport/poller"
)

// spareVisitors is how many unproved connections are held beyond what the
// job's own ranks can account for. Past it the oldest goes; a rank calls again.
const spareVisitors = 64

// Listener answers the calls to one rank.
type Listener struct {
	Poller     *poller.Poller
	Secret     *Secret
	Rank, Size int
	// Admit gets a proved connection, to Watch or Drop, and the descriptor
	// that came with the proof, or NoFile.
	Admit func(fd int, g Greeting, file int)
	// Fail is told when no more calls can be taken.
	Fail func(error)

	sockets  []int
	visitors []*visitor
}

type visitor struct {
	fd       int
	greeting Greeting
	reader   reader
	// proof is what the visitor must send, once it has been welcomed.
	proof []byte
}

// Serve takes over a bound, non-blocking socket, and listens on it as on any earlier ones.
func (l *Listener) Serve(fd int) error {
	err := unix.Listen(fd, unix.SOMAXCONN)
	if err == nil {
		err = l.Poller.Watch(fd, poller.Readable, func(poller.Interest) { l.accept(fd) })
	}
	if err != nil {
		l.Poller.Drop(fd)
		return err
	}
	l.sockets = append(l.sockets, fd)
	return nil
}

// Close ends the handshakes in progress, and takes no more calls.
func (l *Listener) Close() {
	for len(l.visitors) > 0 {
		l.turnAway(l.visitors[0])
	}
	for _, fd := range l.sockets {
		l.Poller.Drop(fd)
	}
}

func (l *Listener) accept(socket int) {
	// Not all at once: a flood of strangers must leave time for messages.
	for range 16 {
		fd, _, err := unix.Accept4(socket, unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC)
		if err == unix.EMFILE || err == unix.ENFILE {
			l.Fail(fmt.Errorf("accepting a connection: %w; raise the limit (ulimit -n)", err))
		}
		if err != nil {
			return
		}
		if len(l.visitors) >= l.mostVisitors() {
			l.turnAway(l.visitors[0])
		}
		v := &visitor{fd: fd, reader: expect(helloBytes)}
		l.visitors = append(l.visitors, v)
		if l.Poller.Watch(fd, poller.Readable, func(poller.Interest) { l.hear(v) }) != nil {
			l.turnAway(v)
			continue
		}
		l.hear(v)
	}
}

// mostVisitors leaves most of the process's descriptors to the job, whoever calls.
func (l *Listener) mostVisitors() int {
	var files unix.Rlimit
	_ = unix.Getrlimit(unix.RLIMIT_NOFILE, &files)
	return int(min(uint64(4*l.Size+spareVisitors), files.Cur/8+1))
}

func (l *Listener) hear(v *visitor) {
	whole, err := v.reader.read(v.fd)
	switch {
	case err != nil:
		l.turnAway(v)
	case !whole:
	case v.proof == nil:
		if !l.welcome(v) {
			l.turnAway(v)
		}
	case hmac.Equal(v.reader.message(), v.proof):
		l.forget(v)
		l.Admit(v.fd, v.greeting, v.reader.file)
	default:
		l.turnAway(v)
	}
}

func (l *Listener) welcome(v *visitor) bool {
	g, ok := parseHello(v.reader.message())
	if !ok || g.To != l.Rank || g.From == l.Rank || g.From < 0 || g.From >= l.Size {
		return false
	}
	welcome, proof := l.Secret.welcome(v.reader.message())
	v.reader.discardFile()
	v.greeting, v.proof, v.reader = g, proof, expect(proofBytes)
	return write(v.fd, welcome, fullPacket(v.fd), NoFile) == nil
}

func (l *Listener) turnAway(v *visitor) {
	l.forget(v)
	v.reader.discardFile()
	l.Poller.Drop(v.fd)
}

func (l *Listener) forget(v *visitor) {
	i := slices.Index(l.visitors, v)
	l.visitors = slices.Delete(l.visitors, i, i+1)
}
