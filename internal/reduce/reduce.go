// Package reduce combines two vectors of numbers, element by element.
//
// Every kernel exists in plain Go. On amd64 with AVX2, and without the purego
// build tag, assembly takes over for all but the shortest vectors. The two
// agree bit for bit, apart from the payloads of NaNs.
package reduce

import (
	"reflect"
	"strconv"
)

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg reduce

// Op is a way to combine two numbers.
type Op uint8

// The operations are Go's +, *, min and max: integers wrap, NaN propagates,
// and -0 is less than +0. The bitwise ones are &, | and ^, for integers only.
const (
	Sum Op = iota + 1
	Prod
	Min
	Max
	BitAnd
	BitOr
	BitXor
)

var opNames = [...]string{
	Sum: "Sum", Prod: "Prod", Min: "Min", Max: "Max",
	BitAnd: "BitAnd", BitOr: "BitOr", BitXor: "BitXor",
}

// String returns the name of the constant.
func (op Op) String() string {
	if op < Sum || int(op) >= len(opNames) {
		return "Op(" + strconv.Itoa(int(op)) + ")"
	}
	return opNames[op]
}

// Kernel sets dst[i] = a[i] op b[i]. The slices hold the same whole number of
// elements, at any alignment. dst may equal a or b, but not overlap them otherwise.
type Kernel func(dst, a, b []byte)

// opTable holds one type's kernels, and nil for an Op that does not fit it.
type opTable [len(opNames)]Kernel

type kindTable [reflect.Complex128 + 1]opTable

var kernels = accelerate(plainKernels)

// Lookup returns the kernel that applies op to elements of the given kind, and
// whether there is one.
func Lookup(op Op, kind reflect.Kind) (Kernel, bool) {
	if kind >= reflect.Kind(len(kernels)) || int(op) >= len(opTable{}) {
		return nil, false
	}
	kernel := kernels[kind][op]
	return kernel, kernel != nil
}
