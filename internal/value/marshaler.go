package value

import (
	"encoding"
	"encoding/gob"
	"reflect"
)

// A marshaler is a pair of methods by which a type encodes itself.
type marshaler struct {
	encoder, decoder reflect.Type
	marshal          func(pointer any) ([]byte, error)
	unmarshal        func(pointer any, data []byte) error
}

// In order of preference, which is gob's.
var marshalers = []*marshaler{
	pair(gob.GobEncoder.GobEncode, gob.GobDecoder.GobDecode),
	pair(encoding.BinaryMarshaler.MarshalBinary, encoding.BinaryUnmarshaler.UnmarshalBinary),
}

func pair[E, D any](marshal func(E) ([]byte, error), unmarshal func(D, []byte) error) *marshaler {
	return &marshaler{
		encoder:   reflect.TypeFor[E](),
		decoder:   reflect.TypeFor[D](),
		marshal:   func(pointer any) ([]byte, error) { return marshal(pointer.(E)) },
		unmarshal: func(pointer any, data []byte) error { return unmarshal(pointer.(D), data) },
	}
}

// marshalerOf returns the pair that t declares, or nil.
func marshalerOf(t reflect.Type) *marshaler {
	for _, m := range marshalers {
		if has(t, m.encoder) && has(t, m.decoder) && t.Kind() != reflect.Pointer && t.Kind() != reflect.Interface && !m.mayBeInherited(t) {
			return m
		}
	}
	return nil
}

// mayBeInherited reports whether an embedded field has either method, which
// would leave the other fields behind. Reflection cannot tell whether t
// overrides it, but going field by field loses nothing in either case.
func (m *marshaler) mayBeInherited(t reflect.Type) bool {
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			if field.Anonymous && (has(field.Type, m.encoder) || has(field.Type, m.decoder)) {
				return true
			}
		}
	}
	return false
}

func has(t, methods reflect.Type) bool {
	return t.Implements(methods) || reflect.PointerTo(t).Implements(methods)
}
