//go:build !purego

package reduce

import (
	"reflect"

	"golang.org/x/sys/cpu"
)

const (
	vectorBytes = 32
	// minAssemblyBytes is where the vectors repay the call.
	minAssemblyBytes = 2 * vectorBytes
	// maxAssemblyBytes bounds the time for which a goroutine cannot be preempted.
	maxAssemblyBytes = 1 << 20
)

// vectorKernel is a Kernel in assembly, for a multiple of vectorBytes.
type vectorKernel func(dst, a, b *byte, bytes int)

var avx2Kernels = [len(kindTable{})][len(opTable{})]vectorKernel{
	reflect.Int:        {Sum: sumInt64AVX2, Prod: prodInt64AVX2, Min: minInt64AVX2, Max: maxInt64AVX2},
	reflect.Int8:       {Sum: sumInt8AVX2, Prod: prodInt8AVX2, Min: minInt8AVX2, Max: maxInt8AVX2},
	reflect.Int16:      {Sum: sumInt16AVX2, Prod: prodInt16AVX2, Min: minInt16AVX2, Max: maxInt16AVX2},
	reflect.Int32:      {Sum: sumInt32AVX2, Prod: prodInt32AVX2, Min: minInt32AVX2, Max: maxInt32AVX2},
	reflect.Int64:      {Sum: sumInt64AVX2, Prod: prodInt64AVX2, Min: minInt64AVX2, Max: maxInt64AVX2},
	reflect.Uint:       {Sum: sumInt64AVX2, Prod: prodInt64AVX2, Min: minUint64AVX2, Max: maxUint64AVX2},
	reflect.Uint8:      {Sum: sumInt8AVX2, Prod: prodInt8AVX2, Min: minUint8AVX2, Max: maxUint8AVX2},
	reflect.Uint16:     {Sum: sumInt16AVX2, Prod: prodInt16AVX2, Min: minUint16AVX2, Max: maxUint16AVX2},
	reflect.Uint32:     {Sum: sumInt32AVX2, Prod: prodInt32AVX2, Min: minUint32AVX2, Max: maxUint32AVX2},
	reflect.Uint64:     {Sum: sumInt64AVX2, Prod: prodInt64AVX2, Min: minUint64AVX2, Max: maxUint64AVX2},
	reflect.Uintptr:    {Sum: sumInt64AVX2, Prod: prodInt64AVX2, Min: minUint64AVX2, Max: maxUint64AVX2},
	reflect.Float32:    {Sum: sumFloat32AVX2, Prod: prodFloat32AVX2, Min: minFloat32AVX2, Max: maxFloat32AVX2},
	reflect.Float64:    {Sum: sumFloat64AVX2, Prod: prodFloat64AVX2, Min: minFloat64AVX2, Max: maxFloat64AVX2},
	reflect.Complex64:  {Sum: sumFloat32AVX2, Prod: prodComplex64AVX2},
	reflect.Complex128: {Sum: sumFloat64AVX2, Prod: prodComplex128AVX2},
}

// avx2Bitwise serves integers of every width.
var avx2Bitwise = [len(opTable{})]vectorKernel{BitAnd: bitAndAVX2, BitOr: bitOrAVX2, BitXor: bitXorAVX2}

func accelerate(table kindTable) kindTable {
	if !cpu.X86.HasAVX2 {
		return table
	}
	for kind, ops := range avx2Kernels {
		for op, vector := range ops {
			if vector == nil {
				vector = avx2Bitwise[op]
			}
			if plain := table[kind][op]; vector != nil && plain != nil {
				table[kind][op] = vectorize(vector, plain)
			}
		}
	}
	return table
}

// vectorize gives whole vectors to the assembly, and the rest to its twin.
func vectorize(vector vectorKernel, plain Kernel) Kernel {
	return func(dst, a, b []byte) {
		if len(dst) < minAssemblyBytes {
			plain(dst, a, b)
			return
		}
		a, b = a[:len(dst)], b[:len(dst)]
		for len(dst) >= vectorBytes {
			done := vectorStretch(vector, dst, a, b)
			dst, a, b = dst[done:], a[done:], b[done:]
		}
		if len(dst) > 0 {
			plain(dst, a, b)
		}
	}
}

// vectorStretch returns the bytes that it combined. It stays a function because
// its prologue is where the scheduler gets to preempt a long reduction.
//
//go:noinline
func vectorStretch(vector vectorKernel, dst, a, b []byte) int {
	bytes := min(len(dst)&^(vectorBytes-1), maxAssemblyBytes)
	vector(&dst[0], &a[0], &b[0], bytes)
	return bytes
}
