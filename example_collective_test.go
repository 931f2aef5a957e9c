package manyrail_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/manyrail/manyrail"
)

// Rank i gives i+1 elements, and the root lays them out last rank first.
func ExampleGatherv() {
	err := manyrail.Local(3, func(c *manyrail.Comm) error {
		mine := slices.Repeat([]int{c.Rank()}, c.Rank()+1)
		if c.Rank() != 0 {
			return manyrail.Gatherv(c, nil, mine, nil, nil, 0)
		}
		all := make([]int, 6)
		err := manyrail.Gatherv(c, all, mine, []int{1, 2, 3}, []int{5, 3, 0}, 0)
		fmt.Println(all)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [2 2 2 1 1 0]
}

// Each rank sends its even numbers to rank 0, and its odd ones to rank 1.
func ExampleAlltoallvNew() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		sorted, counts := []int{2, 4, 6, 1}, []int{3, 1}
		if c.Rank() == 1 {
			sorted, counts = []int{8, 3, 5}, []int{1, 2}
		}
		got, from, err := manyrail.AlltoallvNew(c, sorted, counts)
		if c.Rank() == 1 {
			fmt.Println(got, from)
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [1 3 5] [1 2]
}

func ExampleReduceScatter() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		counts := []int{1, 2}
		mine := make([]int, counts[c.Rank()])
		err := manyrail.ReduceScatter(c, mine, []int{1, 20, 300}, counts, manyrail.Sum)
		if c.Rank() == 1 {
			fmt.Println(mine)
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [40 600]
}

// Each rank finds where its records start in a file that all write.
func ExampleExscan() {
	err := manyrail.Local(3, func(c *manyrail.Comm) error {
		records, first := []int{10 * (c.Rank() + 1)}, []int{0}
		err := manyrail.Exscan(c, first, records, manyrail.Sum)
		if c.Rank() == 2 {
			fmt.Println(first)
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [30]
}

// The sum is made while the rank computes, with no call from it.
func ExampleIallreduce() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		gradient, next := []float64{1, 2}, []float64{9, 3, 6}
		request := manyrail.Iallreduce(c, gradient, gradient, manyrail.Sum)
		slices.Sort(next)
		_, err := request.Wait()
		if c.Rank() == 0 {
			fmt.Println(gradient, next)
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [2 4] [3 6 9]
}
