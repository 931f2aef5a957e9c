package spans

import (
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
)

// errMalformed means that bytes given to Decode did not come from Append.
var errMalformed = errors.New("a malformed set of ranges")

// Append appends s in a compact form: its number of spans, the power of two that
// divides all their ends, and in that unit the distance from each end to the next.
func Append(out []byte, s *Set) []byte {
	var ends uint
	for _, span := range s.Spans() {
		ends |= uint(span.Lo | span.Hi)
	}
	shift := bits.TrailingZeros(ends) % bits.UintSize
	out = append(binary.AppendUvarint(out, uint64(len(s.Spans()))), byte(shift))
	at := 0
	for _, span := range s.Spans() {
		out = binary.AppendUvarint(out, uint64(span.Lo-at)>>shift)
		out = binary.AppendUvarint(out, uint64(span.Hi-span.Lo)>>shift)
		at = span.Hi
	}
	return out
}

// Decode reads what Append wrote, and returns the bytes that follow.
func Decode(in []byte) (s *Set, rest []byte, err error) {
	count, n := binary.Uvarint(in)
	if n <= 0 || n == len(in) || count > uint64(len(in)) {
		return nil, nil, errMalformed
	}
	shift, in := in[n], in[n+1:]
	spans, at := make([]Span, count), 0
	for i := range 2 * len(spans) {
		distance, n := binary.Uvarint(in)
		if n <= 0 || distance == 0 && i > 0 || distance > uint64(math.MaxInt-at)>>shift {
			return nil, nil, errMalformed
		}
		in, at = in[n:], at+int(distance<<shift)
		spans[i/2] = Span{spans[i/2].Hi, at}
	}
	return newSet(spans), in, nil
}
