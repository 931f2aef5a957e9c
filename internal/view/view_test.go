package view

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const arrayLen = 1300

func newArray(random *rand.Rand, length, elemBytes int) Array {
	memory := make([]byte, length*elemBytes)
	for i := range memory {
		memory[i] = byte(random.Uint32())
	}
	return Array{memory, length, elemBytes}
}

// randomLayout returns a layout, and the indices that it should pick.
func randomLayout(t *testing.T, random *rand.Rand, whole Array) (*Layout, []int) {
	first := random.IntN(4)
	a := Array{whole.Memory[first*whole.ElemBytes:], whole.Len - first, whole.ElemBytes}
	var l *Layout
	var err error
	var indices []int
	switch random.IntN(3) {
	case 0:
		count, blockLen, stride := random.IntN(40), random.IntN(5), random.IntN(12)
		for i := range count * blockLen {
			indices = append(indices, i/blockLen*stride+i%blockLen)
		}
		l, err = Strided(a, count, blockLen, stride)
	case 1:
		longest := []int{1, 3, 40}[random.IntN(3)]
		for range random.IntN(20) {
			start := random.IntN(a.Len - longest)
			for i := range 1 + random.IntN(longest) {
				indices = append(indices, start+i)
			}
		}
		scratch := slices.Clone(indices)
		l, err = Indexed(a, scratch)
		clear(scratch)
	default:
		var shape, start, size []int
		indices = []int{0}
		for range random.IntN(5) {
			length := 1 + random.IntN(6)
			from := random.IntN(length) * random.IntN(2)
			count := max(random.IntN(length-from+1), random.IntN(2)*(length-from))
			shape, start, size = append(shape, length), append(start, from), append(size, count)
			var next []int
			for _, outer := range indices {
				for i := range count {
					next = append(next, outer*length+from+i)
				}
			}
			indices = next
		}
		l, err = Subarray(a, shape, start, size)
	}
	if err != nil {
		t.Fatal(err)
	}
	for i := range indices {
		indices[i] += first
	}
	return l, indices
}

// inPieces covers a message in a random order.
func inPieces(random *rand.Rand, message []byte, move func(piece []byte, offset int)) {
	step := []int{1, 7, 64, 192, 1 << 20}[random.IntN(5)]
	for _, i := range random.Perm(len(message)/step + 1) {
		move(message[i*step:min((i+1)*step, len(message))], i*step)
	}
}

func TestLayoutsMatchListsOfIndices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, elemBytes := range []int{1, 2, 3, 4, 8, 12, 16, 24, 32, 100} {
		a := newArray(random, arrayLen, elemBytes)
		for trial := range 400 {
			name := fmt.Sprintf("elements of %d bytes, trial %d", elemBytes, trial)
			l, indices := randomLayout(t, random, a)
			var want []byte
			contiguous := true
			for i, index := range indices {
				want = append(want, a.Memory[index*elemBytes:][:elemBytes]...)
				contiguous = contiguous && index == indices[0]+i
			}
			got := make([]byte, l.Size())
			inPieces(random, got, l.Pack)
			if !bytes.Equal(got, want) || l.Len() != len(indices) {
				t.Fatalf("%s: packed the wrong bytes for %v", name, indices)
			}
			if b := l.Buffer(); (b.Layout == nil) != contiguous || contiguous && !bytes.Equal(b.Bytes, want) {
				t.Fatalf("%s: the wrong kind of buffer for %v", name, indices)
			}

			other, otherIndices := randomLayout(t, random, a)
			shared := slices.ContainsFunc(indices, func(i int) bool { return slices.Contains(otherIndices, i) })
			if l.Overlaps(other) != shared || other.Overlaps(l) != shared || l.Overlaps(other) != shared {
				t.Fatalf("%s: Overlaps is not %t for %v and %v", name, shared, indices, otherIndices)
			}

			repeats := len(slices.Compact(slices.Sorted(slices.Values(indices)))) < len(indices)
			if err := l.CheckReceive(); (err != nil) != repeats {
				t.Fatalf("%s: CheckReceive returns %v for %v", name, err, indices)
			}
			if repeats {
				continue
			}
			message, after := newArray(random, len(indices), elemBytes).Memory, slices.Clone(a.Memory)
			for i, index := range indices {
				copy(after[index*elemBytes:], message[i*elemBytes:][:elemBytes])
			}
			if inPieces(random, message, l.Unpack); !bytes.Equal(a.Memory, after) {
				t.Fatalf("%s: unpacked to the wrong places for %v", name, indices)
			}
		}
	}
}

