package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"
)

// storms is how many a long run has, at most. Each is followed by a sample.
const storms = 60

func conduct(s settings) error {
	j, err := startJob(s)
	if err != nil {
		return err
	}
	b := &saboteur{job: j, random: rand.New(rand.NewPCG(s.seed, 1)),
		hosts: strings.Count(s.hosts, ",") + 1, rates: s.rates, longestPause: s.pause}
	samples, err := collect(j, b, s)
	if err == nil {
		err = j.finish()
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%sThe last faults:\n%s\n", j.abandon(), strings.Join(slices.Concat(b.history[:]...), "\n"))
		return err
	}
	return judge(os.Stdout, samples)
}

// collect takes its samples with all rails up, when a process should hold the same each time.
func collect(j *job, b *saboteur, s settings) ([]sample, error) {
	file, err := os.Create(s.samples)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	began := time.Now()
	if err := j.awaitRounds(len(scenes)); err != nil {
		return nil, err
	}
	var samples []sample
	for time.Since(began) < s.duration || len(samples) < fewestSamples {
		if err := storm(j, b, s.duration/storms); err != nil {
			return nil, err
		}
		next, err := j.sample()
		if err != nil {
			return nil, err
		}
		next.Seconds, next.Faults, next.Failovers = time.Since(began).Seconds(), b.faults, b.failovers
		if err := json.NewEncoder(file).Encode(next); err != nil {
			return nil, err
		}
		samples = append(samples, next)
	}
	return samples, nil
}

// storm makes faults for a time, and waits until every rail is back.
func storm(j *job, b *saboteur, length time.Duration) error {
	for began := time.Now(); time.Since(began) < length; {
		if err := b.episode(); err != nil {
			return err
		}
	}
	if err := j.awaitRounds(2); err != nil {
		return err
	}
	return j.await("all rails to come back", func() bool {
		_, notUp := j.railCounts()
		return notUp == 0
	})
}
