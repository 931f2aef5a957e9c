package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"time"

	"github.com/manyrail/manyrail"
)

// A report is the line of JSON that rank 0 prints after each round.
type report struct {
	Round   int
	Sampled bool // the ranks' Usage is filled in
	Ranks   []rankReport
}

type rankReport struct {
	Process int
	// Messages counts point-to-point ones, and Bytes collectives' results too, as they are checked.
	Messages, Bytes int64
	RailsOut        int // suspect or down
	RailsNotUp      int // those, and the ones that are connecting
	Usage           usage
}

// An order is what follows a round. A line on rank 0's input asks for a sample, and the input's end for the job's.
type order byte

const (
	goOn order = iota
	takeSample
	stop
)

// rest follows each round, so that engines also fall asleep and are woken.
const rest = 10 * time.Millisecond

var scenes = []struct {
	name string
	play func(scene) error
}{
	{"wildcards", wildcards}, {"posted receives", postedReceives}, {"relay", relay},
	{"unattended burst", unattendedBurst}, {"views", views}, {"values", values}, {"codecs", codecs},
	{"collectives", collectives}, {"goroutines", goroutines}, {"communicators", communicators}, {"team", teamLoops},
}

func playRounds(c *manyrail.Comm, s settings) error {
	debug.SetGCPercent(100) // the job's GOGC is meant for the launcher and its agents
	orders := make(chan order, 1)
	if c.Rank() == 0 {
		go readOrders(orders)
	}
	book := newLedger(s.seed)
	seeds := rand.NewPCG(s.seed, 0)
	if err := flood(scene{c, book, seeds.Uint64(), s.work}); err != nil {
		return fmt.Errorf("the flood: %w", err)
	}
	for round := 0; ; round++ {
		next := scenes[round%len(scenes)]
		if err := next.play(scene{c, book, seeds.Uint64(), s.work}); err != nil {
			return fmt.Errorf("round %d, %s: %w", round, next.name, err)
		}
		var ordered order
		select {
		case ordered = <-orders:
		default:
		}
		// No rank leaves this before all have come, so no wildcard meets a message of the next round.
		all := []order{ordered}
		if err := manyrail.Allreduce(c, all, all, manyrail.Max); err != nil || all[0] == stop {
			return err
		}
		if err := reportRound(c, book, report{Round: round, Sampled: all[0] == takeSample}); err != nil {
			return err
		}
		time.Sleep(rest)
	}
}

func readOrders(orders chan<- order) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		orders <- takeSample
	}
	orders <- stop
}

func reportRound(c *manyrail.Comm, book *ledger, r report) (err error) {
	own := rankReport{Process: os.Getpid(), Messages: book.messages.Load(), Bytes: book.bytes.Load()}
	for _, rail := range c.Rails() {
		if rail.State == manyrail.RailSuspect || rail.State == manyrail.RailDown {
			own.RailsOut++
		}
		if rail.State != manyrail.RailUp {
			own.RailsNotUp++
		}
	}
	if r.Sampled {
		if own.Usage, err = ownUsage(); err != nil {
			return err
		}
		// Messages of the next round would count as a slower rank's memory.
		if err := c.Barrier(); err != nil {
			return err
		}
	}
	r.Ranks = make([]rankReport, c.Size())
	if err := manyrail.Gather(c, r.Ranks, []rankReport{own}, 0); err != nil || c.Rank() != 0 {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(r)
}