func TestPieceOfSeveralSteps(t *testing.T) {
	const blockLen = 1<<20 + 5
	a := newArray(rand.New(rand.NewPCG(2, 2)), 2*blockLen+1, 1)
	l, err := Strided(a, 2, blockLen, blockLen+1)
	if err != nil {
		t.Fatal(err)
	}
	got := make([]byte, l.Size())
	if l.Pack(got, 0); !bytes.Equal(got, slices.Delete(a.Memory, blockLen, blockLen+1)) {
		t.Error("packed the wrong bytes")
	}
}

func TestBadArguments(t *testing.T) {
	const huge = math.MaxInt
	a := Array{make([]byte, 96), 12, 8}
	refused := func(_ *Layout, err error) string { return fmt.Sprint(err) }
	for i, test := range []struct{ got, want string }{
		{refused(Strided(a, -1, 1, 1)), "negative"},
		{refused(Strided(a, 1, -1, 1)), "negative"},
		{refused(Strided(a, 2, 1, -1)), "negative"},
		{refused(Strided(a, 1, 13, 0)), "beyond the 12"},
		{refused(Strided(a, 4, 1, 4)), "beyond the 12"},
		{refused(Strided(a, 5, 1, huge/2+1)), "beyond the 12"},
		{refused(Strided(a, huge, 2, 0)), "too long"},
		{refused(Strided(a, huge/4, 1, 0)), "too long"},
		{refused(Strided(a, 1, 12, huge)), "<nil>"},
		{refused(Indexed(a, []int{0, 12})), "indices[1] = 12"},
		{refused(Indexed(a, []int{-1})), "indices[0] = -1"},
		{refused(Subarray(a, []int{3, 4}, []int{0}, []int{1, 1})), "must agree"},
		{refused(Subarray(a, []int{3, 4}, []int{0, 2}, []int{1, 3})), "dimension 1"},
		{refused(Subarray(a, []int{3, 4}, []int{huge, 0}, []int{huge, 1})), "dimension 0"},
		{refused(Subarray(a, []int{3, 4}, []int{-1, 0}, []int{1, 1})), "dimension 0"},
		{refused(Subarray(a, []int{4, 4}, []int{0, 0}, []int{1, 1})), "more than the 12"},
		{refused(Subarray(a, []int{huge/2 + 1, 4}, []int{0, 0}, []int{1, 1})), "more than the 12"},
		{refused(Subarray(Array{ElemBytes: 8}, nil, nil, nil)), "more than the 0"},
		{refused(Subarray(Array{ElemBytes: 8}, []int{0, 4}, []int{0, 0}, []int{0, 4})), "<nil>"},
	} {
		if !strings.Contains(test.got, test.want) {
			t.Errorf("case %d: got %q, want %q", i, test.got, test.want)
		}
	}
}

func TestElementsOfNoSize(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		l, indices := randomLayout(t, random, Array{Len: arrayLen})
		if l.Len() != len(indices) || l.Size() != 0 || l.Buffer().Layout != nil {
			t.Fatalf("%v has %d elements and %d bytes", indices, l.Len(), l.Size())
		}
	}
}

func BenchmarkPack(b *testing.B) {
	const count = 4096
	for _, elemBytes := range []int{4, 8, 16, 24, 40} {
		a := Array{make([]byte, 2*count*elemBytes), 2 * count, elemBytes}
		strided, _ := Strided(a, count, 1, 2)
		indexed, _ := Indexed(a, rand.Perm(2 * count)[:count])
		for name, l := range map[string]*Layout{"strided": strided, "indexed": indexed} {
			b.Run(fmt.Sprint(name, "/", elemBytes), func(b *testing.B) {
				piece := make([]byte, l.Size())
				b.SetBytes(int64(len(piece)))
				for b.Loop() {
					l.Pack(piece, 0)
				}
			})
		}
	}
}
