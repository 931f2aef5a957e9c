package main

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/manyrail/manyrail/examples/internal/nas"
)

// The matrix is the sum of n outer products wₖ·vₖ·vₖᵀ of random sparse vectors, whose weights fall
// geometrically from 1 to rcond, with rcond − shift added to its diagonal. So row i is a sum of
// multiples of those vₖ that have an entry at i, and a rank keeps only the vectors that its rows need.

const rcond = 0.1

type entry struct {
	index int
	value float64
}

// term is a multiple of a sparse vector.
type term struct {
	factor float64
	vector []entry
}

// generate returns the rows from <= i < to, split into their columns in that same range, which it
// numbers from 0, and the rest.
func generate(p class, from, to int) (near, far sparse) {
	own := func(e entry) bool { return from <= e.index && e.index < to }
	rows := termsOfRows(p, from, to)
	near, far = reserve(rows, own)
	var row []entry
	for _, terms := range rows {
		row = addUp(row[:0], terms)
		for _, e := range row {
			if own(e) {
				near.add(e.index-from, e.value)
			} else {
				far.add(e.index, e.value)
			}
		}
		near.endRow()
		far.endRow()
	}
	return near, far
}

// termsOfRows draws all vectors, since each takes an unknown count of random numbers.
func termsOfRows(p class, from, to int) [][]term {
	rows := make([][]term, to-from)
	random := nas.RandomAfter(1) // The benchmark discards the first number.
	weight, ratio := 1.0, math.Pow(rcond, 1/float64(p.n))
	for k := range p.n {
		vector := drawVector(&random, p, k)
		for _, e := range vector {
			if from <= e.index && e.index < to {
				rows[e.index-from] = append(rows[e.index-from], term{weight * e.value, vector})
			}
		}
		weight *= ratio
	}
	for i := range rows {
		rows[i] = append(rows[i], term{rcond - p.shift, []entry{{from + i, 1}}})
	}
	return rows
}

// drawVector returns vₖ: random values at distinct random places, and ½ at k.
func drawVector(random *nas.Random, p class, k int) []entry {
	vector := make([]entry, 0, p.nonzeros+1)
	find := func(index int) int {
		return slices.IndexFunc(vector, func(e entry) bool { return e.index == index })
	}
	powerOfTwo := 1 << bits.Len(uint(p.n-1))
	for len(vector) < p.nonzeros {
		value := random.Next()
		index := int(random.Next() * float64(powerOfTwo))
		if index < p.n && find(index) < 0 {
			vector = append(vector, entry{index, value})
		}
	}
	if at := find(k); at >= 0 {
		vector = slices.Delete(vector, at, at+1)
	}
	return append(vector, entry{k, 0.5})
}

// reserve returns empty matrices that will not have to grow, which would take twice their memory.
func reserve(rows [][]term, own func(entry) bool) (near, far sparse) {
	var nearEntries, farEntries int
	for _, terms := range rows {
		for _, t := range terms {
			for _, e := range t.vector {
				if own(e) {
					nearEntries++
				} else {
					farEntries++
				}
			}
		}
	}
	return newSparse(nearEntries), newSparse(farEntries)
}

// addUp returns the sum of the terms in the order of its indices. It uses the memory of row, which is empty.
func addUp(row []entry, terms []term) []entry {
	for _, t := range terms {
		for _, e := range t.vector {
			row = append(row, entry{e.index, t.factor * e.value})
		}
	}
	slices.SortFunc(row, func(a, b entry) int { return cmp.Compare(a.index, b.index) })
	sum := row[:1]
	for _, e := range row[1:] {
		if last := &sum[len(sum)-1]; last.index == e.index {
			last.value += e.value
		} else {
			sum = append(sum, e)
		}
	}
	return sum
}
