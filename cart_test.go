package manyrail_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/manyrail/manyrail"
)

func init() { everywhere["grid"] = gridOfTwo }

// gridOfTwo leaves ranks out, and sends off an open edge.
func gridOfTwo(c *manyrail.Comm) error {
	grid, err := c.Cart([]int{1, 2}, nil)
	if err != nil || grid == nil || c.Rank() >= 2 {
		return errors.Join(err, equal("being left out", grid == nil, c.Rank() >= 2), grid.Free())
	}
	source, dest, shiftErr := grid.Shift(1, 1)
	got := []int{0}
	_, err = manyrail.Sendrecv(grid.Comm, []int{7}, dest, 0, got, source, 0)
	return errors.Join(shiftErr, err, equal("the message", got[0], 7*c.Rank()), grid.Free())
}

func TestCartFillsDimsEvenly(t *testing.T) {
	for _, test := range []struct {
		ranks      int
		dims, want []int
	}{
		{1, []int{0, 0}, []int{1, 1}},
		{1, nil, nil},
		{7, []int{0, 0}, []int{7, 1}},
		{12, []int{0, 3, 0}, []int{2, 3, 2}},
		{16, []int{0, 0, 0}, []int{4, 2, 2}},
		{20, []int{0, 0, 0, 0}, []int{5, 2, 2, 1}},
		{72, []int{0, 0}, []int{9, 8}},
	} {
		err := manyrail.Local(test.ranks, func(c *manyrail.Comm) error {
			grid, err := c.Cart(test.dims, nil)
			if err != nil {
				return err
			}
			return equalSlices("dims", grid.Dims(), test.want)
		})
		if err != nil {
			t.Errorf("%d ranks in %v: %v", test.ranks, test.dims, err)
		}
	}
}

func TestCartGeometry(t *testing.T) {
	err := manyrail.Local(12, func(c *manyrail.Comm) error {
		grid, err := c.Cart([]int{2, 3, 2}, []bool{false, true, false})
		if err != nil {
			return err
		}
		const none = manyrail.NoRank
		me := c.Rank()
		x, y, z := me/6, me/2%3, me%2
		shifts := func(grid *manyrail.Cart, dim, by, wantSource, wantDest int) error {
			source, dest, err := grid.Shift(dim, by)
			return errors.Join(err, equal(fmt.Sprintf("Shift(%d, %d)", dim, by), [2]int{source, dest}, [2]int{wantSource, wantDest}))
		}
		finds := func(want int, coords ...int) error {
			rank, err := grid.RankAt(coords...)
			return errors.Join(err, equal(fmt.Sprint("the rank at ", coords), rank, want))
		}
		before, after := 6*x+2*((y+2)%3)+z, 6*x+2*((y+1)%3)+z
		coords, coordsErr := grid.Coords(me)
		_, badRank := grid.Coords(12)
		_, badCoords := grid.RankAt(0, 0)
		_, _, badDim := grid.Shift(3, 1)
		if grid, err = grid.Dup(); err != nil {
			return err
		}
		_, badKeep := grid.Sub([]bool{true})
		plane, err := grid.Sub([]bool{false, true, true})
		if err != nil {
			return err
		}
		sum := []int{x}
		return errors.Join(
			coordsErr, equalSlices("coords", coords, []int{x, y, z}),
			finds(me, x, y, z), finds(me, x, y-6, z), finds(none, -1, y, z), finds(none, x, y, 2),
			shifts(grid, 0, 1, []int{none, me - 6}[x], []int{me + 6, none}[x]),
			shifts(grid, 1, -4, after, before), shifts(grid, 1, math.MaxInt, before, after),
			shifts(grid, 2, 0, me, me), shifts(grid, 2, math.MinInt, none, none), shifts(grid, 2, math.MaxInt, none, none),
			mentions(badRank, "Coords", "12"), mentions(badCoords, "RankAt"), mentions(badDim, "Shift"), mentions(badKeep, "Sub", "keep"),
			equalSlices("the plane's dims", plane.Dims(), []int{3, 2}), shifts(plane, 0, 1, before%6, after%6),
			manyrail.Allreduce(plane.Comm, sum, sum, manyrail.Sum), equal("the plane's sum", sum[0], 6*x))
	})
	if err != nil {
		t.Error(err)
	}
}

func TestBadCartFailsOnAllRanks(t *testing.T) {
	for _, test := range []struct {
		dims          []int
		periodic      []bool
		ownWord, word string
	}{
		{[]int{-1, 2}, nil, "negative", "rank 1"},
		{[]int{math.MaxInt, 2}, nil, "more than the 4", "rank 1"},
		{[]int{3, 0}, nil, "do not divide", "rank 1"},
		{[]int{2, 2}, []bool{true}, "periodic has 1", "rank 1"},
		{[]int{4}, nil, "rank 0 differs", "rank 1 differs"},
		{[]int{2, 2}, []bool{true, false}, "rank 0 differs", "rank 1 differs"},
	} {
		err := manyrail.Local(4, func(c *manyrail.Comm) error {
			dims, periodic, word := []int{2, 0}, []bool(nil), test.word
			if c.Rank() == 1 {
				dims, periodic, word = test.dims, test.periodic, test.ownWord
			}
			grid, err := c.Cart(dims, periodic)
			return errors.Join(mentions(err, "Cart", word), equal("the grid", grid, nil))
		})
		if err != nil {
			t.Errorf("%v, %v: %v", test.dims, test.periodic, err)
		}
	}
}
