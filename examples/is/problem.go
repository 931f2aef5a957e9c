package main

import (
	"github.com/manyrail/manyrail/examples/internal/nas"
	"github.com/manyrail/manyrail/team"
)

const iterations = 10

// class is one size of the problem.
type class struct {
	keys    int
	limit   int // Every key is below it.
	samples []sample
}

// sample is a key whose place is published. Each iteration changes two other keys, which moves it by one.
type sample struct {
	index int // among the unsorted keys
	place int // how many keys are less
	when  int // the iteration in which that holds
	drift int // what each iteration adds
}

func (s sample) placeIn(iteration int) int { return s.place + s.drift*(iteration-s.when) }

var classes = map[string]class{
	"S": {1 << 16, 1 << 11, []sample{
		{48427, 0, 0, +1}, {17148, 18, 0, +1}, {23627, 346, 0, +1}, {62548, 64917, 0, -1}, {4431, 65463, 0, -1}}},
	"W": {1 << 20, 1 << 16, []sample{
		{357773, 1249, 2, +1}, {934767, 11698, 2, +1}, {875723, 1039987, 0, -1}, {898999, 1043896, 0, -1}, {404505, 1048018, 0, -1}}},
	"A": {1 << 23, 1 << 19, []sample{
		{2112377, 104, 1, +1}, {662041, 17523, 1, +1}, {5336171, 123928, 1, +1}, {3642833, 8288932, 1, -1}, {4250760, 8388264, 1, -1}}},
	"B": {1 << 25, 1 << 21, []sample{
		{41869, 33422937, 0, -1}, {812306, 10244, 0, +1}, {5102857, 59149, 0, +1}, {18232239, 33135281, 0, -1}, {26860214, 99, 0, +1}}},
	"C": {1 << 27, 1 << 23, []sample{
		{44172927, 61147, 0, +1}, {72999161, 882988, 0, +1}, {74326391, 266290, 0, +1}, {129606274, 133997595, 0, -1}, {21736814, 133525895, 0, -1}}},
}

// block is one rank's part of the unsorted keys.
type block struct {
	first int // the index of keys[0]
	keys  []int32
}

// newBlock makes each key from the mean of four random numbers, so most keys are near the middle.
func newBlock(p class, ranks, rank int) block {
	first, end := nas.Share(p.keys, ranks, rank)
	keys := make([]int32, end-first)
	team.Blocks(first, end, func(from, to int) {
		random := nas.RandomAfter(4 * from)
		for i := from; i < to; i++ {
			mean := (random.Next() + random.Next() + random.Next() + random.Next()) / 4
			keys[i-first] = int32(mean * float64(p.limit))
		}
	})
	return block{first, keys}
}

func (b block) has(index int) bool { return b.first <= index && index < b.first+len(b.keys) }

// change replaces two keys, so that no iteration can reuse the answer of the one before.
func (b block) change(p class, iteration int) {
	b.set(iteration, iteration)
	b.set(iteration+iterations, p.limit-iteration)
}

func (b block) set(index, key int) {
	if b.has(index) {
		b.keys[index-b.first] = int32(key)
	}
}
