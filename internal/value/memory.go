package value

import (
	"reflect"
	"unsafe"
)

// fieldOf returns a field of an addressable struct, writable even if unexported.
func fieldOf(v reflect.Value, i int) reflect.Value {
	field := v.Field(i)
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

// memoryOf returns the bytes of count adjacent pointer-free values.
func memoryOf(first reflect.Value, count int) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(first.UnsafeAddr())), count*int(first.Type().Size()))
}
