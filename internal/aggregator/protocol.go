// Package aggregator is the switch: a hidden member of a job that combines the
// vectors of its hosts, so that each sends its data once and receives the result once.
//
//	protocol.go            what passes between ranks and the aggregator
//	server.go, flow.go     the aggregator, within the memory of budget.go
//	client.go, watchdog.go a rank's side, which never waits for ever
//	measure.go, rates.go   how fast the switch is, and what a call costs there
//
// The unit of work is a segment. Each host's leader posts all its sends and
// receives for one, and then sends a request. The aggregator begins when it has
// the requests of all. From there it needs nothing of any rank's program, so
// segments may be served in any order, and none can hold up another for ever.
package aggregator

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"reflect"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/reduce"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	// chunkBytes is more than rails deliver unasked, so that chunks wait at their
	// senders. Each call is delayed by the time that one takes.
	chunkBytes = 128 << 10
	// pieceBytes is what rails do deliver unasked, and a result goes back in such
	// pieces. A host's grant would have to queue behind the chunks that it is sending.
	pieceBytes = 64 << 10
	// SegmentBytes is the most that one exchange carries.
	SegmentBytes = 1 << 20
	mostChunks   = SegmentBytes / chunkBytes
)

// The tags in engine.SwitchContext. A chunk's, and that of its result's pieces, is its request's first tag plus its index.
const (
	// requestTag carries a request, or nothing to ask for a sign of life.
	requestTag = iota
	aliveTag
	// ratesTag carries the Rates from rank to rank.
	ratesTag
	firstChunkTag
)

const call = "the switch"

// Segment describes a piece of a collective, in the same way on all its leaders.
type Segment struct {
	Call  Call
	Index uint32
	// Op and Kind name the kernel. With no Op, the segment is a broadcast from Leaders[Root].
	Op   reduce.Op
	Kind reflect.Kind
	Root int
	// Leaders are ranks of the job, one for each host, in the order of combining.
	Leaders []int
}

// Call names a collective call within the job.
type Call struct {
	Communicator uint64
	Number       uint32
}

// header is the fixed part of a request. The leaders follow it.
type header struct {
	// FirstTag is the sender's own. All that follows is equal in the requests for one segment.
	FirstTag     int32
	Call         Call
	Index, Bytes uint32
	Root         uint32
	Op           reduce.Op
	Kind         uint8
}

const (
	firstTagBytes = 4
	leaderBytes   = 4
)

func (s *Segment) encode(firstTag int32, bytes int) []byte {
	// A struct of fixed size cannot fail to be encoded.
	encoded, _ := binary.Append(nil, binary.LittleEndian, header{firstTag, s.Call, s.Index, uint32(bytes), uint32(s.Root), s.Op, uint8(s.Kind)})
	for _, leader := range s.Leaders {
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(leader))
	}
	return encoded
}

// request is a header that has been checked.
type request struct {
	header
	leaders []int
	kernel  reduce.Kernel // nil for a broadcast
}

func decode(encoded []byte, ranks int) (r request, err error) {
	n, err := binary.Decode(encoded, binary.LittleEndian, &r.header)
	if err != nil || (len(encoded)-n)%leaderBytes != 0 {
		return r, fmt.Errorf("no request has %d bytes", len(encoded))
	}
	seen := map[uint32]bool{}
	for rest := encoded[n:]; len(rest) > 0; rest = rest[leaderBytes:] {
		leader := binary.LittleEndian.Uint32(rest)
		if leader >= uint32(ranks) || seen[leader] {
			return r, fmt.Errorf("it names rank %d twice, or among only %d", leader, ranks)
		}
		seen[leader], r.leaders = true, append(r.leaders, int(leader))
	}
	var known bool
	r.kernel, known = reduce.Lookup(r.Op, reflect.Kind(r.Kind))
	switch {
	case r.Bytes == 0 || r.Bytes > SegmentBytes:
		return r, fmt.Errorf("it has %d bytes, and a segment has 1 to %d", r.Bytes, SegmentBytes)
	case r.Root >= uint32(len(r.leaders)):
		return r, fmt.Errorf("its root is host %d of %d", r.Root, len(r.leaders))
	case r.FirstTag < firstChunkTag || r.FirstTag+mostChunks < r.FirstTag:
		return r, errors.New("its tags are out of range")
	case r.Op != 0 && (!known || r.Bytes%elementBytes(reflect.Kind(r.Kind)) != 0):
		return r, fmt.Errorf("%v cannot combine %d bytes of %v", r.Op, r.Bytes, reflect.Kind(r.Kind))
	}
	return r, nil
}

// elementBytes is for the kinds that have kernels.
func elementBytes(kind reflect.Kind) uint32 {
	switch kind {
	case reflect.Bool, reflect.Int8, reflect.Uint8:
		return 1
	case reflect.Int16, reflect.Uint16:
		return 2
	case reflect.Int32, reflect.Uint32, reflect.Float32:
		return 4
	case reflect.Int, reflect.Uint, reflect.Uintptr:
		return bits.UintSize / 8
	case reflect.Complex128:
		return 16
	}
	return 8
}

func envelope(source int, tag int32) transport.Envelope {
	return transport.Envelope{Context: engine.SwitchContext, Source: int32(source), Tag: tag}
}

// endpoint is a rank or the aggregator, as a party to this protocol.
type endpoint struct {
	engine *engine.Engine
	rank   int
}

func (e endpoint) send(to int, tag int32, payload []byte) engine.Handle {
	return e.engine.Isend(call, to, envelope(e.rank, tag), transport.Buffer{Bytes: payload}, false)
}

func (e endpoint) receive(from int, tag int32, payload []byte) engine.Handle {
	pattern := engine.Pattern{Peer: from, Envelope: envelope(from, tag), ElemBytes: 1}
	return e.engine.Irecv(call, &pattern, transport.Buffer{Bytes: payload})
}
