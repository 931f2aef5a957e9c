package main

// The scenes that play others on goroutines, threads and communicators of their own.

import (
	"errors"
	"fmt"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/team"
)

// playAndFree plays some scene that can bear others beside it.
func playAndFree(s scene) error {
	if err := pick(s.random(), wildcards, postedReceives, relay, views, values, codecs, collectives)(s); err != nil {
		return err
	}
	return s.Free()
}

func goroutines(s scene) error {
	parts := make([]scene, 3)
	for i := range parts {
		c, err := s.Dup()
		if err != nil {
			return err
		}
		parts[i] = s.part(c, i)
	}
	return together(len(parts), func(i int) error { return playAndFree(parts[i]) })
}

func communicators(s scene) error {
	own := s.random(s.Rank())
	half, err := s.Split(own.IntN(2), own.IntN(s.Size()))
	if err != nil {
		return err
	}
	if err := playAndFree(s.part(half, 0)); err != nil {
		return err
	}
	host, err := s.SplitByHost()
	if err != nil {
		return err
	}
	return playAndFree(s.part(host, 1))
}

// teamLoops sends from the threads of one loop, and computes in another while a collective goes on.
func teamLoops(s scene) error {
	const threads = 3
	from, to := s.neighbours()
	var failures [threads]error
	team.For(0, threads, func(i int) { failures[i] = s.exchange(medium, from, to, i) }, team.Threads(threads))
	if err := errors.Join(failures[:]...); err != nil {
		return err
	}
	barrier := s.Ibarrier()
	n := length(s.random(), medium)
	if sum := team.Sum(0, n, func(i int) int { return 2*i + 1 }, team.Threads(threads), team.Guided()); sum != n*n {
		return fmt.Errorf("the first %d odd numbers add up to %d", n, sum)
	}
	return manyrail.WaitAll(barrier)
}
