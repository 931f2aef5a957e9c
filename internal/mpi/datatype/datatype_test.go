package datatype

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/manyrail/manyrail/internal/mpi/abi"
)

// addressOf pins memory, as C's is, until the test ends.
func addressOf(t interface{ Cleanup(func()) }, memory []byte) abi.Address {
	var pinner runtime.Pinner
	pinner.Pin(&memory[0])
	t.Cleanup(pinner.Unpin)
	return abi.Address(unsafe.Pointer(&memory[0]))
}

func must(t *Type, err error) *Type {
	if err != nil {
		panic(err)
	}
	return t
}

func noise(size int) []byte {
	memory := make([]byte, size)
	rand.NewChaCha8([32]byte{}).Read(memory)
	return memory
}

func TestTypesAgreeWithTheirTypeMaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			d := drawer{t}
			both := d.nested(d.count(3))
			checkBounds(t, both)
			checkElements(t, both)
			checkMessage(d, both, d.count(min(1+2000/(both.Size+1), 150)))
		}
	})
}

func checkBounds(t *rapid.T, both twins) {
	places := both.places(1)
	if both.Size != len(places) {
		t.Fatalf("the size is %d, not %d", both.Size, len(places))
	}
	if places == nil {
		return
	}
	low, high := slices.Min(places), slices.Max(places)
	if both.TrueLowerBound > low || both.TrueLowerBound+both.TrueExtent <= high {
		t.Fatalf("the bytes lie from %d to %d in %+v", low, high, both.Type)
	}
}

func checkElements(t *rapid.T, both twins) {
	size, units := 0, 0
	for i, e := range slices.Concat(both.elements, both.elements) {
		count, isWhole := both.Elements(size)
		_, isWholeWithin := both.Elements(size + 1)
		if count != i || isWhole == (e.continuesUnit && both.Type == Predefined(abi.TWO_INT)) || isWholeWithin != (e.bytes == 1) {
			t.Fatalf("%d bytes have %d elements, but got %d (%t; a byte on, %t)", size, i, count, isWhole, isWholeWithin)
		}
		if !e.continuesUnit {
			if back, exists := both.Bytes(units); back != size || !exists {
				t.Fatalf("%d units have %d bytes, but got %d (%t)", units, size, back, exists)
			}
			units++
		}
		size += e.bytes
	}
}

func checkMessage(d drawer, both twins, count int) {
	places := both.places(count)
	const guard = 32
	origin := guard - slices.Min(append(places, 0))
	source := noise(origin + slices.Max(append(places, 0)) + guard)
	target, wantTarget := make([]byte, len(source)), make([]byte, len(source))
	want, isRange := make([]byte, len(places)), true
	for i, at := range places {
		want[i], wantTarget[origin+at] = source[origin+at], source[origin+at]
		isRange = isRange && at == places[0]+i
	}
	from, to := both.Buffer(step(addressOf(d, source), origin), count), both.Buffer(step(addressOf(d, target), origin), count)
	if from.Size() != len(want) || isRange != (from.Layout == nil) {
		d.Fatalf("%d bytes, one range: %t, have a buffer of %d with layout %v", len(want), isRange, from.Size(), from.Layout)
	}
	got := make([]byte, len(want))
	for end := len(want); end > 0; {
		start := d.number(0, end-1)
		from.Read(got[start:end], start)
		to.Write(want[start:end], start)
		end = start
	}
	if !bytes.Equal(got, want) || !bytes.Equal(target, wantTarget) {
		d.Fatalf("packed rightly: %t; unpacked rightly: %t", bytes.Equal(got, want), bytes.Equal(target, wantTarget))
	}
}

func TestPredefinedKnowsOnlyItsOwnHandles(t *testing.T) {
	for _, named := range AllNamed {
		if Predefined(named.Handle) != named.Type {
			t.Errorf("%s is not found", named.Name)
		}
		if size := int(named.Handle >> 8 & 0xff); named.Handle > 0 && (named.Size != size || !named.IsDense) {
			t.Errorf("%s has %d bytes, but its handle says %d", named.Name, named.Size, size)
		}
	}
	for _, handle := range []abi.Datatype{0, -1, abi.DATATYPE_NULL, abi.INT + 0x100, abi.Datatype(abi.SUM)} {
		if Predefined(handle) != nil {
			t.Errorf("%#x is taken for a type", handle)
		}
	}
}

func TestBasicIsTheTypeOfAllElements(t *testing.T) {
	ints, pairs := must(Vector(2, 1, 3, 4, Predefined(abi.INT))), must(Vector(2, 1, 3, 16, Predefined(abi.DOUBLE_INT)))
	for want, types := range map[abi.Datatype][]*Type{
		abi.INT:           {Predefined(abi.LB), ints, Predefined(abi.INT)},
		abi.DOUBLE_INT:    {pairs, pairs, Predefined(abi.UB)},
		abi.DATATYPE_NULL: {ints, Predefined(abi.FLOAT), ints},
	} {
		if got := must(Struct([]int32{1, 1, 1}, []int64{0, 100, 200}, types)).Basic; got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestAHugeTypeIsReadAtItsEnd(t *testing.T) {
	const side = 1 << 18
	box := must(Section([]Axis{Dealt(side, 1, 1, 2), Span(side, 1, side-1), Dealt(side, 3, 1, 2)}, Predefined(abi.CHAR)))
	memory := []byte{1, 2, 3, 4, 5}
	message := box.Buffer(step(addressOf(t, memory), len(memory)-side*side*side), 1)
	got := make([]byte, 3)
	if message.Read(got, message.Size()-len(got)); !bytes.Equal(got, []byte{1, 3, 5}) {
		t.Errorf("got %v", got)
	}
}

func TestOverflowIsRefused(t *testing.T) {
	double := Predefined(abi.DOUBLE)
	large, far := must(Vector(1<<30, 1<<29, 0, 1, double)), must(Resized(double, 0, 1<<62))
	errorOf := func(_ *Type, err error) error { return err }
	for name, err := range map[string]error{
		"size":         errorOf(Vector(2, 1, 0, 1, large)),
		"sum of sizes": errorOf(Struct([]int32{1, 1}, []int64{0, 0}, []*Type{large, large})),
		"stride":       errorOf(Vector(2, 1, 4, far.Extent, far)),
		"displacement": errorOf(Indexed(true, []int32{1}, []int64{math.MaxInt64 - 7}, 1, double)),
		"extent":       errorOf(Indexed(true, []int32{1}, []int64{-1 << 62, 1 << 62}, 1, double)),
		"upper bound":  errorOf(Resized(double, math.MinInt64, -1)),
		"array":        errorOf(Section([]Axis{Span(4, 0, 1)}, far)),
	} {
		if !errors.Is(err, errTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, exists := double.Bytes(1 << 61); exists || !large.Fits(1) || large.Fits(2) || far.Fits(2) {
		t.Error("a message is allowed that is too large, or refused that is not")
	}
}

func TestDenseBuffersAllocateNothing(t *testing.T) {
	at, row := addressOf(t, make([]byte, 64)), must(Vector(2, 2, 2, 8, Predefined(abi.DOUBLE)))
	if allocations := testing.AllocsPerRun(10, func() { Predefined(abi.INT).Buffer(at, 4); row.Buffer(at, 2) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
