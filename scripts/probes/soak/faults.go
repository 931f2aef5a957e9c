package main

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"time"
)

const labScript = "scripts/lab"

// A fault is a command of the lab that spoils one card, and one that mends it.
// HOST, RAIL and RATE stand for the card's own.
type fault struct {
	spoil, mend string
	// lasting says that the rail carries nothing until it is mended.
	lasting bool
}

var faults = []fault{
	{"cut HOST RAIL", "mend HOST RAIL", true},
	{"drop HOST RAIL", "mend HOST RAIL", true},
	{"on HOST ip link set railRAIL down", "on HOST ip link set railRAIL up", true},
	firewall("drop"), // in one direction only
	firewall("meta l4proto tcp reject with tcp reset"),
	{"on HOST ss --kill --tcp dst 10.77.RAIL.0/24", "", false},
	{"rate HOST RAIL 2mbit", "rate HOST RAIL RATE", false},
	{"rate HOST RAIL 1gbit", "rate HOST RAIL RATE", false},
}

func firewall(action string) fault {
	return fault{
		"on HOST nft add table inet fRAIL; add chain inet fRAIL in { type filter hook input priority 0; }; " +
			"add rule inet fRAIL in iifname railRAIL " + action,
		"on HOST nft delete table inet fRAIL", true}
}

type card struct{ host, rail int }

// A saboteur spoils the rails under a job, in episodes, each of which ends with all mended.
type saboteur struct {
	job          *job
	random       *rand.Rand
	hosts        int
	rates        []string
	longestPause time.Duration

	faults int
	// failovers counts the episodes in which ranks found rails out, and played whole rounds without them.
	failovers int
	// history has the commands of this episode and the last.
	history [2][]string
}

func (b *saboteur) episode() error {
	b.history = [2][]string{b.history[1]}
	defer b.pause()
	return pick(b.random, b.outage, b.outage, b.outage, b.outage, b.flapping, b.blackout)()
}

// outage spoils some cards, but none of one rail, so that all hosts keep a path. The job must go on.
func (b *saboteur) outage() error {
	spared := b.random.IntN(len(b.rates))
	cards := slices.DeleteFunc(b.shuffledCards(), func(c card) bool { return c.rail == spared })
	cards = cards[:1+b.random.IntN(len(cards))]
	chosen := make([]fault, len(cards))
	for i, c := range cards {
		chosen[i] = pick(b.random, faults...)
		if err := b.spoil(chosen[i], c); err != nil {
			return err
		}
		b.pause()
	}
	if slices.ContainsFunc(chosen, func(f fault) bool { return f.lasting }) {
		if err := b.awaitFailover(); err != nil {
			return err
		}
	}
	for i, c := range cards {
		if err := b.run(chosen[i].mend, c); err != nil {
			return err
		}
	}
	return nil
}

func (b *saboteur) awaitFailover() error {
	err := b.job.await("a rank to find a rail out", func() bool {
		out, _ := b.job.railCounts()
		return out > 0
	})
	if err != nil {
		return err
	}
	b.failovers++
	// Of three reports, the first may be old, and the second's round may have begun before the last fault.
	return b.job.awaitRounds(3)
}

// flapping spoils and mends one card over and over, at about the times after which a rail is suspect or silent.
func (b *saboteur) flapping() error {
	c, f := b.shuffledCards()[0], pick(b.random, faults...)
	for range 2 + b.random.IntN(6) {
		if err := b.spoil(f, c); err != nil {
			return err
		}
		b.sleepUpTo(500 * time.Millisecond)
		if err := b.run(f.mend, c); err != nil {
			return err
		}
		b.sleepUpTo(100 * time.Millisecond)
	}
	return nil
}

// blackout takes all rails from a host, for much less than the time after which it would be lost.
func (b *saboteur) blackout() error {
	host, f := b.random.IntN(b.hosts), pick(b.random, faults...)
	for rail := range b.rates {
		if err := b.spoil(f, card{host, rail}); err != nil {
			return err
		}
	}
	b.sleepUpTo(4 * time.Second)
	for rail := range b.rates {
		if err := b.run(f.mend, card{host, rail}); err != nil {
			return err
		}
	}
	return nil
}

func (b *saboteur) shuffledCards() (cards []card) {
	for _, i := range b.random.Perm(b.hosts * len(b.rates)) {
		cards = append(cards, card{i % b.hosts, i / b.hosts})
	}
	return cards
}

func (b *saboteur) pause() { b.sleepUpTo(b.longestPause) }

// sleepUpTo favours short times, so that faults also fall into each other's repair.
func (b *saboteur) sleepUpTo(longest time.Duration) {
	time.Sleep(time.Duration(b.random.Float64()*float64(longest)) >> b.random.IntN(6))
}

func (b *saboteur) spoil(f fault, c card) error {
	b.faults++
	return b.run(f.spoil, c)
}

func (b *saboteur) run(command string, c card) error {
	if command == "" {
		return nil
	}
	command = strings.NewReplacer("HOST", fmt.Sprint("h", c.host+1), "RAIL", fmt.Sprint(c.rail), "RATE", b.rates[c.rail]).Replace(command)
	b.history[1] = append(b.history[1], time.Now().Format("15:04:05.000 lab ")+command)
	if output, err := exec.Command(labScript, strings.Fields(command)...).CombinedOutput(); err != nil {
		return fmt.Errorf("lab %s: %w: %s", command, err, output)
	}
	return nil
}
