package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manyrail/manyrail"
)

// verifySamples is the benchmark's partial verification. One rank knows a sample's key and
// one its place; the others add zero.
func verifySamples(s *sorter, own block, samples []sample, iteration int) error {
	keys, places := make([]int, len(samples)), make([]int, len(samples))
	for i, sample := range samples {
		if own.has(sample.index) {
			keys[i] = int(own.keys[sample.index-own.first])
		}
	}
	if err := manyrail.Allreduce(s.c, keys, keys, manyrail.Sum); err != nil {
		return err
	}
	for i, key := range keys {
		if s.owns(key) {
			places[i] = int(s.places[key-s.least()])
		}
	}
	if err := manyrail.Allreduce(s.c, places, places, manyrail.Sum); err != nil {
		return err
	}
	for i, sample := range samples {
		if want := sample.placeIn(iteration); places[i] != want {
			return fmt.Errorf("in iteration %d, key number %d has the place %d, not the published %d", iteration, sample.index, places[i], want)
		}
	}
	return nil
}

// verifyAll is the benchmark's full verification: with every key at its place, they must be in order.
// They must also be the keys that the ranks began with.
func verifyAll(s *sorter, unsorted []int32) error {
	before := []int{0}
	if err := manyrail.Exscan(s.c, before, []int{len(s.received)}, manyrail.Sum); err != nil {
		return err
	}
	sorted, err := arrange(s, before[0])
	if err != nil {
		return err
	}

	greatest, greatestBefore := []int32{0}, []int32{0}
	if len(sorted) > 0 {
		greatest[0] = sorted[len(sorted)-1]
	}
	if err := manyrail.Exscan(s.c, greatestBefore, greatest, manyrail.Max); err != nil {
		return err
	}
	if !slices.IsSorted(sorted) || len(sorted) > 0 && sorted[0] < greatestBefore[0] {
		return errors.New("the keys are out of order at their places")
	}

	difference := []uint64{fingerprint(sorted) - fingerprint(unsorted)}
	if err := manyrail.Allreduce(s.c, difference, difference, manyrail.Sum); err != nil {
		return err
	}
	if difference[0] != 0 {
		return errors.New("the sorted keys are not the unsorted ones")
	}
	return nil
}

// arrange puts the received keys at their places, which begin at first. Equal keys follow each other.
func arrange(s *sorter, first int) ([]int32, error) {
	sorted, next, least := make([]int32, len(s.received)), slices.Clone(s.places), int32(s.least())
	for _, key := range s.received {
		if !s.owns(int(key)) {
			return nil, fmt.Errorf("the key %d has come to the wrong rank", key)
		}
		place := int(next[key-least])
		if place < first || place >= first+len(sorted) {
			return nil, fmt.Errorf("the key %d has the place %d, which is another rank's", key, place)
		}
		sorted[place-first] = key
		next[key-least]++
	}
	return sorted, nil
}

// fingerprint does not depend on the keys' order. It scrambles each, so that two errors do not cancel.
func fingerprint(keys []int32) (sum uint64) {
	const odd = 0x9e3779b97f4a7c15
	for _, key := range keys {
		scrambled := (uint64(key) + 1) * odd
		sum += (scrambled ^ scrambled>>32) * odd
	}
	return sum
}
