package reduce

import (
	"reflect"
	"unsafe"
)

type integer interface {
	int | int8 | int16 | int32 | int64 |
		uint | uint8 | uint16 | uint32 | uint64 | uintptr
}

type ordered interface {
	integer | float32 | float64
}

type number interface {
	ordered | complex64 | complex128
}

var plainKernels = kindTable{
	reflect.Int:        integerKernels[int](),
	reflect.Int8:       integerKernels[int8](),
	reflect.Int16:      integerKernels[int16](),
	reflect.Int32:      integerKernels[int32](),
	reflect.Int64:      integerKernels[int64](),
	reflect.Uint:       integerKernels[uint](),
	reflect.Uint8:      integerKernels[uint8](),
	reflect.Uint16:     integerKernels[uint16](),
	reflect.Uint32:     integerKernels[uint32](),
	reflect.Uint64:     integerKernels[uint64](),
	reflect.Uintptr:    integerKernels[uintptr](),
	reflect.Float32:    orderedKernels[float32](),
	reflect.Float64:    orderedKernels[float64](),
	reflect.Complex64:  {Sum: sum[complex64](), Prod: prodComplex64},
	reflect.Complex128: {Sum: sum[complex128](), Prod: prodComplex128},
}

func orderedKernels[T ordered]() opTable {
	return opTable{Sum: sum[T](), Prod: prod[T](), Min: minimum[T](), Max: maximum[T]()}
}

func integerKernels[T integer]() opTable {
	table := orderedKernels[T]()
	table[BitAnd], table[BitOr], table[BitXor] = bitAnd[T](), bitOr[T](), bitXor[T]()
	return table
}

// count is the number of elements in dst. It panics if an operand has fewer.
func count[T number](dst, a, b []byte) int {
	if len(a) < len(dst) || len(b) < len(dst) {
		panic("reduce: an operand is shorter than the result")
	}
	return len(dst) / int(unsafe.Sizeof(T(0)))
}

// at points to element i, which may be unaligned. The checks of unsafe.Slice
// would cost more than a short vector's arithmetic.
func at[T number](vector []byte, i int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(vector)), i*int(unsafe.Sizeof(T(0)))))
}

// The generic kernels are closures because a generic function, used as a value,
// is called through a wrapper. Their makers must not be inlined: the compiler
// would then leave count and at as calls.

//go:noinline
func sum[T number]() Kernel {
	return func(dst, a, b []byte) {
		for i := range count[T](dst, a, b) {
			*at[T](dst, i) = *at[T](a, i) + *at[T](b, i)
		}
	}
}

//go:noinline
func prod[T ordered]() Kernel {
	return func(dst, a, b []byte) {
		for i := range count[T](dst, a, b) {
			*at[T](dst, i) = *at[T](a, i) * *at[T](b, i)
		}
	}
}

//go:noinline
func minimum[T ordered]() Kernel {
	return func(dst, a, b []byte) {
		for i := range count[T](dst, a, b) {
			*at[T](dst, i) = min(*at[T](a, i), *at[T](b, i))
		}
	}
}

//go:noinline
func maximum[T ordered]() Kernel {
	return func(dst, a, b []byte) {
		for i := range count[T](dst, a, b) {
			*at[T](dst, i) = max(*at[T](a, i), *at[T](b, i))
		}
	}
}

//go:noinline
func bitAnd[T integer]() Kernel {
	return func(dst, a, b []byte) {
		for i := range count[T](dst, a, b) {
			*at[T](dst, i) = *at[T](a, i) & *at[T](b, i)
		}
	}
}

//go:noinline
func bitOr[T integer]() Kernel {
	return func(dst, a, b []byte) {
		for i := range count[T](dst, a, b) {
			*at[T](dst, i) = *at[T](a, i) | *at[T](b, i)
		}
	}
}

//go:noinline
func bitXor[T integer]() Kernel {
	return func(dst, a, b []byte) {
		for i := range count[T](dst, a, b) {
			*at[T](dst, i) = *at[T](a, i) ^ *at[T](b, i)
		}
	}
}

// prodComplex64 works in double precision, as Go's own * does.
func prodComplex64(dst, a, b []byte) {
	for i := range count[complex64](dst, a, b) {
		x, y := *at[complex64](a, i), *at[complex64](b, i)
		*at[complex64](dst, i) = complex64(unfusedProduct(complex128(x), complex128(y)))
	}
}

func prodComplex128(dst, a, b []byte) {
	for i := range count[complex128](dst, a, b) {
		*at[complex128](dst, i) = unfusedProduct(*at[complex128](a, i), *at[complex128](b, i))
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
