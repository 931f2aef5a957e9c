package manyrail_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail"
)

func init() {
	everywhere["collectives"] = func(c *manyrail.Comm) error { return collectives(c, 0, 1, 5, 3000, 150_001) }
	everywhere["operations"] = operations
	everywhere["equal-bits"] = equalBits
	everywhere["split"] = split
	everywhere["overlapping-collectives"] = overlappingCollectives
	special["few-collectives"] = func(c *manyrail.Comm) error { return collectives(c, 1, 5000) }
}

func TestCollectivesOnAnyNumberOfRanks(t *testing.T) {
	for _, ranks := range []int{1, 2, 4, 5, 6, 7, 8, 13} {
		t.Run(fmt.Sprint(ranks), func(t *testing.T) {
			err := manyrail.Local(ranks, func(c *manyrail.Comm) error { return collectives(c, 0, 1, ranks-1, 20_001) })
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestManyMoreRanksThanCPUs(t *testing.T) {
	start(t, localJob(t, "few-collectives", 24))().mustSucceed(t)
}

func fill[T any](count int, element func(i int) T) []T {
	s := make([]T, count)
	for i := range s {
		s[i] = element(i)
	}
	return s
}

func collectives(c *manyrail.Comm, counts ...int) error {
	for _, count := range counts {
		for _, inPlace := range []bool{false, true} {
			for _, test := range []func(*manyrail.Comm, int, bool) error{bcast, reduce, allreduce, allreduceFunc, allgather, alltoall} {
				if err := errors.Join(test(c, count, inPlace), c.Barrier()); err != nil {
					return fmt.Errorf("%d elements, in place %v: %w", count, inPlace, err)
				}
			}
		}
	}
	return nil
}

func output[T any](src []T, inPlace bool) []T {
	if inPlace {
		return src
	}
	return make([]T, len(src))
}

func bcast(c *manyrail.Comm, count int, _ bool) error {
	root := count % c.Size()
	buf := pattern(8*count, c.Rank())
	return errors.Join(manyrail.Bcast(c, buf, root), checkPattern(buf, 8*count, root))
}

func terms(c *manyrail.Comm, count int) (mine, sums []int64) {
	rank, size := int64(c.Rank()), int64(c.Size())
	return fill(count, func(i int) int64 { return (rank + 1) * int64(i+1) }), fill(count, func(i int) int64 { return size * (size + 1) / 2 * int64(i+1) })
}

func reduce(c *manyrail.Comm, count int, inPlace bool) error {
	root := (count + 1) % c.Size()
	src, want := terms(c, count)
	if c.Rank() != root {
		before := slices.Clone(src)
		return errors.Join(manyrail.Reduce(c, nil, src, manyrail.Sum, root), equalSlices("Reduce's input", src, before))
	}
	dst := output(src, inPlace)
	return errors.Join(manyrail.Reduce(c, dst, src, manyrail.Sum, root), equalSlices("Reduce", dst, want))
}

func allreduce(c *manyrail.Comm, count int, inPlace bool) error {
	src, want := terms(c, count)
	dst := output(src, inPlace)
	return errors.Join(manyrail.Allreduce(c, dst, src, manyrail.Sum), equalSlices("Allreduce", dst, want))
}

// affine is x → a·x + b. Composing them does not commute, and 12 bytes fit no vector.
type affine struct{ a, b, count uint32 }

func compose(f, g affine) affine { return affine{f.a * g.a, f.a*g.b + f.b, f.count + g.count} }

func allreduceFunc(c *manyrail.Comm, count int, inPlace bool) error {
	of := func(rank, i int) affine { return affine{uint32(2*rank + 3), uint32(i + rank*rank), 1} }
	src := fill(count, func(i int) affine { return of(c.Rank(), i) })
	want := fill(count, func(i int) affine {
		f := of(0, i)
		for rank := 1; rank < c.Size(); rank++ {
			f = compose(f, of(rank, i))
		}
		return f
	})
	dst := output(src, inPlace)
	return errors.Join(manyrail.AllreduceFunc(c, dst, src, compose), equalSlices("AllreduceFunc", dst, want))
}

func allgather(c *manyrail.Comm, count int, inPlace bool) error {
	want := fill(count*c.Size(), func(i int) int32 { return int32(i) })
	dst := make([]int32, len(want))
	src := output(dst[c.Rank()*count:][:count], inPlace)
	copy(src, want[c.Rank()*count:])
	return errors.Join(manyrail.Allgather(c, dst, src), equalSlices("Allgather", dst, want))
}

func alltoall(c *manyrail.Comm, count int, inPlace bool) error {
	of := func(from, to, i int) int32 { return int32(from<<26 | to<<20 | i) }
	src := fill(count*c.Size(), func(i int) int32 { return of(c.Rank(), i/count, i%count) })
	want := fill(count*c.Size(), func(i int) int32 { return of(i/count, c.Rank(), i%count) })
	dst := output(src, inPlace)
	return errors.Join(manyrail.Alltoall(c, dst, src), equalSlices("Alltoall", dst, want))
}

func reducesTo[T manyrail.Number](c *manyrail.Comm, op manyrail.Op, of func(rank int) T, combine func(a, b T) T) error {
	want := of(0)
	for rank := 1; rank < c.Size(); rank++ {
		want = combine(want, of(rank))
	}
	buf := slices.Repeat([]T{of(c.Rank())}, 37)
	return errors.Join(manyrail.Allreduce(c, buf, buf, op), equalSlices(fmt.Sprintf("%v of %T", op, want), buf, slices.Repeat([]T{want}, 37)))
}

type kelvin float32

func operations(c *manyrail.Comm) error {
	nan := []float64{1}
	if c.Rank() == 1 {
		nan[0] = math.NaN()
	}
	return errors.Join(
		reducesTo(c, manyrail.Sum, func(r int) uint8 { return uint8(200 + r) }, func(a, b uint8) uint8 { return a + b }),
		reducesTo(c, manyrail.Prod, func(r int) complex128 { return complex(float64(r), 1) }, func(a, b complex128) complex128 { return a * b }),
		reducesTo(c, manyrail.Min, func(r int) int16 { return int16(1 - r) }, func(a, b int16) int16 { return min(a, b) }),
		reducesTo(c, manyrail.Max, func(r int) kelvin { return kelvin(r % 2) }, func(a, b kelvin) kelvin { return max(a, b) }),
		manyrail.Allreduce(c, nan, nan, manyrail.Min), equal("whether NaN spreads", math.IsNaN(nan[0]), true),
	)
}

func equalBits(c *manyrail.Comm) error {
	random := rand.New(rand.NewPCG(uint64(c.Rank()), 7))
	for _, count := range []int{9, 100_000} {
		src := fill(count, func(int) float64 { return math.Ldexp(random.NormFloat64(), random.IntN(40)) })
		first, again := make([]float64, count), make([]float64, count)
		err := errors.Join(manyrail.Allreduce(c, first, src, manyrail.Sum), manyrail.WaitAll(manyrail.Iallreduce(c, again, src, manyrail.Sum)))
		if err := errors.Join(err, manyrail.Bcast(c, again, 0), equalSlices("the sum", first, again)); err != nil {
			return err
		}
	}
	return nil
}

func split(c *manyrail.Comm) error {
	// Rank 0 sits out, and the others go by parity in reverse order.
	color := c.Rank() % 2
	if c.Rank() == 0 {
		color = -1
	}
	part, err := c.Split(color, -c.Rank())
	if err != nil || color < 0 {
		return errors.Join(err, equal("the communicator for no color", part, nil), separateSpaces(c))
	}
	var want []int
	for rank := c.Size() - 1; rank > 0; rank-- {
		if rank%2 == color {
			want = append(want, rank)
		}
	}
	// Only some ranks split again, so that they come to number communicators differently.
	inner, err := part.Split(0, 0)
	if err != nil {
		return err
	}
	got := make([]int, inner.Size())
	return errors.Join(manyrail.Allgather(inner, got, []int{c.Rank()}), equalSlices("the members", got, want),
		equal("the new rank", inner.Rank(), slices.Index(want, c.Rank())), mentions(inner.Close(), "Split"), separateSpaces(c))
}

// separateSpaces checks that a wildcard sees neither collectives nor another communicator.
func separateSpaces(c *manyrail.Comm) error {
	reversed, err := c.Split(0, -c.Rank())
	if err != nil {
		return err
	}
	ins := make([]int, 2)
	onWorld := manyrail.Irecv(c, ins[:1], manyrail.AnySource, manyrail.AnyTag)
	left, right := neighbours(reversed)
	status, err := manyrail.Sendrecv(reversed, []int{2}, right, 0, ins[1:], manyrail.AnySource, manyrail.AnyTag)
	_, right = neighbours(c)
	return errors.Join(err, c.Barrier(), manyrail.Send(c, []int{1}, right, 0), manyrail.WaitAll(onWorld),
		equal("the source", status.Source, left), equalSlices("the messages", ins, []int{1, 2}))
}

// overlappingCollectives has more shapes in flight than a communicator keeps plans for.
func overlappingCollectives(c *manyrail.Comm) error {
	other, err := c.Split(0, 0)
	if err != nil {
		return err
	}
	return concurrently(2, func(i int) (err error) {
		c := []*manyrail.Comm{c, other}[i]
		var requests []manyrail.Request
		var bufs, wants [][]int64
		for shift := range 17 {
			buf, want := terms(c, 1<<shift)
			bufs, wants, requests = append(bufs, buf), append(wants, want), append(requests, manyrail.Iallreduce(c, buf, buf, manyrail.Sum))
		}
		err = allreduceFunc(c, 100, false)
		for i, request := range slices.Backward(requests) {
			err = errors.Join(err, manyrail.WaitAll(request), equalSlices("Iallreduce", bufs[i], wants[i]))
		}
		return err
	})
}
