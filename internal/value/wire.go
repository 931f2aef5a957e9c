package value

import (
	"encoding/binary"
	"fmt"
	"math"
)

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendText[S string | []byte](out []byte, text S) []byte {
	return append(appendNumber(out, len(text)), text...)
}

// appendName writes a fingerprint to find the type by, and a name for errors.
func appendName(out []byte, p *plan) []byte {
	return binary.LittleEndian.AppendUint64(appendText(out, p.typ.String()), p.fingerprint())
}

// A reader keeps its first error, and returns zero values after it.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.rest, r.err = nil, err
	}
}

// guard runs code that answers bad input with a panic: reflect's, or an unmarshaler.
func (r *reader) guard(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			r.fail(fmt.Errorf("%v", cause))
		}
	}()
	f()
}

func (r *reader) bytes(n int) (b []byte) {
	if n > len(r.rest) {
		r.fail(errDamaged)
		return nil
	}
	b, r.rest = r.rest[:n:n], r.rest[n:]
	return b
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > math.MaxInt {
		r.fail(errDamaged)
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) text() []byte { return r.bytes(r.number()) }

func (r *reader) name() (name []byte, fingerprint uint64) {
	name = r.text()
	if b := r.bytes(8); r.err == nil {
		fingerprint = binary.LittleEndian.Uint64(b)
	}
	return name, fingerprint
}
