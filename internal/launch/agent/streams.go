//go:build linux

package agent

import (
	"bytes"
	"errors"
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/launch/wire"
)

// output carries one of a rank's streams to the launcher.
type output struct {
	pipe      *os.File
	unprinted chan struct{} // a token for each piece that awaits its credit
	draining  chan struct{} // closed once the job's processes are gone
	leftovers *bytes.Reader
}

func (a *agent) forward(source wire.Source, pipe *os.File) {
	o := &output{pipe: pipe, unprinted: make(chan struct{}, wire.Window), draining: make(chan struct{})}
	a.outputs[source] = o
	a.forwarded.Go(func() {
		defer pipe.Close()
		splitAtLines(o, func(piece []byte, last bool) {
			select {
			case o.unprinted <- struct{}{}:
			case <-o.draining: // what remains is bounded by the size of the pipe
			}
			a.link.Send(wire.Output{Source: source, Data: bytes.Clone(piece), Last: last})
		})
	})
}

// drain makes the stream end with what its pipe holds now. Waiting for the end
// of file would hang if a process outside the job had been handed the pipe.
func (o *output) drain() {
	close(o.draining)
	o.pipe.SetReadDeadline(time.Now())
}

// Read reads the pipe until its end, or until drain and then what it still holds.
func (o *output) Read(buffer []byte) (int, error) {
	if o.leftovers == nil {
		n, err := o.pipe.Read(buffer)
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return n, err
		}
		o.leftovers = bytes.NewReader(readHeld(o.pipe))
	}
	return o.leftovers.Read(buffer)
}

// readHeld returns what a pipe holds, whatever its deadline.
func readHeld(pipe *os.File) (held []byte) {
	if raw, err := pipe.SyscallConn(); err == nil {
		raw.Control(func(descriptor uintptr) {
			size, _ := unix.IoctlGetUint32(int(descriptor), unix.TIOCINQ)
			held = make([]byte, size)
			n, _ := unix.Read(int(descriptor), held)
			held = held[:max(n, 0)]
		})
	}
	return held
}

// splitAtLines emits all of in, in the pieces that wire.Output describes.
func splitAtLines(in io.Reader, emit func(piece []byte, last bool)) {
	buffer := make([]byte, wire.PieceBytes)
	filled, midLine := 0, false
	for {
		n, err := in.Read(buffer[filled:])
		filled += n
		if err != nil {
			if filled > 0 || midLine {
				emit(buffer[:filled], true)
			}
			return
		}
		end := bytes.LastIndexByte(buffer[:filled], '\n') + 1
		if end == 0 && filled == len(buffer) {
			end = filled
		}
		if end > 0 {
			emit(buffer[:end], false)
			midLine = buffer[end-1] != '\n'
			filled = copy(buffer, buffer[end:filled])
		}
	}
}

// feedInput passes the launcher's standard input to rank 0. If the rank stops
// reading, credits stop, and so does the launcher's reading.
func (a *agent) feedInput(pipe *os.File) {
	defer pipe.Close()
	for piece := range a.input {
		if _, err := pipe.Write(piece); err != nil || len(piece) == 0 {
			return
		}
		a.link.Send(wire.InputCredit{})
	}
}
