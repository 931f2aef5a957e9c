package main

import (
	"math"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/team"
)

const hot = 100.0

// strip is one rank's part of the plate. Its own rows are 1 to rows. The one
// above and the one below are copies of its neighbours', or the plate's edges.
type strip struct {
	c           *manyrail.Comm
	width, rows int
	above       int // the plate's row that is row 0 here
	up, down    int
	plate, next []float64
}

// newStrip leaves the last ranks without rows, if there are too few.
func newStrip(c *manyrail.Comm, n, width int) *strip {
	inner, rank := n-2, c.Rank()
	s := &strip{c: c, width: width, rows: inner / c.Size(), up: manyrail.NoRank, down: manyrail.NoRank}
	s.above = rank*(inner/c.Size()) + min(rank, inner%c.Size())
	if rank < inner%c.Size() {
		s.rows++
	}
	if rank > 0 && s.rows > 0 {
		s.up = rank - 1
	}
	if rank+1 < min(c.Size(), inner) {
		s.down = rank + 1
	}
	s.plate, s.next = make([]float64, (s.rows+2)*width), make([]float64, (s.rows+2)*width)
	if rank == 0 {
		for j := range width {
			s.plate[j], s.next[j] = hot, hot
		}
	}
	return s
}

func (s *strip) row(i int) []float64 { return s.plate[i*s.width : (i+1)*s.width] }

// step works on the rows that need nothing from a neighbour while the borders travel, unless it is blocking.
func (s *strip) step(blocking bool) error {
	if s.rows == 0 {
		return nil
	}
	const tag = 0
	borders := []manyrail.Request{
		manyrail.Irecv(s.c, s.row(0), s.up, tag),
		manyrail.Irecv(s.c, s.row(s.rows+1), s.down, tag),
		manyrail.Isend(s.c, s.row(1), s.up, tag),
		manyrail.Isend(s.c, s.row(s.rows), s.down, tag),
	}
	if blocking {
		if err := manyrail.WaitAll(borders...); err != nil {
			return err
		}
		clear(borders) // A request is good for one wait.
	}
	team.For(2, s.rows, s.relax)
	if err := manyrail.WaitAll(borders...); err != nil {
		return err
	}
	s.relax(1)
	if s.rows > 1 {
		s.relax(s.rows)
	}
	s.plate, s.next = s.next, s.plate
	return nil
}

// relax gives each inner point of a row the mean of its four neighbours.
func (s *strip) relax(i int) {
	n := s.width
	above, row, below := s.row(i-1), s.row(i), s.row(i+1)
	out := s.next[i*n : (i+1)*n]
	for j := 1; j < n-1; j++ {
		out[j] = (above[j] + below[j] + row[j-1] + row[j+1]) / 4
	}
}

func (s *strip) largestChange() (float64, error) {
	plate, before, n := s.plate, s.next, s.width
	largest := []float64{team.Max(1, s.rows+1, func(i int) float64 {
		largest := 0.0
		for j := 1; j < n-1; j++ {
			if change := math.Abs(plate[i*n+j] - before[i*n+j]); change > largest {
				largest = change
			}
		}
		return largest
	})}
	err := manyrail.Allreduce(s.c, largest, largest, manyrail.Max)
	return largest[0], err
}

// totalHeat is right on rank 0. One sum for each rank would round differently with the number of ranks, so it gathers one for each row.
func (s *strip) totalHeat() (float64, error) {
	own := make([]float64, s.rows)
	team.For(0, s.rows, func(i int) {
		sum := 0.0
		for _, heat := range s.row(i + 1) {
			sum += heat
		}
		own[i] = sum
	})
	all, _, err := manyrail.GathervNew(s.c, own, 0)
	return team.Sum(0, len(all), func(i int) float64 { return all[i] }), err
}
