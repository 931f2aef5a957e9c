package datatype

// Bounds are MPICH's, on which prebuilt programs were tested. They depart from the standard in these ways:
//
//   - A bound that the program has set counts like any other in the types made from that one.
//   - MPI_LB and MPI_UB act only in the struct that lists them: the last of each does, even in a block of length 0.
//   - Only a struct of unlike types is padded, and that before MPI_LB and MPI_UB act.
//   - A type made only of empty ones has no bounds, but an empty member counts in a struct that has some bytes.
//   - Blocks that share one length count even if that is 0.

import (
	"errors"
	"math"
	"math/bits"

	"github.com/manyrail/manyrail/internal/mpi/abi"
)

// errTooLarge is the only way in which a constructor fails.
var errTooLarge = errors.New("the datatype's size or bounds do not fit in an MPI_Aint")

// arithmetic remembers whether any of its results was wrong.
type arithmetic struct{ overflowed bool }

func (a *arithmetic) plus(x, y int) int {
	a.overflowed = a.overflowed || (x+y < x) != (y < 0)
	return x + y
}

func (a *arithmetic) minus(x, y int) int {
	a.overflowed = a.overflowed || (x-y > x) != (y < 0)
	return x - y
}

func (a *arithmetic) times(x, y int) int {
	high, low := bits.Mul(uint(max(x, -x)), uint(max(y, -y)))
	a.overflowed = a.overflowed || high != 0 || low > math.MaxInt
	return x * y
}

// interval is the smallest that holds all those it has seen.
type interval struct {
	lower, upper int
	isSet        bool
}

func (i *interval) include(lower, upper int) {
	if i.isSet {
		lower, upper = min(lower, i.lower), max(upper, i.upper)
	}
	*i = interval{lower, upper, true}
}

// builder adds up all that a new type's blocks imply, apart from the order of their shapes.
type builder struct {
	arithmetic
	size, alignment    int
	bounds, trueBounds interval
	basic              abi.Datatype
	// listedBlocks includes those of length 0.
	listedBlocks int
	// signature is that of the last block. If there were others before, members has them all.
	signature *signature
	members   []member
}

// add takes count blocks of length items, the first at a displacement and the others stride bytes apart, and returns their shape.
func (b *builder) add(displacement, count, stride, length int, old *Type) shape {
	if count == 0 {
		return shape{}
	}
	lastBlock := b.times(count-1, stride)
	lowest, highest := b.reach(length, old)
	lowest = b.plus(displacement, b.plus(min(lastBlock, 0), lowest))
	highest = b.plus(displacement, b.plus(max(lastBlock, 0), highest))
	b.cover(lowest, highest, b.times(count, length), old)
	return old.shape.repeated(length, old.Extent).repeated(count, stride).shifted(displacement)
}

// reach gives the displacements of the outermost items within a block.
func (b *builder) reach(length int, old *Type) (lowest, highest int) {
	last := b.times(length-1, old.Extent)
	if old.Extent < 0 {
		return last, 0
	}
	return 0, last
}

// cover takes some items, whose displacements run from lowest to highest.
func (b *builder) cover(lowest, highest, items int, old *Type) {
	b.bounds.include(b.plus(lowest, old.LowerBound), b.plus(highest, old.LowerBound+old.Extent))
	b.trueBounds.include(b.plus(lowest, old.TrueLowerBound), b.plus(highest, old.TrueLowerBound+old.TrueExtent))
	b.alignment = max(b.alignment, old.alignment)
	if items > 0 && old.Size > 0 {
		b.addElements(b.times(items, old.Size), old)
	}
}

func (b *builder) addElements(bytes int, old *Type) {
	if b.signature == nil {
		b.basic = old.Basic
	} else if b.basic != old.Basic {
		b.basic = abi.DATATYPE_NULL
	}
	switch {
	case b.members != nil && b.signature == old.signature:
		b.members[len(b.members)-1].bytes += bytes
	case b.members != nil:
		b.members = append(b.members, member{bytes, old.signature})
	case b.signature != nil && b.signature != old.signature:
		b.members = []member{{b.size, b.signature}, {bytes, old.signature}}
	}
	b.size, b.signature = b.plus(b.size, bytes), old.signature
}

// pad rounds the extent up as a C compiler does that of a struct. A negative one goes a step further, as in MPICH.
func (b *builder) pad() {
	if excess := (b.bounds.upper - b.bounds.lower) % b.alignment; excess != 0 {
		b.bounds.upper = b.plus(b.bounds.upper, b.alignment-excess)
	}
}

// resize replaces both bounds.
func (b *builder) resize(lower, extent int) {
	b.bounds = interval{lower, b.plus(lower, extent), true}
}

// finish takes the shape of all the blocks. An empty type has the Basic of old, so that it can be reduced.
func (b *builder) finish(all shape, old *Type) (*Type, error) {
	t := &Type{
		Size: b.size, Basic: b.basic,
		LowerBound: b.bounds.lower, Extent: b.minus(b.bounds.upper, b.bounds.lower),
		TrueLowerBound: b.trueBounds.lower, TrueExtent: b.minus(b.trueBounds.upper, b.trueBounds.lower),
		alignment: b.alignment, shape: all, signature: b.signature,
	}
	if b.overflowed {
		return nil, errTooLarge
	}
	t.IsDense = t.Size == 0 || all.isRange() && t.Extent == t.Size
	if t.Size == 0 {
		t.Basic = old.Basic
	}
	t.original = t
	if b.listedBlocks <= 1 && t.place() == old.place() {
		t.original = old.original
	}
	if b.members != nil {
		t.signature = compound(b.members)
	}
	return t, nil
}

// place is the same for a type and for one item of it that has been neither moved nor resized.
func (t *Type) place() [4]int { return [4]int{t.Size, t.LowerBound, t.Extent, t.TrueLowerBound} }
