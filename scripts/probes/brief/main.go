// Brief is "manyrail bench TEST SIZE..." with batches a quarter as long, like
// "peerbench -brief". scripts/compare runs it where it measures many sizes.
package main

import (
	"os"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/model/bench"
)

func main() {
	manyrail.Main(func(c *manyrail.Comm) error {
		plan, err := bench.Parse(os.Args[1:])
		if err != nil {
			return err
		}
		plan.BatchSeconds /= 4
		return plan.Run(c, os.Stdout)
	})
}
