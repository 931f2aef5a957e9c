package reduce

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"unsafe"
)

// subject is one kernel, with what it takes to test it.
type subject struct {
	op        Op
	kind      reflect.Kind
	elemBytes int
	// reference applies Go's own operator to one element.
	reference func(a, b []byte) []byte
}

func (s subject) String() string { return s.op.String() + "/" + s.kind.String() }

func newSubject[T number](op Op, combine func(a, b T) T) subject {
	t := reflect.TypeFor[T]()
	return subject{op, t.Kind(), int(t.Size()), func(a, b []byte) []byte {
		var x, y T
		copy(bytesOf(&x), a)
		copy(bytesOf(&y), b)
		result := combine(x, y)
		return bytesOf(&result)
	}}
}

func bytesOf[T number](x *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(x)), unsafe.Sizeof(*x))
}

func orderedSubjects[T ordered]() []subject {
	return []subject{
		newSubject(Sum, func(a, b T) T { return a + b }),
		newSubject(Prod, func(a, b T) T { return a * b }),
		newSubject(Min, func(a, b T) T { return min(a, b) }),
		newSubject(Max, func(a, b T) T { return max(a, b) }),
	}
}

func integerSubjects[T integer]() []subject {
	return append(orderedSubjects[T](),
		newSubject(BitAnd, func(a, b T) T { return a & b }),
		newSubject(BitOr, func(a, b T) T { return a | b }),
		newSubject(BitXor, func(a, b T) T { return a ^ b }),
	)
}

var subjects = slices.Concat(
	integerSubjects[int](), integerSubjects[int8](), integerSubjects[int16](),
	integerSubjects[int32](), integerSubjects[int64](),
	integerSubjects[uint](), integerSubjects[uint8](), integerSubjects[uint16](),
	integerSubjects[uint32](), integerSubjects[uint64](), integerSubjects[uintptr](),
	orderedSubjects[float32](), orderedSubjects[float64](),
	[]subject{
		newSubject(Sum, func(a, b complex64) complex64 { return a + b }),
		newSubject(Prod, func(a, b complex64) complex64 { return a * b }),
		newSubject(Sum, func(a, b complex128) complex128 { return a + b }),
		newSubject(Prod, unfusedProduct), // Go's own * may fuse
	},
)

func (s subject) kernel(tb testing.TB) Kernel {
	kernel, ok := Lookup(s.op, s.kind)
	if !ok {
		tb.Fatalf("no kernel for %v", s)
	}
	return kernel
}

// floatBytes is the size of the floats that make up an element, or 0 for an integer.
func (s subject) floatBytes() int {
	switch s.kind {
	case reflect.Float32, reflect.Complex64:
		return 4
	case reflect.Float64, reflect.Complex128:
		return 8
	}
	return 0
}

var specialFloats = []float64{
	0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), -math.NaN(),
	math.MaxFloat32, math.SmallestNonzeroFloat32, math.MaxFloat64, math.SmallestNonzeroFloat64,
}

func (s subject) appendFloat(data []byte, x float64) []byte {
	if s.floatBytes() == 4 {
		return binary.NativeEndian.AppendUint32(data, math.Float32bits(float32(x)))
	}
	return binary.NativeEndian.AppendUint64(data, math.Float64bits(x))
}

// operand returns count elements, about half of them edge cases.
func (s subject) operand(random *rand.Rand, count int) []byte {
	var data []byte
	for len(data) < count*s.elemBytes {
		special := random.IntN(2) == 0
		switch {
		case s.floatBytes() > 0 && special:
			data = s.appendFloat(data, specialFloats[random.IntN(len(specialFloats))])
		case s.floatBytes() > 0:
			data = s.appendFloat(data, random.NormFloat64())
		case special:
			topBit := uint64(1) << (8*s.elemBytes - 1)
			edge := []uint64{0, 1, math.MaxUint64, topBit, topBit - 1}[random.IntN(5)]
			data = binary.LittleEndian.AppendUint64(data, edge)[:len(data)+s.elemBytes]
		default:
			data = append(data, make([]byte, s.elemBytes)...)
			for i := len(data) - s.elemBytes; i < len(data); i++ {
				data[i] = byte(random.Uint32())
			}
		}
	}
	return data
}

// canonical returns data with one payload for all NaNs.
func (s subject) canonical(data []byte) []byte {
	if s.floatBytes() == 0 {
		return data
	}
	var out []byte
	for part := range slices.Chunk(data, s.floatBytes()) {
		x := float64(math.Float32frombits(binary.NativeEndian.Uint32(part)))
		if len(part) == 8 {
			x = math.Float64frombits(binary.NativeEndian.Uint64(part))
		}
		if math.IsNaN(x) {
			x = math.NaN()
		}
		out = s.appendFloat(out, x)
	}
	return out
}

func (s subject) same(got, want []byte) bool {
	return bytes.Equal(s.canonical(got), s.canonical(want))
}

