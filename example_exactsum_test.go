package manyrail_test

import (
	"fmt"

	"github.com/manyrail/manyrail"
)

// Added from left to right, these terms would come to 1.
func ExampleExactSum() {
	err := manyrail.Local(3, func(c *manyrail.Comm) error {
		terms := [][]float64{{1e100, 0.5}, {}, {-1e100, 1}}[c.Rank()]
		sum, err := manyrail.ExactSum(c, terms)
		if c.Rank() == 0 {
			fmt.Println(sum)
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// 1.5
	// <nil>
}
