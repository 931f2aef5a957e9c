package value

// The type of a value in an interface travels as a description. An unnamed
// composite is spelled out, for the receiver to build. Any other type is named,
// for the receiver to look up.

import (
	"fmt"
	"reflect"
	"sync"
)

const (
	// byName takes the place of a composite's kind.
	byName = reflect.Invalid
	// maxNesting bounds the recursion that a description can cause.
	maxNesting = 100
)

var registered sync.Map // fingerprint to reflect.Type

func init() {
	for _, v := range []any{
		false, "", 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0), uint32(0), uint64(0),
		uintptr(0), float32(0), float64(0), complex64(0), complex128(0), new(any), new(error),
	} {
		Register(reflect.TypeOf(v))
	}
}

// Register lets interfaces hold t and the types that occur in it.
func Register(t reflect.Type) {
	for fingerprint, part := range planOf(t).within() {
		registered.LoadOrStore(fingerprint, part)
	}
}

// isBuildable reports whether the receiver can make t from its parts.
func isBuildable(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Chan:
	case reflect.Array:
		// Nothing in a message bounds the length of such an array, yet hashing it takes time.
		if t.Elem().Size() == 0 {
			return false
		}
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Anonymous { // reflect.StructOf has only partial support
				return false
			}
		}
	default:
		return false
	}
	return t.Name() == ""
}

func appendType(out []byte, t reflect.Type) []byte {
	if !isBuildable(t) {
		return appendName(appendNumber(out, int(byName)), planOf(t))
	}
	out = appendNumber(out, int(t.Kind()))
	switch t.Kind() {
	case reflect.Array:
		out = appendNumber(out, t.Len())
	case reflect.Chan:
		out = appendNumber(out, int(t.ChanDir()))
	case reflect.Map:
		out = appendType(out, t.Key())
	case reflect.Struct:
		out = appendNumber(out, t.NumField())
		for f := range t.Fields() {
			out = appendType(appendText(appendText(appendText(out, f.Name), f.PkgPath), string(f.Tag)), f.Type)
		}
		return out
	}
	return appendType(out, t.Elem())
}

// dynamicType reads a description in a message of the root type.
func (r *reader) dynamicType(root *plan) (t reflect.Type) {
	r.guard(func() { t = r.nestedType(root, 0) })
	return t
}

// nestedType fails by setting r.err, which reflect may follow with a panic at a nil type.
func (r *reader) nestedType(root *plan, depth int) reflect.Type {
	if depth > maxNesting {
		r.fail(fmt.Errorf("a type is nested more than %d deep", maxNesting))
		return nil
	}
	part := func() reflect.Type { return r.nestedType(root, depth+1) }
	switch reflect.Kind(r.number()) {
	case byName:
		return r.namedType(root)
	case reflect.Pointer:
		return reflect.PointerTo(part())
	case reflect.Slice:
		return reflect.SliceOf(part())
	case reflect.Map:
		return reflect.MapOf(part(), part())
	case reflect.Chan:
		return reflect.ChanOf(reflect.ChanDir(r.number()), part())
	case reflect.Array:
		if t := reflect.ArrayOf(r.number(), part()); isBuildable(t) {
			return t
		}
	case reflect.Struct:
		var fields []reflect.StructField
		for n := r.number(); n > 0 && r.err == nil; n-- {
			fields = append(fields, reflect.StructField{
				Name: string(r.text()), PkgPath: string(r.text()), Tag: reflect.StructTag(r.text()), Type: part(),
			})
		}
		return reflect.StructOf(fields)
	}
	r.fail(errDamaged)
	return nil
}

func (r *reader) namedType(root *plan) reflect.Type {
	name, fingerprint := r.name()
	if t, ok := root.within()[fingerprint]; ok {
		return t
	}
	if t, ok := registered.Load(fingerprint); ok {
		return t.(reflect.Type)
	}
	r.fail(fmt.Errorf("an interface holds the type %s, which this rank has not registered; call RegisterValue[%[1]s]", name))
	return nil
}
