package manyrail_test

import (
	"fmt"

	"github.com/manyrail/manyrail"
)

// Six ranks form a grid, and each passes its number one step down.
func ExampleComm_Cart() {
	err := manyrail.Local(6, func(c *manyrail.Comm) error {
		grid, err := c.Cart([]int{0, 0}, []bool{true, false})
		if err != nil {
			return err
		}
		above, below, err := grid.Shift(0, 1)
		if err != nil {
			return err
		}
		got := make([]int, 1)
		_, err = manyrail.Sendrecv(grid.Comm, []int{grid.Rank()}, below, 0, got, above, 0)
		if grid.Rank() == 0 {
			fmt.Println("in a grid of", grid.Dims(), "rank 0 got", got)
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// in a grid of [3 2] rank 0 got [4]
	// <nil>
}
