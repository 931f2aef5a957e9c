package manyrail_test

import (
	"fmt"

	"github.com/manyrail/manyrail"
)

// The middle column of a 3×3 matrix arrives as a plain slice.
func ExampleStrided() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		if c.Rank() == 0 {
			matrix := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
			return manyrail.SendView(c, manyrail.Strided(matrix[1:], 3, 1, 3), 1, 0)
		}
		column := make([]int, 3)
		_, err := manyrail.Recv(c, column, 0, 0)
		fmt.Println(column)
		return err
	})
	fmt.Println(err)
	// Output:
	// [2 5 8]
	// <nil>
}

// A plain slice arrives at chosen places.
func ExampleIndexed() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		if c.Rank() == 0 {
			return manyrail.Send(c, []int{7, 8, 9}, 1, 0)
		}
		cells := make([]int, 6)
		_, err := manyrail.RecvView(c, manyrail.Indexed(cells, []int{5, 0, 2}), 0, 0)
		fmt.Println(cells)
		return err
	})
	fmt.Println(err)
	// Output:
	// [8 0 9 0 0 7]
	// <nil>
}

// Each rank sends the last column of its 2×3 tile into the other's first.
func ExampleSubarray() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		tile := [][]int{{0, 1, 2, 0, 3, 4}, {0, 5, 6, 0, 7, 8}}[c.Rank()]
		shape, column := []int{2, 3}, []int{2, 1}
		edge := manyrail.Subarray(tile, shape, []int{0, 2}, column)
		halo := manyrail.Subarray(tile, shape, []int{0, 0}, column)
		other := 1 - c.Rank()
		_, err := manyrail.SendrecvView(c, edge, other, 0, halo, other, 0)
		if c.Rank() == 0 {
			fmt.Println(tile[:3], tile[3:])
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// [6 1 2] [8 3 4]
	// <nil>
}
