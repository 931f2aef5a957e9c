package main

import (
	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/examples/internal/nas"
	"github.com/manyrail/manyrail/team"
)

// matrix is one rank's block of rows.
type matrix struct {
	c      *manyrail.Comm
	rows   int
	near   sparse    // the columns that meet this rank's block of a vector
	far    sparse    // the columns that meet the other ranks' blocks
	counts []int     // each rank's rows
	whole  []float64 // all blocks of the vector that is being multiplied
}

func newMatrix(c *manyrail.Comm, p class) *matrix {
	from, to := nas.Share(p.n, c.Size(), c.Rank())
	a := &matrix{c: c, rows: to - from, counts: make([]int, c.Size()), whole: make([]float64, p.n)}
	a.near, a.far = generate(p, from, to)
	for rank := range a.counts {
		from, to := nas.Share(p.n, c.Size(), rank)
		a.counts[rank] = to - from
	}
	return a
}

// multiply sets y = A·x. It works on this rank's block of x while the others travel.
func (a *matrix) multiply(y, x []float64) error {
	gathering := manyrail.Iallgatherv(a.c, a.whole, x, a.counts, nil)
	team.For(0, a.rows, func(i int) { y[i] = a.near.rowTimes(i, x) })
	if _, err := gathering.Wait(); err != nil {
		return err
	}
	team.For(0, a.rows, func(i int) { y[i] += a.far.rowTimes(i, a.whole) })
	return nil
}

// sparse is a matrix in compressed rows: row i has the entries from starts[i] up to starts[i+1].
type sparse struct {
	starts  []int
	columns []int32
	values  []float64
}

func newSparse(capacity int) sparse {
	return sparse{[]int{0}, make([]int32, 0, capacity), make([]float64, 0, capacity)}
}

func (s *sparse) add(column int, value float64) {
	s.columns, s.values = append(s.columns, int32(column)), append(s.values, value)
}

func (s *sparse) endRow() { s.starts = append(s.starts, len(s.values)) }

// rowTimes takes four entries at a time, so that few additions wait for the one before.
func (s *sparse) rowTimes(i int, x []float64) (sum float64) {
	k, end := s.starts[i], s.starts[i+1]
	for ; k+4 <= end; k += 4 {
		c, v := s.columns[k:k+4:k+4], s.values[k:k+4:k+4]
		sum += (v[0]*x[c[0]] + v[1]*x[c[1]]) + (v[2]*x[c[2]] + v[3]*x[c[3]])
	}
	for ; k < end; k++ {
		sum += s.values[k] * x[s.columns[k]]
	}
	return sum
}
