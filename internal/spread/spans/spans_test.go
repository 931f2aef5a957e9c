package spans

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomSet returns a built set, and the same as a flag for each byte.
func randomSet(random *rand.Rand, size, count, longest int) (*Set, []bool) {
	var b Builder
	flags := make([]bool, size)
	for range count {
		lo := random.IntN(size)
		hi := min(lo+1+random.IntN(1+random.IntN(longest)), size)
		const stride = 7
		rows := 1
		if random.IntN(3) == 0 && hi+2*stride <= size {
			rows = 3
			b.AddRows(lo, hi, stride, rows)
		} else {
			b.Add(lo, hi)
		}
		for row := range rows {
			for i := lo; i < hi; i++ {
				flags[i+row*stride] = true
			}
		}
	}
	return b.Take(), flags
}

func expect(t *testing.T, name string, got *Set, size int, has func(i int) bool) {
	t.Helper()
	var want []Span
	bytes := 0
	for i := range size {
		if !has(i) {
			continue
		}
		if bytes++; i == 0 || !has(i-1) {
			want = append(want, Span{Lo: i})
		}
		want[len(want)-1].Hi = i + 1
	}
	if !slices.Equal(got.Spans(), want) || got.Bytes() != bytes || (got == nil) != (bytes == 0) {
		t.Fatalf("%s has %d bytes in %.200v, want %d in %.200v", name, got.Bytes(), got.Spans(), bytes, want)
	}
}

func TestAlgebraAgreesWithFlags(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var table Table
	for range 2000 {
		const size = 300
		a, inA := randomSet(random, size, random.IntN(60), 1+random.IntN(9))
		b, inB := randomSet(random, size, random.IntN(5), 1+random.IntN(size))
		if random.IntN(2) == 0 {
			a, b, inA, inB = b, a, inB, inA
		}
		expect(t, "the built set", a, size, func(i int) bool { return inA[i] })
		expect(t, "the union", table.Union(a, b), size, func(i int) bool { return inA[i] || inB[i] })
		expect(t, "the intersection", table.Intersect(a, b), size, func(i int) bool { return inA[i] && inB[i] })
		expect(t, "the difference", table.Subtract(a, b), size, func(i int) bool { return inA[i] && !inB[i] })

		decoded, rest, err := Decode(append(Append(nil, a), 7))
		if err != nil || !slices.Equal(rest, []byte{7}) {
			t.Fatalf("Decode left %v: %v", rest, err)
		}
		expect(t, "the decoded set", decoded, size, func(i int) bool { return inA[i] })

		at := random.IntN(size)
		gap, ok := a.Gap(Span{at, at + 1}, Span{0, size})
		widest := ok && (gap.Lo == 0 || inA[gap.Lo-1]) && (gap.Hi == size || inA[gap.Hi]) && !slices.Contains(inA[gap.Lo:gap.Hi], true)
		if ok == inA[at] || ok && !widest {
			t.Fatalf("the gap at %d in %v is %v, %v", at, a.Spans(), gap, ok)
		}
	}
}

func TestBuilderTakesManyScatteredSpans(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, size := range []int{1 << 19, 1 << 22} { // with a bitmap at once, and only later
		set, flags := randomSet(random, size, 5*compactFrom, 80)
		expect(t, "the set", set, size, func(i int) bool { return flags[i] })
	}
}

func TestTableClosesACycle(t *testing.T) {
	var table Table
	halo, written := Range(0, 100), Range(8, 92)
	var held *Set
	cycle := func() { held = table.Subtract(table.Union(held, table.Subtract(halo, held)), written) }
	cycle()
	cycle()
	if allocations := testing.AllocsPerRun(100, cycle); allocations != 0 || held.Bytes() != 16 {
		t.Errorf("a round allocates %v times and leaves %v", allocations, held.Spans())
	}
}

func TestTableIsBounded(t *testing.T) {
	var table Table
	for i := range leastWeight / 4 {
		table.Union(Range(i, i+1), Range(i+2, i+3))
	}
	if len(table.results) > leastWeight/8 {
		t.Errorf("the table has %d results", len(table.results))
	}
}

func TestAlignedNumbersEncodeInTwoBytes(t *testing.T) {
	var b Builder
	for i := range 1000 {
		b.Add(800*i, 800*i+8)
	}
	encoded := Append(nil, b.Take())
	if len(encoded) != 2003 {
		t.Errorf("1000 numbers take %d bytes", len(encoded))
	}
	for _, length := range []int{0, 1, 2, 3, 2002} {
		if _, _, err := Decode(encoded[:length]); !errors.Is(err, errMalformed) {
			t.Errorf("the first %d bytes decode with the error %v", length, err)
		}
	}
}
