package manyrail_test

import (
	"errors"
	"math"
	"testing"

	"github.com/manyrail/manyrail"
)

func init() { everywhere["bits-and-locations"] = bitsAndLocations }

func bitsAndLocations(c *manyrail.Comm) error {
	var errs []error
	last, all := c.Size()-1, uint16(1)<<c.Size()-1
	src := fill(101, func(int) uint16 { return 1<<c.Rank() | 1<<15 })
	for _, test := range []struct {
		op   manyrail.Op
		want uint16
	}{{manyrail.BitAnd, 1 << 15}, {manyrail.BitOr, all | 1<<15}, {manyrail.BitXor, all | uint16(c.Size()%2)<<15}} {
		got := make([]uint16, len(src))
		errs = append(errs,
			manyrail.Allreduce(c, got, src, test.op),
			equalSlices(test.op.String(), got, fill(len(src), func(int) uint16 { return test.want })),
			mentions(manyrail.Allreduce(c, []float64{0}, []float64{0}, test.op), test.op.String(), "float64"))
	}
	for _, test := range []struct {
		combine func(a, b bool) bool
		want    []bool
	}{
		{manyrail.LogicalAnd, []bool{false, false, false, true}},
		{manyrail.LogicalOr, []bool{false, true, true, true}},
		{manyrail.LogicalXor, []bool{false, true, false, c.Size()%2 == 1}},
	} {
		got := []bool{false, c.Rank() == 1, c.Rank() < 2, true}
		errs = append(errs, manyrail.AllreduceFunc(c, got, got, test.combine), equalSlices("truth", got, test.want))
	}
	type loc = manyrail.Loc[int8]
	least := []loc{{int8(-c.Rank()), c.Rank()}, {7, last - c.Rank()}}
	return errors.Join(append(errs,
		manyrail.AllreduceFunc(c, least, least, manyrail.MinLoc),
		equalSlices("least", least, []loc{{int8(-last), last}, {7, 0}}))...)
}

func TestLocationsCombineInAnyOrder(t *testing.T) {
	type loc = manyrail.Loc[float64]
	var locs []loc
	for _, value := range []float64{math.NaN(), math.Inf(-1), -1, math.Copysign(0, -1), 0, 1} {
		locs = append(locs, loc{value, 1}, loc{value, 2})
	}
	same := func(x, y float64) bool {
		return math.Float64bits(x) == math.Float64bits(y) || math.IsNaN(x) && math.IsNaN(y)
	}
	for name, test := range map[string]struct {
		combine func(a, b loc) loc
		value   func(a, b, c float64) float64
	}{
		"MinLoc": {manyrail.MinLoc[float64], func(a, b, c float64) float64 { return min(a, b, c) }},
		"MaxLoc": {manyrail.MaxLoc[float64], func(a, b, c float64) float64 { return max(a, b, c) }},
	} {
		n := len(locs)
		for i := range n * n * n {
			a, b, c := locs[i%n], locs[i/n%n], locs[i/n/n]
			want := loc{test.value(a.Value, b.Value, c.Value), math.MaxInt}
			for _, x := range []loc{a, b, c} {
				if same(x.Value, want.Value) {
					want.Index = min(want.Index, x.Index)
				}
			}
			if got := test.combine(test.combine(a, b), c); !same(got.Value, want.Value) || got.Index != want.Index {
				t.Fatalf("%s of %v, %v and %v is %v, want %v", name, a, b, c, got, want)
			}
		}
	}
}
