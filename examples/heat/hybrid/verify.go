package main

import (
	"fmt"
	"math"

	"github.com/manyrail/manyrail/team"
)

// The check takes the mean of each row, with half a sine wave across the plate as the weights.
// Since sin(a·(j−1)) + sin(a·(j+1)) = 2·cos(a)·sin(a·j), and the side edges are at zero, the means
// follow a rule of their own:
//
//	mean[i] ← (mean[i−1] + mean[i+1] + 2·cos(a)·mean[i]) / 4
//
// So every rank can work out what its rows must come to, with no message and at the cost of one column.

// verify returns an error if a row of the strip is wrong after so many steps on a plate of n rows.
func (s *strip) verify(n, steps int) error {
	const epsilon, underflow = 0x1p-52, 0x1p-1022
	angle := math.Pi / float64(s.width-1)
	expected := expectedMeans(n, angle, steps)
	rounding := 8 * epsilon * float64(steps+s.width)
	for i, got := range s.means(angle) {
		row := s.above + 1 + i
		if want := expected[row]; !(math.Abs(got-want) <= rounding*want+underflow) { // true of NaN too
			return fmt.Errorf("row %d has a mean of %v, not %v", row, got, want)
		}
	}
	return nil
}

func expectedMeans(n int, angle float64, steps int) []float64 {
	means, sides := make([]float64, n), 2*math.Cos(angle)
	for range steps {
		above := hot
		for i := 1; i < n-1; i++ {
			above, means[i] = means[i], (above+means[i+1]+sides*means[i])/4
		}
	}
	return means
}

func (s *strip) means(angle float64) []float64 {
	weights, total := make([]float64, s.width), 0.0
	for j := 1; j < s.width-1; j++ {
		weights[j] = math.Sin(angle * float64(j))
		total += weights[j]
	}
	means := make([]float64, s.rows)
	team.For(0, s.rows, func(i int) {
		sum := 0.0
		for j, heat := range s.row(i + 1) {
			sum += weights[j] * heat
		}
		means[i] = sum / total
	})
	return means
}