func TestTwinsFollowGoOperators(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, s := range subjects {
		const count = 5000 // enough to meet every pair of edge cases
		a, b, got := s.operand(random, count), s.operand(random, count), make([]byte, count*s.elemBytes)
		plainKernels[s.kind][s.op](got, a, b)
		for lo := 0; lo < len(got); lo += s.elemBytes {
			hi := lo + s.elemBytes
			if want := s.reference(a[lo:hi], b[lo:hi]); !s.same(got[lo:hi], want) {
				t.Fatalf("%v of %x and %x is %x, want %x", s, a[lo:hi], b[lo:hi], got[lo:hi], want)
			}
		}
	}
}

// guarded is a slice at a chosen misalignment, between bytes that must not change.
type guarded struct {
	data, before, after []byte
}

const guardByte, guardBytes = 0xa5, 160

func guard(data []byte, misalignment int) guarded {
	lo := guardBytes + misalignment
	hi := lo + len(data)
	whole := bytes.Repeat([]byte{guardByte}, hi+guardBytes)
	copy(whole[lo:], data)
	return guarded{whole[lo:hi], whole[:lo], whole[hi:]}
}

func (g guarded) intact() bool {
	return bytes.Count(slices.Concat(g.before, g.after), []byte{guardByte}) == len(g.before)+len(g.after)
}

func (s subject) compareWithTwin(t *testing.T, random *rand.Rand, count int, alias string) {
	x, y := s.operand(random, count), s.operand(random, count)
	a, b, dst := guard(x, random.IntN(32)), guard(y, random.IntN(32)), guard(make([]byte, len(x)), random.IntN(32))
	switch alias {
	case "a":
		dst = a
	case "b":
		dst = b
	case "both":
		dst, b, y = a, a, x
	}
	want := make([]byte, len(x))
	plainKernels[s.kind][s.op](want, x, y)
	s.kernel(t)(dst.data, a.data, b.data)

	switch {
	case !s.same(dst.data, want):
		t.Fatalf("%v, %d elements, dst aliasing %s: differs from its twin", s, count, alias)
	case !dst.intact() || !a.intact() || !b.intact():
		t.Fatalf("%v, %d elements, dst aliasing %s: wrote outside its slices", s, count, alias)
	case alias == "none" && !(bytes.Equal(a.data, x) && bytes.Equal(b.data, y)):
		t.Fatalf("%v, %d elements: changed an operand", s, count)
	}
}

func TestKernelsMatchTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, s := range subjects {
		for _, alias := range []string{"none", "a", "b", "both"} {
			for count := 0; count*s.elemBytes <= 320; count++ {
				s.compareWithTwin(t, random, count, alias)
			}
			s.compareWithTwin(t, random, 5001, alias)
		}
	}
}

func TestKernelMatchesTwinOverMegabytes(t *testing.T) {
	s := newSubject(Sum, func(a, b int32) int32 { return a + b })
	s.compareWithTwin(t, rand.New(rand.NewPCG(3, 3)), 2<<20/4+11, "a")
}

func TestComplexProductIsNotFused(t *testing.T) {
	// x² is 1 + 2⁻²⁹ + 2⁻⁶⁰, and a fused x·x - x·x would keep the last term.
	const x, count = 1 + 0x1p-30, 9
	operand, product := complex(x, x), complex(0, 2+0x1p-28)
	data := bytes.Repeat(bytesOf(&operand), count)
	kernel, _ := Lookup(Prod, reflect.Complex128)
	kernel(data, data, data)
	if want := bytes.Repeat(bytesOf(&product), count); !bytes.Equal(data, want) {
		t.Errorf("got %x, want %x", data, want)
	}
}

func TestLookupFindsOnlyWhatFits(t *testing.T) {
	for op := range BitXor + 3 {
		for kind := range reflect.UnsafePointer + 2 {
			want := slices.ContainsFunc(subjects, func(s subject) bool { return s.op == op && s.kind == kind })
			if kernel, ok := Lookup(op, kind); ok != want || (kernel != nil) != want {
				t.Errorf("Lookup(%v, %v) reports %t, want %t", op, kind, ok, want)
			}
		}
	}
}

func TestNothingAllocates(t *testing.T) {
	buf := make([]byte, 1008)
	for _, s := range subjects {
		if n := testing.AllocsPerRun(5, func() { s.kernel(t)(buf, buf, buf) }); n > 0 {
			t.Errorf("%v: %v allocations", s, n)
		}
	}
}

func TestOpString(t *testing.T) {
	const want = "Op(0) Sum Prod Min Max BitAnd BitOr BitXor Op(8)"
	if got := fmt.Sprint(Op(0), Sum, Prod, Min, Max, BitAnd, BitOr, BitXor, Op(8)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkKernels(b *testing.B) {
	for _, s := range subjects {
		for _, size := range []int{s.elemBytes, 64, 8 << 10, 1 << 20} {
			b.Run(fmt.Sprintf("%v/%d/best", s, size), func(b *testing.B) { benchmark(b, s.kernel(b), size) })
			b.Run(fmt.Sprintf("%v/%d/plain", s, size), func(b *testing.B) { benchmark(b, plainKernels[s.kind][s.op], size) })
		}
	}
}

func benchmark(b *testing.B, kernel Kernel, size int) {
	operand := bytes.Repeat([]byte{0x3f}, 2*size) // normal as any float, so no slow path
	dst := make([]byte, size)
	b.SetBytes(int64(size))
	for b.Loop() {
		kernel(dst, operand[:size], operand[size:])
	}
}
