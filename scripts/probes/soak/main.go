// Soak runs a job under random rail faults, and fails if any of its processes
// grows. scripts/soak builds the lab and starts it.
//
// One program has two roles. The conductor (conduct.go) starts the job
// (job.go), spoils rails (faults.go), and judges the samples (verdict.go).
// The ranks (rank.go) play rounds of checked traffic, and report each one.
package main

import (
	"flag"
	"fmt"
	"os"
	"time"

	"github.com/manyrail/manyrail"
)

type settings struct {
	duration, pause time.Duration
	seed            uint64
	hosts           string
	rates           []string // of the lab's rails
	work            string
	samples         string
}

func main() {
	var s settings
	flag.DurationVar(&s.duration, "duration", 0, "how long to run")
	flag.DurationVar(&s.pause, "pause", 0, "the longest pause between two faults")
	flag.Uint64Var(&s.seed, "seed", 0, "picks the traffic and the faults")
	flag.StringVar(&s.hosts, "hosts", "", "as for manyrail run")
	flag.StringVar(&s.work, "work", "", "a directory that all hosts see, with manyrail and soak in it")
	flag.StringVar(&s.samples, "samples", os.DevNull, "a file for every sample")
	isRank := flag.Bool("rank", false, "be a rank of the job")
	flag.Parse()
	s.rates = flag.Args()

	if *isRank {
		manyrail.Main(func(c *manyrail.Comm) error { return playRounds(c, s) })
	} else if err := conduct(s); err != nil {
		fmt.Fprintf(os.Stderr, "soak: failed with seed %d: %v\n", s.seed, err)
		os.Exit(1)
	}
}
