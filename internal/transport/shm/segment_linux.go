package shm

import (
	"fmt"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/transport"
)

const (
	cellCount = 256
	// A circle begins with a length between these two (circleBytes).
	usualCircle    = 256 << 10
	smallestCircle = 4 * burstLimit
	// circleBudget is for all the circles that a rank reads, and again for those that it writes, before any is widened.
	circleBudget = 8 << 20
	claimCount   = 64
	// lineBytes keeps words apart that different ranks write. Processors fetch lines in pairs.
	lineBytes = 128
)

type cellKind uint8

const (
	// whole is a message with its payload.
	whole cellKind = iota
	// offer is a message's envelope: size, send, address.
	offer
	// blockingOffer is an offer whose sender has nothing else to do.
	blockingOffer
	// help asks the sender to share in a direct copy: size, send, address, claim.
	help
	// pull asks the sender for fragments: size, send, receive, and the offset to start from.
	pull
	// fragment is a piece of a payload: receive, offset.
	fragment
	// receipt frees the sender's buffer: send.
	receipt
	// widening says that the circle is wide from here on.
	widening
)

// cell is one cache line, so that a short message costs a single miss.
type cell struct {
	// stamp is the cell's position in the stream plus one, written last.
	stamp atomic.Uint32
	kind  cellKind
	// length counts the payload's bytes, in body if they fit and else in data.
	length   uint16
	envelope transport.Envelope
	body     [inlineBytes]byte
}

const inlineBytes = 40

// control is the body of any cell but a whole one.
type control struct {
	size          uint64
	send, receive uint64
	// place is an address, or an offset.
	place             uint64
	claim, generation uint32
}

func (c *cell) control() *control { return (*control)(unsafe.Pointer(&c.body)) }

// segment is the memory of one channel. Its pages cost nothing until they are touched.
type segment struct {
	// data comes first, so that it starts a page.
	data [wideCircle]byte

	// The reader's progress. All three only grow.
	cellsRead, bytesRead, creditReturned atomic.Uint64
	_                                    [lineBytes - 24]byte

	// A rank sets its flag before it sleeps. The other clears it, and rings.
	readerAsleep, writerAsleep atomic.Uint32
	// closed says that the writer has taken back the buffers that it offered.
	closed atomic.Uint64
	// cookie is also at cookieAddress in the writer's own memory.
	cookie, cookieAddress uint64
	_                     [lineBytes - 32]byte

	cells [cellCount]cell
	// claims belong to messages that the writer receives.
	claims [claimCount]struct {
		claim
		_ [lineBytes - unsafe.Sizeof(claim{})]byte
	}
}

const segmentBytes = int(unsafe.Sizeof(segment{}))

// circleBytes is the power of two that both ends of every channel of a job begin with.
func circleBytes(ranks int) uint64 {
	bytes := usualCircle
	for bytes > smallestCircle && bytes*(ranks-1) > circleBudget {
		bytes /= 2
	}
	return uint64(bytes)
}

func createSegment() (s *segment, file int, err error) {
	file, err = unix.MemfdCreate("manyrail", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, 0, fmt.Errorf("memfd_create: %w", err)
	}
	if err = unix.Ftruncate(file, int64(segmentBytes)); err == nil {
		s, err = mapSegment(file)
	}
	if err != nil {
		unix.Close(file)
	}
	return s, file, err
}

func mapSegment(file int) (*segment, error) {
	var stat unix.Stat_t
	if err := unix.Fstat(file, &stat); err != nil {
		return nil, fmt.Errorf("receiving shared memory: %w; the limit on open files (ulimit -n) may be too low", err)
	}
	if stat.Size != int64(segmentBytes) {
		return nil, fmt.Errorf("its shared memory has %d bytes, not %d; build all ranks with the same version", stat.Size, segmentBytes)
	}
	address, err := unix.MmapPtr(file, 0, nil, uintptr(segmentBytes), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return nil, fmt.Errorf("mapping shared memory: %w", err)
	}
	return (*segment)(address), nil
}

func (s *segment) unmap() { _ = unix.MunmapPtr(unsafe.Pointer(s), uintptr(segmentBytes)) }
