package handshake

import (
	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport/poller"
)

// Call is the calling end of a handshake in progress.
type Call struct {
	poller  *poller.Poller
	secret  *Secret
	fd      int
	file    int
	hello   []byte
	greeted bool
	welcome reader
	done    func(fd int, err error)
}

// Dial shakes hands on a non-blocking socket that is connected or connecting,
// and passes file along with the proof. It takes the socket over. Later, done
// gets it back, to Watch or Drop, or gets the reason why it is closed.
func Dial(p *poller.Poller, secret *Secret, fd int, g Greeting, file int, done func(fd int, err error)) (*Call, error) {
	c := &Call{poller: p, secret: secret, fd: fd, file: file, hello: makeHello(g), welcome: expect(welcomeBytes), done: done}
	if err := p.Watch(fd, poller.Writable, c.handle); err != nil {
		p.Drop(fd)
		return nil, err
	}
	return c, nil
}

// Answered reports whether a part of the other end's welcome has come.
func (c *Call) Answered() bool { return c.welcome.have > 0 }

// Cancel closes the socket of a call that has not ended.
func (c *Call) Cancel() { c.poller.Drop(c.fd) }

func (c *Call) handle(poller.Interest) {
	switch ended, err := c.step(); {
	case err != nil:
		c.Cancel()
		c.done(NoFile, err)
	case ended:
		c.done(c.fd, nil)
	}
}

func (c *Call) step() (ended bool, err error) {
	if !c.greeted {
		// The write also reports how the connect has ended.
		if err := write(c.fd, c.hello, fullPacket(c.fd), NoFile); err == unix.EAGAIN {
			return false, nil
		} else if err != nil {
			return false, err
		}
		c.greeted = true
		return false, c.poller.Watch(c.fd, poller.Readable, c.handle)
	}
	whole, err := c.welcome.read(c.fd)
	c.welcome.discardFile()
	if !whole {
		return false, err
	}
	proof, err := c.secret.prove(c.hello, c.welcome.message())
	if err != nil {
		return false, err
	}
	return true, write(c.fd, proof, 0, c.file)
}
