package handshake

import (
	"encoding/binary"
	"errors"
	"slices"

	"golang.org/x/sys/unix"
)

// NoFile stands for no descriptor.
const NoFile = -1

// ErrHungUp says that the other end closed the connection in mid-handshake.
var ErrHungUp = errors.New("the other end closed the connection")

// Each message is followed by the length of its padding, and then by that.
const lengthBytes = 2

// reader gathers one message of the handshake, and not a byte more.
type reader struct {
	bytes []byte
	// have counts the padding too.
	have int
	// file is the descriptor that came with the message.
	file int
}

func expect(size int) reader { return reader{bytes: make([]byte, size+lengthBytes), file: NoFile} }

func (r *reader) message() []byte { return r.bytes[:len(r.bytes)-lengthBytes] }

func (r *reader) read(fd int) (whole bool, err error) {
	var padding [4096]byte
	for {
		room := r.bytes[min(r.have, len(r.bytes)):]
		if len(room) == 0 {
			left := len(r.bytes) + int(binary.LittleEndian.Uint16(r.bytes[len(r.message()):])) - r.have
			if left == 0 {
				return true, nil
			}
			room = padding[:min(left, len(padding))]
		}
		switch err := r.receive(fd, room); err {
		case nil:
		case unix.EAGAIN, unix.EINTR:
			return false, nil
		default:
			return false, err
		}
	}
}

func (r *reader) receive(fd int, room []byte) error {
	control := make([]byte, unix.CmsgSpace(4))
	n, controlBytes, _, _, err := unix.Recvmsg(fd, room, control, unix.MSG_CMSG_CLOEXEC)
	if err != nil {
		return err
	}
	if n == 0 {
		return ErrHungUp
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
	return nil
}

func (r *reader) discardFile() {
	if r.file != NoFile {
		unix.Close(r.file)
		r.file = NoFile
	}
}

// write sends a message whole, for which a new connection always has room.
func write(fd int, message []byte, padding, file int) error {
	var control []byte
	if file != NoFile {
		control = unix.UnixRights(file)
	}
	message = binary.LittleEndian.AppendUint16(slices.Clip(message), uint16(padding))
	if err := unix.Sendmsg(fd, message, control, nil, unix.MSG_NOSIGNAL); err != nil || padding == 0 {
		return err
	}
	// A write of its own makes it one packet. Several at once could pass
	// through a virtual switch uncut, whatever its MTU.
	return unix.Sendmsg(fd, make([]byte, padding), nil, nil, unix.MSG_NOSIGNAL)
}

// fullPacket is the payload of a connection's largest packet, or 0 if it is not TCP.
func fullPacket(fd int) int {
	bytes, err := unix.GetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_MAXSEG)
	if err != nil {
		return 0
	}
	return bytes
}
