package manyrail_test

import (
	"fmt"

	"github.com/manyrail/manyrail"
)

// The ranks find the greatest load, and the first rank that has it.
func ExampleMaxLoc() {
	err := manyrail.Local(4, func(c *manyrail.Comm) error {
		load := []float64{0.2, 0.9, 0.4, 0.9}[c.Rank()]
		worst := []manyrail.Loc[float64]{{Value: load, Index: c.Rank()}}
		err := manyrail.AllreduceFunc(c, worst, worst, manyrail.MaxLoc)
		if c.Rank() == 0 {
			fmt.Println(worst[0].Value, "on rank", worst[0].Index)
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// 0.9 on rank 1
	// <nil>
}
