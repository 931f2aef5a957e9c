package manyrail_test

import (
	"fmt"
	"log"
	"time"

	"github.com/manyrail/manyrail"
)

func ExampleSendValue() {
	type stage struct {
		name    string
		options map[string]any
		next    *stage
	}
	// A Duration is a named type that occurs only inside an interface.
	manyrail.RegisterValue[time.Duration]()

	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		if c.Rank() == 0 {
			solve := &stage{name: "solve", options: map[string]any{"limit": time.Minute, "weights": []float64{1, 0.5}}}
			solve.next = &stage{name: "refine", next: solve}
			return manyrail.SendValue(c, solve, 1, 0)
		}
		first, _, err := manyrail.RecvValue[*stage](c, 0, 0)
		if err != nil {
			return err
		}
		fmt.Println(first.name, first.options)
		fmt.Println(first.next.name, first.next.next == first)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// solve map[limit:1m0s weights:[1 0.5]]
	// refine true
}
