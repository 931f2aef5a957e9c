package engine

import "github.com/manyrail/manyrail/internal/transport"

// key is the part of an envelope or a pattern that matching looks at.
type key struct {
	context     uint32
	source, tag int32
}

// wildcards says which fields of a key are Any.
type wildcards uint8

const (
	anySource wildcards = 1 << iota
	anyTag
	anyBoth      = anySource | anyTag
	wildcardSets = 4
)

func keyOf(envelope *transport.Envelope) key {
	return key{envelope.Context, envelope.Source, envelope.Tag}
}

func (k key) wildcards() (w wildcards) {
	if k.source == Any {
		w |= anySource
	}
	if k.tag == Any {
		w |= anyTag
	}
	return w
}

func (k key) widen(w wildcards) key {
	if w&anySource != 0 {
		k.source = Any
	}
	if w&anyTag != 0 {
		k.tag = Any
	}
	return k
}

// hash is well mixed in its upper half.
func (k key) hash() uint64 {
	const golden, spread = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	h := (uint64(uint32(k.source))<<32|uint64(uint32(k.tag)))*golden + uint64(k.context)*spread
	return (h ^ h>>32) * golden
}
