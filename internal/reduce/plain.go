package reduce

import (
	"reflect"
	"unsafe"
)

type ordered interface {
	int | int8 | int16 | int32 | int64 |
		uint | uint8 | uint16 | uint32 | uint64 | uintptr |
		float32 | float64
}

type number interface {
	ordered | complex64 | complex128
}

var plainKernels = kindTable{
	reflect.Int:        orderedKernels[int](),
	reflect.Int8:       orderedKernels[int8](),
	reflect.Int16:      orderedKernels[int16](),
	reflect.Int32:      orderedKernels[int32](),
	reflect.Int64:      orderedKernels[int64](),
	reflect.Uint:       orderedKernels[uint](),
	reflect.Uint8:      orderedKernels[uint8](),
	reflect.Uint16:     orderedKernels[uint16](),
	reflect.Uint32:     orderedKernels[uint32](),
	reflect.Uint64:     orderedKernels[uint64](),
	reflect.Uintptr:    orderedKernels[uintptr](),
	reflect.Float32:    orderedKernels[float32](),
	reflect.Float64:    orderedKernels[float64](),
	reflect.Complex64:  {Sum: sum[complex64], Prod: prodComplex64},
	reflect.Complex128: {Sum: sum[complex128], Prod: prodComplex128},
}

func orderedKernels[T ordered]() opTable {
	return opTable{Sum: sum[T], Prod: prod[T], Min: minimum[T], Max: maximum[T]}
}

// elements views a kernel's arguments as numbers, which may be unaligned.
func elements[T number](dst, a, b []byte) (out, x, y []T) {
	_, _ = a[:len(dst)], b[:len(dst)] // a short operand must panic, not be read past
	n := len(dst) / int(unsafe.Sizeof(out[0]))
	return view[T](dst, n), view[T](a, n), view[T](b, n)
}

func view[T number](bytes []byte, n int) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(bytes))), n)
}

func sum[T number](dst, a, b []byte) {
	out, x, y := elements[T](dst, a, b)
	for i := range out {
		out[i] = x[i] + y[i]
	}
}

func prod[T ordered](dst, a, b []byte) {
	out, x, y := elements[T](dst, a, b)
	for i := range out {
		out[i] = x[i] * y[i]
	}
}

func minimum[T ordered](dst, a, b []byte) {
	out, x, y := elements[T](dst, a, b)
	for i := range out {
		out[i] = min(x[i], y[i])
	}
}

func maximum[T ordered](dst, a, b []byte) {
	out, x, y := elements[T](dst, a, b)
	for i := range out {
		out[i] = max(x[i], y[i])
	}
}

// prodComplex64 works in double precision, as Go's own * does.
func prodComplex64(dst, a, b []byte) {
	out, x, y := elements[complex64](dst, a, b)
	for i := range out {
		out[i] = complex64(unfusedProduct(complex128(x[i]), complex128(y[i])))
	}
}

func prodComplex128(dst, a, b []byte) {
	out, x, y := elements[complex128](dst, a, b)
	for i := range out {
		out[i] = unfusedProduct(x[i], y[i])
	}
}

// unfusedProduct is x*y with the same bits on every architecture: the
// conversions forbid the compiler to fuse a multiplication with an addition.
func unfusedProduct(x, y complex128) complex128 {
	return complex(
		float64(real(x)*real(y))-float64(imag(x)*imag(y)),
		float64(imag(x)*real(y))+float64(real(x)*imag(y)),
	)
}
