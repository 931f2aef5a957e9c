package resume

import (
	"encoding/binary"
	"errors"
	"io"
)

const (
	headerBytes = 1 + 8 + 8 + 2
	// maxDataBytes is small enough that a slow carrier still shows progress.
	maxDataBytes = 32 << 10
)

const (
	flagProbe   = 1 << iota // asks for flagAnswer on the same carrier
	flagAnswer              // shows that the carrier works both ways
	flagGoodbye             // ends the stream
	allFlags    = flagProbe | flagAnswer | flagGoodbye
)

var errGarbled = errors.New("the connection carried bytes that manyrail did not send")

type frame struct {
	flags    byte
	received uint64 // acknowledges the bytes before this one
	offset   uint64 // of data in the sender's stream
	data     []byte
}

func (f frame) appendTo(buffer []byte) []byte {
	buffer = append(buffer, f.flags)
	buffer = binary.BigEndian.AppendUint64(buffer, f.received)
	buffer = binary.BigEndian.AppendUint64(buffer, f.offset)
	buffer = binary.BigEndian.AppendUint16(buffer, uint16(len(f.data)))
	return append(buffer, f.data...)
}

// readFrom reuses the memory of f.data.
func (f *frame) readFrom(in io.Reader) error {
	var header [headerBytes]byte
	if _, err := io.ReadFull(in, header[:]); err != nil {
		return err
	}
	f.flags, f.received, f.offset = header[0], binary.BigEndian.Uint64(header[1:]), binary.BigEndian.Uint64(header[9:])
	length := int(binary.BigEndian.Uint16(header[17:]))
	if f.flags&^allFlags != 0 || length > maxDataBytes {
		return errGarbled
	}
	f.data = append(f.data[:0], make([]byte, length)...)
	_, err := io.ReadFull(in, f.data)
	return err
}
