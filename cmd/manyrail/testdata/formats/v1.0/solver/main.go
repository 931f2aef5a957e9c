// Solver smooths a vector, and sums it in a scattered order.
package main

import (
	"flag"
	"fmt"

	"github.com/manyrail/manyrail/team"
)

func main() {
	n := flag.Int("n", 1000, "the vector's length")
	flag.Parse()
	fmt.Println("the sum is", solve(*n))
}

func solve(n int) float64 {
	x, y, order := make([]float64, n), make([]float64, n), make([]int, n)
	team.For(0, n, func(i int) { x[i], order[i] = float64(i%8), i*7%n })
	for range 2 {
		team.For(1, n-1, func(i int) { y[i] = (x[i-1] + x[i+1]) / 2 })
		x, y = y, x
	}
	return team.Sum(0, n, func(i int) float64 { return x[order[i]] })
}
