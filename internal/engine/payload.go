package engine

import (
	"math/bits"

	"github.com/manyrail/manyrail/internal/transport"
)

const (
	smallestPayloadBits = 4
	// Larger payloads come only from a rank's own blocking sends to itself.
	largestPayloadBits = 16
	// maxIdlePayloadBytes keeps a burst of one size from being held for ever.
	maxIdlePayloadBytes = 8 << 20
)

// payload is the copy of an unexpected message.
type payload struct {
	bytes []byte
	next  *payload
}

// payloadPool reuses payloads, in sizes that are powers of two.
type payloadPool struct {
	idle      [largestPayloadBits + 1]*payload
	idleBytes [largestPayloadBits + 1]int
}

func sizeClass(size int) int { return bits.Len(uint(max(size, 1<<smallestPayloadBits) - 1)) }

func (pool *payloadPool) copyOf(bytes []byte) *payload {
	var p *payload
	switch class := sizeClass(len(bytes)); {
	case class > largestPayloadBits:
		p = &payload{bytes: make([]byte, len(bytes))}
	case pool.idle[class] == nil:
		p = &payload{bytes: make([]byte, 1<<class)}
	default:
		p = pool.idle[class]
		pool.idle[class] = p.next
		pool.idleBytes[class] -= transport.CreditCost(len(p.bytes))
	}
	buffer := transport.Buffer{Bytes: p.bytes}
	buffer.Write(bytes, 0)
	return p
}

func (pool *payloadPool) put(p *payload) {
	class := sizeClass(len(p.bytes))
	if class > largestPayloadBits || pool.idleBytes[class] >= maxIdlePayloadBytes {
		return
	}
	p.next, pool.idle[class] = pool.idle[class], p
	pool.idleBytes[class] += transport.CreditCost(len(p.bytes))
}
