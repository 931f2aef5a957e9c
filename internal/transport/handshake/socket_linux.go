package handshake

import (
	"errors"

	"golang.org/x/sys/unix"
)

// NoFile stands for no descriptor.
const NoFile = -1

// ErrHungUp says that the other end closed the connection in mid-handshake.
var ErrHungUp = errors.New("the other end closed the connection")

// reader gathers one message of the handshake, and not a byte more.
type reader struct {
	bytes []byte
	have  int
	// file is the descriptor that came with the message.
	file int
}

func expect(size int) reader { return reader{bytes: make([]byte, size), file: NoFile} }

func (r *reader) read(fd int) (whole bool, err error) {
	control := make([]byte, unix.CmsgSpace(4))
	n, controlBytes, _, _, err := unix.Recvmsg(fd, r.bytes[r.have:], control, unix.MSG_CMSG_CLOEXEC)
	switch {
	case err == unix.EAGAIN || err == unix.EINTR:
		return false, nil
	case err != nil:
		return false, err
	case n == 0:
		return false, ErrHungUp
	}
	messages, _ := unix.ParseSocketControlMessage(control[:controlBytes])
	for _, m := range messages {
		files, _ := unix.ParseUnixRights(&m)
		for _, file := range files {
			r.discardFile()
			r.file = file
		}
	}
	r.have += n
	return r.have == len(r.bytes), nil
}

func (r *reader) discardFile() {
	if r.file != NoFile {
		unix.Close(r.file)
		r.file = NoFile
	}
}

// write sends a message whole, for which a new connection always has room.
func write(fd int, message []byte, file int) error {
	var control []byte
	if file != NoFile {
		control = unix.UnixRights(file)
	}
	return unix.Sendmsg(fd, message, control, nil, unix.MSG_NOSIGNAL)
}
