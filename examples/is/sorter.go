package main

import (
	"math/bits"
	"slices"
	"sort"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/examples/internal/nas"
	"github.com/manyrail/manyrail/team"
)

// The keys' range is cut into buckets of equal width. To find the places, each rank
//
//  1. groups its keys by bucket;
//  2. learns the buckets' sizes over all ranks, and so which run of buckets is whose;
//  3. sends every key to the rank that has its bucket;
//  4. counts how often each value has come, and adds the counts up.

const (
	bucketBits = 10
	buckets    = 1 << bucketBits
)

// sorter keeps its memory from one iteration to the next.
type sorter struct {
	c     *manyrail.Comm
	shift int // A key's bucket is key >> shift.

	grouped    []int32 // this rank's keys, in the order of their buckets
	ownStarts  []int   // where each bucket begins in grouped, and where the last one ends
	allStarts  []int   // the same among all ranks' keys
	firstOwned []int   // each rank's first bucket, and then their number

	received []int32 // all ranks' keys in this rank's buckets
	arrivals []int   // how many of them came from each rank
	places   []int32 // for each value from least(), how many of all keys are less
}

// newSorter is for keys below limit, which is a power of two and no less than buckets.
func newSorter(c *manyrail.Comm, limit int) *sorter {
	return &sorter{
		c: c, shift: bits.TrailingZeros(uint(limit)) - bucketBits,
		ownStarts: make([]int, buckets+1), allStarts: make([]int, buckets+1),
		firstOwned: make([]int, c.Size()+1), arrivals: make([]int, c.Size()),
	}
}

// least is the first value in this rank's buckets.
func (s *sorter) least() int { return s.firstOwned[s.c.Rank()] << s.shift }

// owns reports whether a key is in this rank's buckets.
func (s *sorter) owns(key int) bool { return s.least() <= key && key < s.least()+len(s.places) }

func (s *sorter) findPlaces(keys []int32) error {
	s.group(keys)
	if err := s.dealBuckets(); err != nil {
		return err
	}
	if err := s.exchange(); err != nil {
		return err
	}
	s.count()
	return nil
}

// group gives each thread a part of the keys, and a stretch of its own in every bucket.
func (s *sorter) group(keys []int32) {
	s.grouped = resized(s.grouped, len(keys))
	cursors := make([][buckets]int, team.Size())
	part := func(t int) []int32 {
		from, to := nas.Share(len(keys), len(cursors), t)
		return keys[from:to]
	}
	team.For(0, len(cursors), func(t int) {
		sizes, shift := &cursors[t], s.shift
		for _, key := range part(t) {
			sizes[key>>shift]++
		}
	})
	start := 0
	for b := range buckets {
		for t := range cursors {
			cursors[t][b], start = start, start+cursors[t][b]
		}
		s.ownStarts[b+1] = start
	}
	team.For(0, len(cursors), func(t int) {
		next, grouped, shift := &cursors[t], s.grouped, s.shift
		for _, key := range part(t) {
			b := key >> shift
			grouped[next[b]] = key
			next[b]++
		}
	})
}

// dealBuckets gives the ranks runs of buckets with about the same number of keys.
func (s *sorter) dealBuckets() error {
	if err := manyrail.Allreduce(s.c, s.allStarts, s.ownStarts, manyrail.Sum); err != nil {
		return err
	}
	for rank := range s.c.Size() {
		from, _ := nas.Share(s.allStarts[buckets], s.c.Size(), rank)
		s.firstOwned[rank], _ = slices.BinarySearch(s.allStarts, from)
	}
	s.firstOwned[s.c.Size()] = buckets
	return nil
}

// exchange could be one call of AlltoallvNew, which would allocate the keys' memory every time.
func (s *sorter) exchange() error {
	departures := make([]int, s.c.Size())
	for rank := range departures {
		departures[rank] = s.ownStarts[s.firstOwned[rank+1]] - s.ownStarts[s.firstOwned[rank]]
	}
	if err := manyrail.Alltoall(s.c, s.arrivals, departures); err != nil {
		return err
	}
	first, end := s.firstOwned[s.c.Rank()], s.firstOwned[s.c.Rank()+1]
	s.received = resized(s.received, s.allStarts[end]-s.allStarts[first])
	return manyrail.Alltoallv(s.c, s.received, s.arrivals, nil, s.grouped, departures, nil)
}

// count takes one bucket at a time, whose counts fit in a cache and are no other thread's.
func (s *sorter) count() {
	first, end, width := s.firstOwned[s.c.Rank()], s.firstOwned[s.c.Rank()+1], 1<<s.shift
	s.places = resized(s.places, (end-first)*width)
	team.For(first, end, func(b int) {
		counts, least := s.places[(b-first)*width:][:width], int32(b*width)
		clear(counts)
		rest := s.received
		for _, arrived := range s.arrivals {
			for _, key := range between(rest[:arrived], b*width, (b+1)*width) {
				counts[key-least]++
			}
			rest = rest[arrived:]
		}
		place := int32(s.allStarts[b])
		for value, count := range counts {
			counts[value], place = place, place+count
		}
	}, team.Dynamic())
}

// between returns the keys with lo <= key < hi. They are grouped by bucket, and each bound begins one.
func between(keys []int32, lo, hi int) []int32 {
	start := func(bound int) int { return sort.Search(len(keys), func(i int) bool { return int(keys[i]) >= bound }) }
	return keys[start(lo):start(hi)]
}

func resized(s []int32, n int) []int32 { return slices.Grow(s[:0], n)[:n] }
