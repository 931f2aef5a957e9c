package spmd

import (
	"unsafe"

	"github.com/manyrail/manyrail/internal/spread"
)

// Touch collects the accesses that a footprint notes.
type Touch = spread.Touch

// Input names an integer, a bool or a slice on which a footprint depends. Only [Loop.Inputs] may call it.
func Input[T any](t *Touch, value T) { spread.Input(t, value) }

// Step is one dimension of an access; see [By].
type Step = spread.Step

// By returns the step of count elements that lie stride apart. The stride may be
// zero or negative. A count of less than one makes the whole access empty.
func By(stride, count int) Step { return spread.By(stride, count) }

// Array is a slice, on which a footprint notes accesses.
//
// An access is the elements first + k1*stride1 + k2*stride2 and so on, with each k from 0
// up to its step's count, as far as they lie within the slice's capacity. Its label names
// it in an error, as in "heat.go:25: a[(i-1)*n+j]".
type Array struct{ array spread.Array }

// Of returns s, which may be nil, as an Array.
func Of[T any](t *Touch, s []T) Array { return Array{spread.Of(t, s)} }

// Part returns the array of only some bytes of each element, such as a field's.
func (a Array) Part(offset, size int) Array { return Array{a.array.Part(offset, size)} }

// Read notes elements that may be read.
func (a Array) Read(label string, first int, steps ...Step) { a.array.Read(label, first, steps) }

// Write notes elements that are surely written. Their bytes must hold no pointer.
func (a Array) Write(label string, first int, steps ...Step) { a.array.Write(label, first, steps) }

// MayWrite is both a Read and a Write.
func (a Array) MayWrite(label string, first int, steps ...Step) {
	a.array.MayWrite(label, first, steps)
}

// Steer is a Read of integers that the footprint itself loads. The job fails if the loop also writes them.
func (a Array) Steer(label string, first int, steps ...Step) { a.array.Steer(label, first, steps) }

// Load returns &s[i], or a pointer to a zero if i is out of range. It is how a footprint reads
// subscripts, bounds and rows. Unless t is nil, a store to the element by a loop or after
// [Change] has the footprint evaluated again.
//
// Except in [Loop.Indirect], all ranks must make the same calls, and get a fresh element.
func Load[T any](t *Touch, s []T, i int) *T { return spread.Load(&self, t, s, i) }

// Integer is any integer type.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// Gather notes reads of the elements of a that indices[from:to] name. It loads those as [Load] does.
func Gather[I Integer](t *Touch, a Array, label string, indices []I, from, to int) {
	spread.Gather(t, &a.array, label, indices, from, to)
}

// Deref returns p, or a pointer to a zero if p is nil.
func Deref[T any](p *T) *T {
	if p == nil {
		return new(T)
	}
	return p
}

// One returns the slice of the one element *p, or nil if p is.
func One[T any](p *T) []T {
	if p == nil {
		return nil
	}
	return unsafe.Slice(p, 1)
}

// Div returns a / b, or 0 if b is 0.
func Div(a, b int) int {
	if b == 0 {
		return 0
	}
	return a / b
}

// Mod returns a % b, or 0 if b is 0.
func Mod(a, b int) int {
	if b == 0 {
		return 0
	}
	return a % b
}

// Pick returns a if c is true, and otherwise b.
func Pick[T any](c bool, a, b T) T {
	if c {
		return a
	}
	return b
}
